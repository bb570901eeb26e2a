import type { Config } from '../game/config/config.js';
import type { DirectionName } from '../game/direction.js';
import type { Review } from '../game/puzzle-help.js';
import { SOLVE_LIMIT, solve } from './solve.js';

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
  if (!played || !better) return { kind: 'stillWinnable', rest };
  return { kind: 'mistake', move: lost, played, better, line: [...moves.slice(0, winnable), ...rest] };
}
