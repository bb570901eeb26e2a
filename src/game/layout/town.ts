import { cheapest } from '../ai/cheapest.js';
import { type Config, isCrowd, isFreeForAll } from '../config/config.js';
import { DIRECTIONS, type Direction, STAY } from '../direction.js';
import { flood } from '../state/flood.js';
import type { Random } from '../state/random.js';
import type { Terrain } from '../state/terrain.js';
import { steps } from '../state/torus.js';
import type { Tile } from '../tiles.js';
import type { Point } from '../world.js';
import { cutIntoLots, type Lot, pointsIn, structuresFor } from './lots.js';

const AROUND = DIRECTIONS.filter((direction) => direction !== STAY);
/** What `areJoined` has said of each set of neighbours, as a bit for each of `AROUND`. */
const JOINED = new Array<boolean | undefined>(1 << AROUND.length);
/** Each goal is the best of some tries, judged against the latest goals. Past `most`, chance spreads them well enough. */
const SPREAD = { tries: 8, memory: 24, most: 200 };
/** In a town this wide, those in the middle of a crowd would never reach the edge, so its exits may be anywhere. */
const EXITS_WITHIN_FROM = 32;

/**
 * Lays out a town on an empty field. All of its floor is one piece and touches every exit, and it never has more
 * walls than were asked for, so the agents fit.
 */
export function layOut(ground: Terrain, config: Config, random: Random): void {
  const { xdim, ydim, nzombies, nhumans, walls = 0, supplies = 0, exits = 0 } = config;
  const tooWide =
    isCrowd(config, nzombies + nhumans) && (isFreeForAll(config) || Math.min(xdim, ydim) >= EXITS_WITHIN_FROM);
  const town = new Town(ground, random);
  town.addExits(exits, ground.closed && !tooWide);
  town.addWalls(walls);
  town.addSupplies(supplies);
  town.addPieces('pit', config.pits);
  town.addPieces('crate', config.crates);
}

class Town {
  /** The cells round an exit, on which nothing is built. */
  private readonly doorsteps = new Set<number>();
  private readonly goals: number[] = [];
  private built = 0;

  constructor(
    private readonly ground: Terrain,
    private readonly random: Random,
  ) {}

  /** Far apart. A board that is too narrow for all of them gets fewer. */
  addExits(count: number, alongEdge: boolean): void {
    const { ground, random } = this;
    const { xdim, ydim } = ground;
    // Corners are left out, since a single zombie could shut one off.
    const along = (size: number): number => (size > 4 ? 2 + random.below(size - 4) : random.below(size));
    const onEdge = (): number =>
      random.below(2) === 0
        ? ground.cellAt(along(xdim), random.below(2) * (ydim - 1))
        : ground.cellAt(random.below(2) * (xdim - 1), along(ydim));
    for (let tries = 0, made = 0; made < count && tries < 8 * count; tries++) {
      const cell = this.farthest(alongEdge && tries < 4 * count ? onEdge : () => random.below(xdim * ydim));
      if (!this.block(cell, 'exit')) continue;
      this.keepClear(cell);
      made++;
    }
    // A corridor stays in one piece without its first cell.
    if (count > 0 && !ground.hasExit) {
      ground.set(0, 'exit');
      this.keepClear(0);
    }
  }

  addWalls(count: number): void {
    if (count === 0) return;
    const { ground, random } = this;
    // Where the edges wrap, the last row and column are the street between the first lots and the last.
    const margin = (size: number): number => (ground.closed || size < 3 ? size : size - 1);
    const lots = cutIntoLots({ x: 0, y: 0, width: margin(ground.xdim), height: margin(ground.ydim) }, random);
    const order = Int32Array.from(lots.keys());
    random.shuffle(order);
    const buildOnEach = (wallsOf: (lot: Lot) => number[]): void => {
      for (const index of order) {
        const lot = lots[index];
        for (const cell of lot && this.built < count ? wallsOf(lot) : [])
          if (this.built < count && this.block(cell, 'wall')) this.built++;
      }
    };
    const cellsOf = (points: readonly Point[]): number[] => {
      const cells: number[] = [];
      for (const { x, y } of points) if (!cells.includes(ground.cellAt(x, y))) cells.push(ground.cellAt(x, y));
      return cells;
    };
    buildOnEach((lot) => {
      for (const structure of structuresFor(lot, ground, random)) {
        const cells = cellsOf(structure);
        if (cells.length > 0 && this.built + cells.length <= count) return cells;
      }
      return [];
    });
    // A town that is asked to be denser than that has whole lots built over.
    if (count - this.built >= 4) buildOnEach((lot) => cellsOf(pointsIn(lot)));
  }

  addSupplies(count: number): void {
    const { ground, random } = this;
    const size = ground.xdim * ground.ydim;
    const anyFloor = (): number => {
      let cell = random.below(size);
      for (let left = size; left > 0 && ground.tileOf(cell) !== 'floor'; left--) cell = (cell + 1) % size;
      return cell;
    };
    for (let made = 0; made < count; made++) {
      const cell = this.farthest(anyFloor);
      ground.set(cell, 'supply');
      this.goals.push(cell);
    }
  }

  /** In the open, where a crate can be pushed and a zombie led round a pit. A cramped town gets fewer. */
  addPieces(tile: Tile, count = 0): void {
    const { ground, random } = this;
    for (let tries = 0, made = 0; made < count && tries < 40 * count; tries++) {
      const cell = random.below(ground.xdim * ground.ydim);
      const roomy = tries >= 20 * count || ground.neighbours(cell).length >= 5;
      if (roomy && this.block(cell, tile)) made++;
    }
  }

  private keepClear(exit: number): void {
    this.goals.push(exit);
    for (const cell of this.ground.neighbours(exit)) this.doorsteps.add(cell);
  }

  private farthest(pick: () => number): number {
    const { ground } = this;
    if (this.goals.length > SPREAD.most) return pick();
    const others = this.goals.slice(-SPREAD.memory);
    const gapTo = (cell: number): number => Math.min(...others.map((other) => ground.gap(cell, other)));
    const tried = Array.from({ length: SPREAD.tries }, pick);
    return cheapest(tried, (cell) => -gapTo(cell));
  }

  /** Builds on a floor cell, unless that might cut the floor in two. */
  private block(cell: number, tile: Tile): boolean {
    const { ground } = this;
    if (ground.tileOf(cell) !== 'floor' || this.doorsteps.has(cell)) return false;
    let open = 0;
    for (let side = 0; side < AROUND.length; side++) {
      const next = ground.next(cell, AROUND[side] ?? STAY);
      if (next !== cell && ground.isWalkable(next)) open |= 1 << side;
    }
    JOINED[open] ??= areJoined(AROUND.filter((_, side) => open & (1 << side)));
    if (!JOINED[open]) return false;
    ground.set(cell, tile);
    return true;
  }
}

/** Whether some of a cell's neighbours can all be reached from one another without crossing it. */
function areJoined(neighbours: readonly Direction[]): boolean {
  const reached = flood(neighbours.slice(0, 1), (from) =>
    neighbours.filter((to) => steps(to.dx - from.dx, to.dy - from.dy) === 1),
  );
  return reached.size > 0 && reached.size === neighbours.length;
}
