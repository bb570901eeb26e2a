import { TILE_MARKS } from '../../game/config/map.js';
import { label, NOBODY, type World } from '../../game/world.js';

/** The marks of a drawn map, with a wall as wide as a label. */
export const GROUND_TEXT = { ...TILE_MARKS, wall: TILE_MARKS.wall.repeat(3), shutExit: `[${TILE_MARKS.exit}]` };

/** Four characters, or more when ids need more digits. */
export function cellWidth({ agentCount }: World): number {
  return 2 + Math.max(2, Math.max(0, agentCount - 1).toString(16).length);
}

export function cellText(world: World, x: number, y: number): string {
  const id = world.idAt(x, y);
  const tile = world.ground.tileAt(x, y);
  if (id !== NOBODY) return label(world.agent(id)) + (tile === 'supply' ? GROUND_TEXT.supply : '');
  return GROUND_TEXT[tile === 'exit' && !world.ground.exitsOpen ? 'shutExit' : tile];
}

/**
 * The board as text, one row a line. A cell is an agent's label, `.` for floor, `###` for a wall, `*` for a supply,
 * `[E]` for a shut exit or `E` for an open one. A `*` after a label is a supply under that agent.
 */
export function textBoard(world: World): string {
  const width = cellWidth(world);
  const row = (y: number): string =>
    Array.from({ length: world.xdim }, (_, x) => cellText(world, x, y).padEnd(width)).join('');
  return Array.from({ length: world.ydim }, (_, y) => row(y)).join('\n');
}
