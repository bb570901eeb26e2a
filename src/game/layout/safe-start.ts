import type { Config } from '../config/config.js';
import type { Random } from '../state/random.js';
import type { Terrain } from '../state/terrain.js';
import { wrap } from '../state/torus.js';
import { Zone } from './zone.js';

/** How many random scatterings of the players are tried before they are huddled together. */
const SCATTERINGS = 8;

interface Layout {
  readonly players: readonly number[];
  /** The cells that are far enough from every player. All the zombies fit on them. */
  readonly farCells: Int32Array;
}

/** Cells for the players' humans that leave the zombies as far off as is wanted, or as far as can be. */
export function safestLayout(ground: Terrain, config: Config, wanted: number, random: Random): Layout {
  const floor = floorCells(ground);
  const onField = ground.empty && !ground.closed;
  let best: { players: number[]; zone: Zone; gap: number } = { players: [], zone: new Zone(ground), gap: 0 };
  let zone = new Zone(ground);
  for (const players of onField ? candidatesOnField(config, random) : candidatesOnMap(ground, floor, config, random)) {
    zone.startAt(players);
    const gap = widen(zone, ground, floor.length - players.length - config.nzombies, wanted);
    if (gap > best.gap) [best, zone] = [{ players, zone, gap }, best.zone];
    if (best.gap >= wanted) break;
  }
  return { players: best.players, farCells: best.zone.without(floor) };
}

/** On a map, players start where no exit is within their first moves, scattered or else together in a corner. */
function* candidatesOnMap(
  ground: Terrain,
  floor: Int32Array,
  { xdim, ydim, nhplayers }: Config,
  random: Random,
): Generator<number[]> {
  const exits = ground.cellsOf('exit');
  const nearExit = new Zone(ground);
  nearExit.startAt(
    exits.flatMap((exit) => ground.neighbours(exit).flatMap((cell) => [cell, ...ground.neighbours(cell)])),
  );
  const distant = nearExit.without(floor);
  let cells = distant.length >= nhplayers ? distant : floor.slice();
  for (let attempt = 0; attempt < SCATTERINGS; attempt++) {
    random.shuffle(cells);
    yield [...cells.subarray(0, nhplayers)];
  }
  const corners = Int32Array.of(0, xdim - 1, (ydim - 1) * xdim, ydim * xdim - 1);
  random.shuffle(corners);
  for (const corner of corners) {
    cells = nearestFirst(ground, cells, corner);
    yield [...cells.subarray(0, nhplayers)];
  }
}

/** A counting sort, which keeps equals in their order. */
function nearestFirst(ground: Terrain, cells: Int32Array, corner: number): Int32Array {
  const gaps = new Int32Array(cells.length);
  const starts = new Int32Array(Math.max(ground.xdim, ground.ydim) + 1);
  for (let place = 0; place < cells.length; place++) {
    const gap = ground.gap(cells[place] ?? 0, corner);
    gaps[place] = gap;
    starts[gap + 1] = (starts[gap + 1] ?? 0) + 1;
  }
  for (let gap = 1; gap < starts.length; gap++) starts[gap] = (starts[gap] ?? 0) + (starts[gap - 1] ?? 0);
  const sorted = new Int32Array(cells.length);
  for (let place = 0; place < cells.length; place++) {
    const gap = gaps[place] ?? 0;
    const to = starts[gap] ?? 0;
    sorted[to] = cells[place] ?? 0;
    starts[gap] = to + 1;
  }
  return sorted;
}

function* candidatesOnField({ xdim, ydim, nhplayers }: Config, random: Random): Generator<number[]> {
  for (let attempt = 0; attempt < (nhplayers > 1 ? SCATTERINGS : 1); attempt++) {
    const cells = new Set<number>();
    while (cells.size < nhplayers) cells.add(random.below(xdim * ydim));
    yield [...cells];
  }
  // A square block leaves the most room, or a block that goes right round the board.
  const narrowest = Math.ceil(nhplayers / ydim);
  const square = Math.min(xdim, Math.max(narrowest, Math.ceil(Math.sqrt(nhplayers))));
  const [left, top] = [random.below(xdim), random.below(ydim)];
  for (const width of new Set([square, narrowest, xdim])) {
    yield Array.from(
      { length: nhplayers },
      (_, index) => wrap(top + Math.floor(index / width), ydim) * xdim + wrap(left + (index % width), xdim),
    );
  }
}

/** Grows the zombie-free zone round the players for as long as there is floor to spare, and gives the gap. */
function widen(zone: Zone, ground: Terrain, spare: number, wanted: number): number {
  const isFloor = (cell: number): boolean => ground.isFloor(cell);
  for (let gap = 1, left = spare; gap < wanted; gap++) {
    const added = zone.grow();
    left -= ground.empty ? added : zone.countInRing(isFloor);
    if (left >= 0) continue;
    zone.dropRing();
    return gap;
  }
  return wanted;
}

export function floorCells(ground: Terrain): Int32Array {
  const cells = new Int32Array(ground.xdim * ground.ydim);
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) if (ground.isFloor(cell)) cells[count++] = cell;
  return cells.subarray(0, count);
}
