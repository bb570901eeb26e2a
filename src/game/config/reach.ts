import { DIRECTIONS } from '../direction.js';
import { wrap } from '../state/torus.js';
import type { Config } from './config.js';
import { cellsMarked, TILE_MARKS } from './map.js';
import type { Problem } from './problem.js';

/** The first supply and the first exit of a drawn map that walls keep every human from. `lines` are its rows'. */
export function unreachableGoals(config: Config, lines: readonly number[]): Problem[] {
  const { map, xdim, nhumans } = config;
  if (!map || nhumans === 0 || !map.some((row) => row.includes(TILE_MARKS.exit))) return [];
  const reached = reach(config, map);
  return (['supply', 'exit'] as const).flatMap((goal) => {
    const cell = cellsMarked(map, TILE_MARKS[goal]).find((each) => reached[each] === 0);
    if (cell === undefined) return [];
    const y = Math.floor(cell / xdim);
    return { code: 'unreachable', key: 'map', line: lines[y], goal, row: y + 1, column: (cell % xdim) + 1 };
  });
}

/** 1 for each cell that a human could step onto. Where none is drawn, one may start on any floor. */
function reach({ xdim, ydim, edges }: Config, map: readonly string[]): Uint8Array {
  const marks = map.join('');
  const reached = new Uint8Array(marks.length);
  const humans = ['H', 'h'].flatMap((mark) => cellsMarked(map, mark));
  const queue = humans.length > 0 ? humans : cellsMarked(map, TILE_MARKS.floor);
  for (const cell of queue) reached[cell] = 1;
  for (const cell of queue) {
    for (const { dx, dy } of DIRECTIONS) {
      const x = (cell % xdim) + dx;
      const y = Math.floor(cell / xdim) + dy;
      if (edges === 'closed' && (x < 0 || y < 0 || x >= xdim || y >= ydim)) continue;
      const next = wrap(y, ydim) * xdim + wrap(x, xdim);
      if (reached[next] === 1 || marks[next] === TILE_MARKS.wall) continue;
      reached[next] = 1;
      if (marks[next] !== TILE_MARKS.exit) queue.push(next);
    }
  }
  return reached;
}
