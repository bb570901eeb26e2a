import type { Direction } from '../direction.js';
import type { World } from '../world.js';
import { flee } from './flee.js';
import { hunt } from './hunt.js';

export function smartAi(world: World, id: number): Direction {
  return world.isZombie(id) ? hunt(world, id) : flee(world, id);
}
