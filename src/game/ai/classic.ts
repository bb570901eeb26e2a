import { STAY } from '../direction.js';
import { type DirectionAi, NOBODY } from '../world.js';

/** A zombie heads for the nearest human, and a human directly away from the nearest zombie, blocked or not. */
export const classicAi: DirectionAi = (world, id) => {
  const enemy = world.nearestEnemy(id);
  if (enemy === NOBODY) return STAY;
  const zombie = world.isZombie(id);
  return world.bearing(zombie ? id : enemy, zombie ? enemy : id);
};
