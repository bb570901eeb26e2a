// Whether a puzzle is about its pieces: with each stand-in for them, par changes or the win goes.
import type { Config } from '../../game/config/config.js';
import { cellsMarked, RUNNER_MARK } from '../../game/config/map.js';
import { drawnPuzzle } from '../../game/puzzle.js';
import { type Piece, TILE_TABLE } from '../../game/tiles.js';
import { solve } from '../solve.js';

/** Ample for a generated board, where a search that would need more counts as showing nothing. */
export const LIMIT = 300_000;

export const PIECE_MARKS: Readonly<Record<Piece, string>> = {
  pit: TILE_TABLE.pit.mark,
  crate: TILE_TABLE.crate.mark,
  runner: RUNNER_MARK,
};
const STAND_INS: Readonly<Record<Piece, string>> = { pit: '#.', crate: '#.', runner: 'z' };

/** The same puzzle with another mark on some cells, and only so many turns. */
export function redrawn(
  { map = [], xdim, needed }: Config,
  cells: readonly number[],
  mark: string,
  maxturns: number,
): Config {
  const rows = map.map((row, y) => row.replace(/./g, (old, x: number) => (cells.includes(y * xdim + x) ? mark : old)));
  return drawnPuzzle(rows, maxturns, needed);
}

/** How many stand-ins for some of a puzzle's pieces, by default all of that sort, leave its par as it is. */
export function idleStandIns(
  config: Config,
  par: number,
  piece: Piece,
  cells = cellsMarked(config.map ?? [], PIECE_MARKS[piece]),
): number {
  return [...STAND_INS[piece]].filter((mark) => {
    const other = solve({ config: redrawn(config, cells, mark, par), limit: LIMIT });
    return other.winnable === null || other.par === par;
  }).length;
}
