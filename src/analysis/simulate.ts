import type { Config } from '../game/config/config.js';
import { type Ais, Game } from '../game/game.js';
import type { World } from '../game/world.js';
import { eventsOf } from './population.js';
import type { GameResult } from './statistics.js';

/** A share of a simulation. Game number n of a seed is the same game in whichever batch it is played. */
export interface Batch {
  readonly config: Config & { readonly seed: number };
  readonly first: number;
  readonly games: number;
  /** Games numbered below this keep their infections and escapes, for a chart. */
  readonly charted: number;
}

/** An endless chase with a huge `maxturns` has to stop somewhere. */
export const SIMULATED_ACTION_LIMIT = 100_000_000;

/** Plays a new game to its end, with each side's AI in the players' places. */
export function playOut(game: Game, actionLimit: number): void {
  while (!game.over && game.world.actions < actionLimit) {
    if (game.config.moves === 'atonce') for (const id of game.due()) game.choose(id, undefined);
    game.playTurn();
  }
}

export function playBatch({ config, first, games, charted }: Batch, ais: Ais = {}): GameResult[] {
  return Array.from({ length: games }, (_, index) => {
    const game = Game.start(config, ais, first + index);
    playOut(game, SIMULATED_ACTION_LIMIT);
    return resultOf(game.world, first + index < charted);
  });
}

export function resultOf(world: World, charted = false): GameResult {
  const { ground, escaped } = world;
  return {
    winner: world.winner ?? 'undecided',
    turns: world.turn,
    humansLeft: world.count('human'),
    actions: world.actions,
    cutShort: world.winner === undefined,
    ...(charted && eventsOf(world)),
    ...(ground.hasExit && { escaped, supplies: ground.taken }),
  };
}
