import type { Config } from '../game/config/config.js';
import type { DirectionName } from '../game/direction.js';
import { directionNamed, puzzleFlaws, puzzleSeed, type Solution, startsAtRandom } from '../game/puzzle.js';
import { Search } from './puzzles/search.js';
import { Trial } from './puzzles/trial.js';

/** The most work that a search does unless told otherwise. A step of work is about one agent's action. */
export const SOLVE_LIMIT = 10_000_000;

export interface SolveRequest {
  readonly config: Config;
  /** Moves that have been played already. */
  readonly after?: readonly DirectionName[] | undefined;
  readonly limit?: number | undefined;
}

/** Finds a shortest win, or proves that there is none. */
export function solve({ config, after = [], limit = SOLVE_LIMIT }: SolveRequest): Solution {
  const flaws = puzzleFlaws(config);
  if (flaws.length > 0) throw new RangeError(`This is no puzzle, because of: ${flaws.join(', ')}.`);
  const seed = startsAtRandom(config) && { seed: puzzleSeed(config) };
  const trial = new Trial(config);
  const search = new Search(trial, limit);
  for (const move of after) {
    if (trial.result) break;
    if (!search.affords(1)) return { winnable: null, ...seed, work: search.work };
    trial.play(directionNamed(move));
  }
  const played = trial.moves;
  const line = search.best();
  const { work } = search;
  if (!line) return { winnable: line, ...seed, work };
  return { winnable: true, par: played + line.length, moves: line.map(({ name }) => name), ...seed, work };
}
