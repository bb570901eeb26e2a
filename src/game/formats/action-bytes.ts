// The actions of a history, one number each. This is a stored format.

import { DIRECTIONS, type Direction, directionAt, towards } from '../direction.js';
import type { Action } from '../world.js';
import type { Unpacker } from './packing.js';

export function encodeAction({ agent, dx, dy }: Action): number {
  return agent.id * DIRECTIONS.length + towards(dx, dy).index;
}

export function decodeAction(saved: Unpacker, agentCount: number): { id: number; direction: Direction } {
  const code = saved.next(agentCount * DIRECTIONS.length);
  return { id: Math.floor(code / DIRECTIONS.length), direction: directionAt(code % DIRECTIONS.length) };
}
