import { DIRECTIONS, STAY } from '../direction.js';
import type { Ground, World } from '../world.js';

const AROUND = DIRECTIONS.filter((direction) => direction !== STAY);
/** A mark holds a bit for each first step that leads to its cell, and above them the length of the way. */
const STEP = 1 << DIRECTIONS.length;

const known = new WeakMap<Ground, Streets>();

/** Searches round the walls that are quick enough to run for hundreds of agents in a turn. */
export class Streets {
  private readonly offsets: Int32Array;
  private readonly ring = new Int32Array(AROUND.length);
  /** All zero between searches. */
  private readonly marks: Int32Array;

  private constructor(private readonly world: World) {
    this.offsets = Int32Array.from(AROUND, ({ dx, dy }) => dy * world.xdim + dx);
    this.marks = new Int32Array(world.xdim * world.ydim);
  }

  static of(world: World): Streets {
    const streets = known.get(world.ground) ?? new Streets(world);
    known.set(world.ground, streets);
    return streets;
  }

  /** The shortest ways from an agent to a goal: their length, and a bit for each first step, which must be free. */
  search(id: number, isGoal: (cell: number) => boolean, most: number): { steps: number; firsts: number } | undefined {
    const { world, marks } = this;
    const { ground } = world;
    const start = world.cellOf(id);
    const queue = [start];
    marks[start] = 1;
    for (const direction of AROUND) {
      const cell = ground.next(start, direction);
      if (cell === start || world.preview(id, direction) === 'bump') continue;
      if (marks[cell] === 0) queue.push(cell);
      marks[cell] = (marks[cell] ?? 0) | STEP | (1 << direction.index);
    }
    let found = 0;
    for (let place = 1; place < queue.length; place++) {
      const cell = queue[place] ?? 0;
      const mark = marks[cell] ?? 0;
      const further = mark - (mark % STEP) + STEP;
      if (found ? further > found + STEP : place > most) break;
      if (isGoal(cell)) found |= mark;
      if (found || !ground.isWalkable(cell)) continue;
      const ring = this.around(cell);
      for (let side = 0; side < ring.length; side++) {
        const next = ring[side] ?? 0;
        const seen = next < 0 ? 1 : (marks[next] ?? 0);
        if (seen === 0) queue.push(next);
        if (seen === 0 || seen >= further) marks[next] = seen | (mark + STEP);
      }
    }
    for (const cell of queue) marks[cell] = 0;
    return found ? { steps: Math.floor(found / STEP), firsts: found % STEP } : undefined;
  }

  /** The least that it costs to go from each cell to a goal, where a cell costs 1 and its toll. Unreached ones have 0. */
  costsTo(goals: readonly number[], tolls: Uint8Array): Int32Array {
    const { ground } = this.world;
    const costs = new Int32Array(tolls.length);
    const byCost: (number[] | undefined)[] = [];
    const reach = (cell: number, from: number): void => {
      const cost = from + 1 + (tolls[cell] ?? 0);
      costs[cell] = cost;
      byCost[cost] ??= [];
      byCost[cost].push(cell);
    };
    for (const goal of goals) reach(goal, 0);
    // Cells are taken cheapest first and a toll belongs to its cell, so the first way to reach one is the best.
    for (let cost = 1; cost < byCost.length; cost++) {
      for (const cell of byCost[cost] ?? []) {
        const ring = this.around(cell);
        for (let side = 0; side < ring.length; side++) {
          const next = ring[side] ?? 0;
          if (next >= 0 && costs[next] === 0 && ground.isWalkable(next)) reach(next, cost);
        }
      }
    }
    return costs;
  }

  /** The eight cells round one, in an array that the next call writes over. */
  private around(cell: number): Int32Array {
    const { ring, offsets } = this;
    const { xdim, ydim, ground } = this.world;
    const x = cell % xdim;
    if (x > 0 && x < xdim - 1 && cell >= xdim && cell < xdim * (ydim - 1))
      for (let side = 0; side < ring.length; side++) ring[side] = cell + (offsets[side] ?? 0);
    else for (let side = 0; side < ring.length; side++) ring[side] = ground.next(cell, AROUND[side] ?? STAY);
    return ring;
  }
}
