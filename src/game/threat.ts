import { DIRECTIONS } from './direction.js';
import { NOBODY, type World } from './world.js';

/** Whether a zombie's next action could land on this cell. */
export function isThreatened(world: World, x: number, y: number): boolean {
  const zombieAt = (id: number): boolean => id !== NOBODY && world.isZombie(id);
  return !zombieAt(world.idAt(x, y)) && DIRECTIONS.some(({ dx, dy }) => zombieAt(world.idAt(x + dx, y + dy)));
}
