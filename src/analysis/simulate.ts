import { aimlessAi } from '../game/ai/easy.js';
import { AIS } from '../game/ai/levels.js';
import type { Config } from '../game/config/config.js';
import { type Ais, Game } from '../game/game.js';
import type { Ai, World } from '../game/world.js';
import { eventsOf } from './population.js';
import type { GameResult } from './statistics.js';

/** Who plays the players' agents: a person who thinks, or one who presses anything. */
export const STAND_INS = { careful: AIS.smart, random: aimlessAi } as const satisfies Record<string, Ai>;
export type StandIn = keyof typeof STAND_INS;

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

/** Plays a new game to its end. Without a stand-in, each side's AI takes the players' places. */
export function playOut(game: Game, actionLimit: number, standIn?: Ai): void {
  const { world } = game;
  const inTurn = game.config.moves !== 'atonce';
  while (!game.over && world.actions < actionLimit) {
    if (inTurn && !standIn) {
      game.playTurn();
      continue;
    }
    for (const id of game.due()) game.choose(id, standIn?.(world, id));
    if (inTurn) game.step();
    else game.playTurn();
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
