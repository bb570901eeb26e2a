import type { Config } from '../game/config/config.js';
import type { DirectionName } from '../game/direction.js';
import type { Grade, Review } from '../game/puzzle-help.js';
import { cruxOf } from './puzzles/crux.js';
import { SOLVE_LIMIT, solve } from './solve.js';

/** A hint looks so many moves ahead for its idea. */
const LONGEST_IDEA = 60;

export interface ReviewRequest {
  readonly config: Config;
  readonly moves: readonly DirectionName[];
  /** For all its searches together. */
  readonly limit?: number | undefined;
}

/** Finds where a puzzle was lost. A lost game stays lost, so halving finds the move. */
export function review({ config, moves, limit = SOLVE_LIMIT }: ReviewRequest): Review {
  let left = limit;
  let [winnable, lost] = [-1, moves.length + 1];
  let rest: readonly DirectionName[] = [];
  for (let count = moves.length; lost - winnable > 1; count = Math.ceil((winnable + lost) / 2)) {
    const solution = solve({ config, after: moves.slice(0, count), limit: left });
    left -= solution.work ?? 0;
    if (solution.winnable === null) return { kind: 'unknown' };
    if (solution.moves) [winnable, rest] = [count, solution.moves];
    else lost = count;
  }
  if (winnable < 0) return { kind: 'hopeless' };
  const [played, better] = [moves[winnable], rest[0]];
  if (!played || !better)
    return { kind: 'stillWinnable', rest, crux: cruxOf(config, moves, rest.slice(0, LONGEST_IDEA)) };
  return { kind: 'mistake', move: lost, played, better, line: [...moves.slice(0, winnable), ...rest] };
}

/** What each move did to the shortest win, up to the one that lost it. It stops where the solver can't tell. */
export function grade({ config, moves, limit = SOLVE_LIMIT }: ReviewRequest): Grade[] {
  const grades: Grade[] = [];
  let { par, work = 0 } = solve({ config, limit });
  for (let count = 1; count <= moves.length && par !== undefined; count++) {
    const next = solve({ config, after: moves.slice(0, count), limit: limit - work });
    if (next.winnable !== null) grades.push(!next.winnable ? 'lost' : next.par === par ? 'kept' : 'wasted');
    [par, work] = [next.par, work + (next.work ?? 0)];
  }
  return grades;
}
