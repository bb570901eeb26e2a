import { STAY, towards } from '../direction.js';
import { type Ai, NOBODY } from '../world.js';

/** A zombie heads for the nearest human, and a human directly away from the nearest zombie, blocked or not. */
export const classicAi: Ai = (world, id) => {
  const enemy = world.nearestEnemy(id);
  if (enemy === NOBODY) return STAY;
  const { dx, dy } = world.offset(id, enemy);
  return world.isZombie(id) ? towards(dx, dy) : towards(-dx, -dy);
};
