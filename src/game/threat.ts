import { DIRECTIONS } from './direction.js';
import { NOBODY, type World } from './world.js';

export function hasZombie(world: World, x: number, y: number): boolean {
  const id = world.idAt(x, y);
  return id !== NOBODY && world.isZombie(id);
}

/** Whether a zombie's next action could land on this cell. */
export function isThreatened(world: World, x: number, y: number): boolean {
  return !hasZombie(world, x, y) && DIRECTIONS.some(({ dx, dy }) => hasZombie(world, x + dx, y + dy));
}
