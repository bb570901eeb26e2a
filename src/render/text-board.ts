import { label, NOBODY, type World } from '../game/world.js';

/** Four characters, or more when ids need more digits. */
export function cellWidth({ agentCount }: World): number {
  return 2 + Math.max(2, Math.max(0, agentCount - 1).toString(16).length);
}

export function cellText(world: World, x: number, y: number): string {
  const id = world.idAt(x, y);
  return (id === NOBODY ? '.' : label(world.agent(id))).padEnd(cellWidth(world));
}

/** The board as text: one row a line, with a label or a dot for each cell. */
export function textBoard(world: World): string {
  const row = (y: number): string => Array.from({ length: world.xdim }, (_, x) => cellText(world, x, y)).join('');
  return Array.from({ length: world.ydim }, (_, y) => row(y)).join('\n');
}
