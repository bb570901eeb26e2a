import { STAY, towards } from '../direction.js';
import { type DirectionAi, NOBODY } from '../world.js';

/** A zombie heads for the nearest human, and a human directly away from the nearest zombie, blocked or not. */
export const classicAi: DirectionAi = (world, id) => {
  const enemy = world.nearestEnemy(id);
  if (enemy === NOBODY) return STAY;
  const { dx, dy } = world.offset(id, enemy);
  // `0 - dx` is never negative zero, which would turn the arithmetic here into floating point.
  return world.isZombie(id) ? towards(dx, dy) : towards(0 - dx, 0 - dy);
};
