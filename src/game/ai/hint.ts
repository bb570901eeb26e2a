import { type Direction, STAY } from '../direction.js';
import { isThreatened } from '../threat.js';
import { NOBODY, type World } from '../world.js';
import { classicAi } from './classic.js';
import { smartAi } from './smart.js';

export type Reason = 'infect' | 'chase' | 'cutOff' | 'escape' | 'cornered' | 'room' | 'wait';

/** The smart AI's move, and what it is for. */
export function hintFor(world: World, id: number): { direction: Direction; reason: Reason } {
  const direction = smartAi(world, id);
  return { direction, reason: reasonFor(world, id, direction) };
}

function reasonFor(world: World, id: number, direction: Direction): Reason {
  if (world.nearestEnemy(id) === NOBODY) return 'wait';
  if (world.isZombie(id)) {
    if (world.preview(id, direction) === 'infect') return 'infect';
    return direction === STAY ? 'wait' : direction === classicAi(world, id) ? 'chase' : 'cutOff';
  }
  const [x, y] = [world.xOf(id), world.yOf(id)];
  if (isThreatened(world, x + direction.dx, y + direction.dy)) return 'cornered';
  if (isThreatened(world, x, y)) return 'escape';
  return direction === STAY ? 'wait' : 'room';
}
