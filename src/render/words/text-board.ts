import { TILE_TABLE, type Tile } from '../../game/tiles.js';
import { label, markOf, NOBODY, type World } from '../../game/world.js';

/** The mark of a drawn map, but a wall is as wide as a label, and a shut exit has brackets. */
export function tileText(tile: Tile, shut = false): string {
  const { mark } = TILE_TABLE[tile];
  return tile === 'wall' ? mark.repeat(3) : tile === 'exit' && shut ? `[${mark}]` : mark;
}

/** Four characters, or more when ids need more digits. */
export function cellWidth({ agentCount }: World): number {
  return 2 + Math.max(2, Math.max(0, agentCount - 1).toString(16).length);
}

export function cellText(world: World, x: number, y: number): string {
  const id = world.idAt(x, y);
  const tile = world.ground.tileAt(x, y);
  if (id !== NOBODY) return label(world.agent(id)) + (tile === 'supply' ? tileText(tile) : '');
  return tileText(tile, !world.ground.exitsOpen);
}

/**
 * The board as text, one row a line. A cell is an agent's label, `.` for floor, `###` for a wall, `*` for a supply,
 * `O` for a pit, `C` for a crate, `[E]` for a shut exit or `E` for an open one. A `*` after a label is a supply under that agent.
 */
export function textBoard(world: World): string {
  const width = cellWidth(world);
  const row = (y: number): string =>
    Array.from({ length: world.xdim }, (_, x) => cellText(world, x, y).padEnd(width)).join('');
  return Array.from({ length: world.ydim }, (_, y) => row(y)).join('\n');
}

/** The board with a mark to a cell, as a map is drawn. A phone has room for 16 cells across. */
export function narrowBoard(world: World): string {
  const mark = (x: number, y: number): string => {
    const id = world.idAt(x, y);
    return id === NOBODY ? TILE_TABLE[world.ground.tileAt(x, y)].mark : markOf(world.agent(id));
  };
  const row = (y: number): string => Array.from({ length: world.xdim }, (_, x) => mark(x, y)).join(' ');
  return Array.from({ length: world.ydim }, (_, y) => row(y)).join('\n');
}
