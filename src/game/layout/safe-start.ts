import type { Config } from '../config/config.js';
import { DIRECTIONS } from '../direction.js';
import type { Random } from '../state/random.js';
import { OUTSIDE, type Terrain } from '../state/terrain.js';
import { wrap } from '../state/torus.js';

/** How many random scatterings of the players are tried before they are huddled together. */
const SCATTERINGS = 8;

interface Layout {
  readonly players: readonly number[];
  /** The cells at least `gap` from every player. All the zombies fit on them. */
  readonly farCells: readonly number[];
  readonly gap: number;
}

/** Cells for the players' humans that leave the zombies as far off as is wanted, or as far as can be. */
export function safestLayout(ground: Terrain, config: Config, wanted: number, random: Random): Layout {
  let best: Layout = { players: [], farCells: [], gap: 0 };
  const floor = floorCells(ground);
  const onField = ground.empty && !ground.closed;
  for (const players of onField ? candidatesOnField(config, random) : candidatesOnMap(ground, floor, config, random)) {
    const layout = measure(ground, floor, config, players, wanted);
    if (layout.gap > best.gap) best = layout;
    if (best.gap >= wanted) break;
  }
  return best;
}

/** On a map, players start where no exit is within their first moves, scattered or else together in a corner. */
function* candidatesOnMap(
  ground: Terrain,
  floor: readonly number[],
  { xdim, ydim, nhplayers }: Config,
  random: Random,
): Generator<number[]> {
  const exits = ground.cellsOf('exit');
  const nearExit = new Set(
    exits.flatMap((exit) => ground.neighbours(exit).flatMap((cell) => [cell, ...ground.neighbours(cell)])),
  );
  const distant = floor.filter((cell) => !nearExit.has(cell));
  const cells = Int32Array.from(distant.length >= nhplayers ? distant : floor);
  for (let attempt = 0; attempt < SCATTERINGS; attempt++) {
    random.shuffle(cells);
    yield [...cells.subarray(0, nhplayers)];
  }
  const corners = Int32Array.of(0, xdim - 1, (ydim - 1) * xdim, ydim * xdim - 1);
  random.shuffle(corners);
  for (const corner of corners)
    yield [...cells.sort((a, b) => ground.gap(a, corner) - ground.gap(b, corner)).subarray(0, nhplayers)];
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

/** Grows the zombie-free zone around the players ring by ring, for as long as the zombies fit outside it. */
function measure(
  ground: Terrain,
  floor: readonly number[],
  { xdim, ydim, nzombies }: Config,
  players: readonly number[],
  wanted: number,
): Layout {
  const near = new Uint8Array(xdim * ydim);
  for (const cell of players) near[cell] = 1;
  let room = floor.length - players.length;
  let gap = 1;
  for (let ring = players; gap < wanted; gap++) {
    const next: number[] = [];
    for (const cell of ring) {
      for (const direction of DIRECTIONS) {
        const neighbour = ground.next(cell, direction);
        if (neighbour === OUTSIDE || near[neighbour] === 1) continue;
        next.push(neighbour);
        near[neighbour] = 1;
      }
    }
    room -= next.filter((cell) => ground.tileOf(cell) === 'floor').length;
    if (room < nzombies) {
      for (const cell of next) near[cell] = 0;
      break;
    }
    ring = next;
  }
  return { players, farCells: floor.filter((cell) => near[cell] === 0), gap };
}

export function floorCells(ground: Terrain): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < ground.xdim * ground.ydim; cell++) if (ground.tileOf(cell) === 'floor') cells.push(cell);
  return cells;
}
