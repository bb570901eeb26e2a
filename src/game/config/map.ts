// What the marks of a drawn map mean.

import type { Tile } from '../world.js';

export const TILE_MARKS = { floor: '.', wall: '#', supply: '*', exit: 'E' } as const satisfies Record<Tile, string>;

/** In the order in which they get their ids. Capitals are players' agents. */
export const AGENT_MARKS = ['Z', 'z', 'H', 'h'] as const;

/** The cells that bear a mark, in reading order. */
export function cellsMarked(map: readonly string[], mark: string): number[] {
  const marks = map.join('');
  const cells: number[] = [];
  for (let cell = marks.indexOf(mark); cell >= 0; cell = marks.indexOf(mark, cell + 1)) cells.push(cell);
  return cells;
}

/** Where each agent starts, by id. It is empty for a map with no agents. */
export function agentCells(map: readonly string[]): number[] {
  return AGENT_MARKS.flatMap((mark) => cellsMarked(map, mark));
}
