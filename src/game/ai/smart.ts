import { isCrowd } from '../config/config.js';
import { type Direction, STAY } from '../direction.js';
import type { World } from '../world.js';
import { fleeInCrowd, huntInCrowd } from './crowd.js';
import { flee } from './flee.js';
import { hunt } from './hunt.js';
import { fleeInTown } from './town-human.js';
import { huntInTown } from './town-zombie.js';

export function smartAi(world: World, id: number): Direction {
  const direction = plan(world, id);
  // With no way to its prey a zombie heads straight for it, but not into a pit.
  return world.preview(id, direction) === 'fall' ? STAY : direction;
}

function plan(world: World, id: number): Direction {
  // On a field that wraps, straight lines are all that matter, and there is always somewhere to run.
  if (world.ground.empty && !world.ground.closed) return world.isZombie(id) ? hunt(world, id) : flee(world, id);
  if (world.ground.hasExit && isCrowd(world, world.agentCount))
    return world.isZombie(id) ? huntInCrowd(world, id) : fleeInCrowd(world, id);
  return world.isZombie(id) ? huntInTown(world, id) : fleeInTown(world, id);
}
