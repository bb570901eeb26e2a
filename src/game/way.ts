// The shortest way round the walls, for telling a player where to go. Agents move, so only its first step must be free.

import { DIRECTIONS, type Direction, STAY } from './direction.js';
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

  const seen = new Set([world.cellOf(id)]);
  // Each cell of a ring has a bit for every first step that leads to it.
  let ring = new Map([[world.cellOf(id), 0]]);
  for (let steps = 1; ring.size > 0 && seen.size < MOST_CELLS; steps++) {
    const next = new Map<number, number>();
    for (const [from, firsts] of ring) {
      for (const direction of DIRECTIONS) {
        const cell = ground.next(from, direction);
        if (direction === STAY || seen.has(cell) || !(ground.isWalkable(cell) || holdsGoal(cell))) continue;
        if (steps === 1 && world.preview(id, direction) === 'bump') continue;
        next.set(cell, (next.get(cell) ?? 0) | (firsts || 1 << direction.index));
      }
    }
    const leading = [...next].reduce((all, [cell, firsts]) => (holdsGoal(cell) ? all | firsts : all), 0);
    if (leading) return { goal, steps, directions: DIRECTIONS.filter(({ index }) => leading & (1 << index)) };
    for (const cell of next.keys()) seen.add(cell);
    ring = next;
  }
  return undefined;
}
