import { directionAt, STAY } from '../direction.js';
import { type DirectionAi, NOBODY } from '../world.js';

/** For whole numbers. Comparing would branch on a coin toss. */
const signOf = (offset: number): number => (offset >> 31) - ((0 - offset) >> 31);

/** A zombie heads for the nearest human, and a human directly away from the nearest zombie, blocked or not. */
export const classicAi: DirectionAi = (world, id) => {
  const enemy = world.nearestEnemy(id);
  if (enemy === NOBODY) return STAY;
  const { dx, dy } = world.offset(id, enemy);
  const step = signOf(dx) + 3 * signOf(dy);
  return directionAt(world.isZombie(id) ? 4 + step : 4 - step);
};
