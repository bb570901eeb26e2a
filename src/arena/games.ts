// Games in which programs take the AI's place.
import type { Batch } from '../analysis/simulate.js';
import { resultOf, SIMULATED_ACTION_LIMIT } from '../analysis/simulate.js';
import type { GameResult } from '../analysis/statistics.js';
import { Game } from '../game/game.js';
import type { Recorder } from '../game/history.js';
import { type PlayOptions, play } from '../game/play.js';
import type { Kind } from '../game/world.js';
import type { Program } from './program.js';

export type Programs = Partial<Record<Kind, Program | undefined>>;

export function steeredBy(programs: Programs): PlayOptions['steer'] {
  return (world, id) => programs[world.isZombie(id) ? 'zombie' : 'human']?.choose(world, id);
}

/** Plays a new game to its end, as a simulation does. */
export async function playWith(
  game: Game,
  programs: Programs,
  { recorder, charted }: { recorder?: Recorder; charted?: boolean } = {},
): Promise<GameResult> {
  const stop = new AbortController();
  const turn = (): unknown => game.world.actions >= SIMULATED_ACTION_LIMIT && stop.abort();
  await play(game, { turn }, { steer: steeredBy(programs), recorder, signal: stop.signal });
  return resultOf(game.world, charted);
}

export function batchesWith(programs: Programs): (batch: Batch) => Promise<GameResult[]> {
  return async ({ config, first, games, charted }) => {
    const results: GameResult[] = [];
    for (let number = first; number < first + games; number++)
      results.push(await playWith(Game.start(config, {}, number), programs, { charted: number < charted }));
    return results;
  };
}
