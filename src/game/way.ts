// The shortest way round the walls, for telling a player where to go. Agents move, so only its first step must be free.

import { DIRECTIONS, type Direction } from './direction.js';
import { Streets } from './state/streets.js';
import { NOBODY, type World } from './world.js';

export interface Way {
  readonly goal: 'supply' | 'exit' | 'human';
  readonly steps: number;
  /** Each first step of a shortest way. */
  readonly directions: readonly Direction[];
}

/** The search gives up after so many cells. */
const MOST_CELLS = 40_000;

/** For a zombie, the way to a human. For a human, to a supply while the exits are shut, and then to an exit. */
export function wayToGoal(world: World, id: number): Way | undefined {
  const { ground } = world;
  if (!world.isZombie(id) && !ground.hasExit) return undefined;
  const goal = world.isZombie(id) ? 'human' : ground.exitsOpen ? 'exit' : 'supply';
  const holdsGoal = (cell: number): boolean =>
    goal === 'human' ? world.idOn(cell) !== NOBODY && !world.isZombie(world.idOn(cell)) : ground.tileOf(cell) === goal;

  const way = Streets.of(world).search(id, holdsGoal, MOST_CELLS);
  return way && { goal, steps: way.steps, directions: DIRECTIONS.filter(({ index }) => way.firsts & (1 << index)) };
}
