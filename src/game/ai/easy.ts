import { DIRECTIONS, directionAt } from '../direction.js';
import { scramble } from '../state/random.js';
import type { DirectionAi, World } from '../world.js';
import { classicAi } from './classic.js';

/** AIs may not see the game's random state, so their whims come from what is on the board. */
function whim(world: World, id: number): number {
  return scramble(scramble(world.actions) + scramble(id + 1) + world.xOf(id) * 7919 + world.yOf(id));
}

/** Any of the nine directions, each as likely. */
export const aimlessAi: DirectionAi = (world, id) => directionAt((whim(world, id) >>> 8) % DIRECTIONS.length);

/** The classic AI, but one action in four is aimless. */
export const easyAi: DirectionAi = (world, id) => (whim(world, id) % 4 === 0 ? aimlessAi : classicAi)(world, id);
