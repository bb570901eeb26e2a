import { DIRECTIONS, type Direction } from '../direction.js';
import { type Ground, NOBODY, type World } from '../world.js';

/** An AI finds its way among this many cells at most, so that its work does not grow with the board. */
export const MOST_CELLS = 450;

/** The distance to a cell that can't be reached. */
export const FAR = 999;

/** An area that holds all that can be reached from it is the same for everybody in it, until the ground changes. */
const wholeAreas = new WeakMap<Ground, Area>();

/** The cells that can be walked to from somewhere. Within it they are numbered afresh, as its "spots". */
export class Area {
  readonly cells: number[];
  /** For each spot, those one step away. */
  readonly links: number[][] = [];
  /** The spots from which the way goes on, out of the area. */
  readonly border: number[] = [];
  private readonly revision: number;
  private readonly spots = new Map<number, number>();
  private readonly distances: (Int16Array | undefined)[] = [];

  private constructor(
    private readonly ground: Ground,
    centre: number,
  ) {
    const { spots } = this;
    this.revision = ground.revision;
    this.cells = [centre];
    spots.set(centre, 0);
    for (const [spot, cell] of this.cells.entries()) {
      const next = ground.neighbours(cell);
      for (const other of next)
        if (!spots.has(other) && spots.size < MOST_CELLS) spots.set(other, this.cells.push(other) - 1);
      const links = this.spotsOf(next);
      this.links.push(links);
      if (links.length < next.length) this.border.push(spot);
    }
  }

  static around(ground: Ground, cell: number): Area {
    const known = wholeAreas.get(ground);
    if (known?.revision === ground.revision && known.spots.has(cell)) return known;
    const area = new Area(ground, cell);
    if (area.border.length === 0) wholeAreas.set(ground, area);
    return area;
  }

  /** A cell's spot, or -1 if it is not in the area. */
  spotOf(cell: number): number {
    return this.spots.get(cell) ?? -1;
  }

  spotsOf(cells: readonly number[]): number[] {
    return cells.map((cell) => this.spotOf(cell)).filter((spot) => spot >= 0);
  }

  /** The spots beside a cell, such as those from which an exit is taken. */
  beside(cell: number): number[] {
    return this.spotsOf(this.ground.neighbours(cell));
  }

  /** The agents of one kind in the area, by id. */
  agents(world: World, zombies: boolean): { id: number; spot: number }[] {
    const found: { id: number; spot: number }[] = [];
    for (const [spot, cell] of this.cells.entries()) {
      const id = world.idOn(cell);
      if (id !== NOBODY && world.isZombie(id) === zombies) found.push({ id, spot });
    }
    return found.sort((a, b) => a.id - b.id);
  }

  /** The steps that an agent could take now, staying among them, each with the spot where it ends. */
  moves(world: World, id: number): Move[] {
    const from = world.cellOf(id);
    return DIRECTIONS.filter((direction) => ['move', 'stay'].includes(world.preview(id, direction))).map(
      (direction) => ({ direction, spot: this.spotOf(this.ground.next(from, direction)) }),
    );
  }

  /** How many steps each spot is from one. */
  from(spot: number): Int16Array {
    this.distances[spot] ??= this.fromAny([spot]);
    return this.distances[spot];
  }

  /** How many steps each spot is from the nearest of some. */
  fromAny(sources: readonly number[]): Int16Array {
    const distances = new Int16Array(this.cells.length).fill(FAR);
    const queue = [...sources];
    for (const spot of sources) distances[spot] = 0;
    for (const spot of queue) {
      const further = (distances[spot] ?? 0) + 1;
      for (const next of this.links[spot] ?? []) {
        if (distances[next] !== FAR) continue;
        distances[next] = further;
        queue.push(next);
      }
    }
    return distances;
  }

  /** The least that it costs to get from each spot to a goal, where entering a spot has a toll. */
  costsTo(goals: readonly Goal[], tolls: Float64Array): Float64Array {
    const costs = new Float64Array(this.cells.length).fill(Infinity);
    for (const { spot, cost } of goals) costs[spot] = Math.min(cost, costs[spot] ?? 0);
    const queue = goals.map(({ spot }) => spot);
    for (const spot of queue) {
      const through = (costs[spot] ?? 0) + (tolls[spot] ?? 0);
      for (const next of this.links[spot] ?? []) {
        if (through >= (costs[next] ?? 0)) continue;
        costs[next] = through;
        queue.push(next);
      }
    }
    return costs;
  }

  /** The ways out of the area towards a cell beyond it, each costing the rest of the way as the crow flies. */
  waysTo(cell: number): Goal[] {
    return this.border.map((spot) => ({ spot, cost: 2 * this.ground.gap(this.cells[spot] ?? 0, cell) }));
  }
}

export interface Move {
  readonly direction: Direction;
  readonly spot: number;
}

/** A spot to make for, and what it costs beyond getting there. */
export interface Goal {
  readonly spot: number;
  readonly cost: number;
}

/** How many spots a human gets to with a step to spare, counting the near ones most. */
export function roomFor(human: Int16Array, zombies: Int16Array, another: Int16Array = zombies): number {
  // Whole numbers add up the same in any order, and the order of the spots depends on who looked first.
  let room = 0;
  for (let spot = 0; spot < human.length; spot++) {
    const way = human[spot] ?? 0;
    if (way + 1 < Math.min(zombies[spot] ?? 0, another[spot] ?? 0)) room += Math.round(6000 / (6 + way));
  }
  return room / 1000;
}
