import { Board } from './board.js';
import { type Config, hasMap, playerAgents } from './config/config.js';
import { agentCells, cellsMarked, TILE_MARKS } from './config/map.js';
import { DIRECTIONS } from './direction.js';
import { layOut } from './layout/town.js';
import { startingRole } from './rules.js';
import type { Random } from './state/random.js';
import { OUTSIDE, type Terrain } from './state/terrain.js';
import { steps, wrap } from './state/torus.js';
import { NOBODY, TILES, type World } from './world.js';

/** How many random scatterings of the players are tried before they are huddled together. */
const SCATTERINGS = 8;

/**
 * The starting position. Unless a map places them, agents get distinct floor cells at random, with zombies kept
 * `safestart` away from players' humans.
 */
export function setUp(config: Config, random: Random): Board {
  const { xdim, ydim, nzombies, nhplayers, safestart = 1 } = config;
  const board = new Board(config);
  const { ground } = board;
  if (hasMap(config)) setGround(ground, config, random);
  const place = (id: number, cell: number): void => {
    const { zombie, player } = startingRole(config, id);
    board.place(id, cell % xdim, Math.floor(cell / xdim), zombie, player);
  };
  const placeAnywhere = (id: number, cells?: readonly number[]): void => {
    for (;;) {
      const cell = cells ? (cells[random.below(cells.length)] ?? 0) : random.below(xdim * ydim);
      if (board.idOn(cell) !== NOBODY || ground.tileOf(cell) !== 'floor') continue;
      place(id, cell);
      return;
    }
  };

  const drawn = agentCells(config.map ?? []);
  for (const [id, cell] of drawn.entries()) place(id, cell);
  let placed = drawn.length;
  if (placed === 0 && safestart > 1 && nhplayers > 0 && nzombies > 0) {
    const { players, farCells } = safestLayout(ground, config, safestart, random);
    for (const [index, cell] of players.entries()) place(nzombies + index, cell);
    for (let id = 0; id < nzombies; id++) placeAnywhere(id, farCells);
    placed = nzombies + nhplayers;
  }
  for (let id = placed; id < board.agentCount; id++) placeAnywhere(id);
  return board;
}

function setGround(ground: Terrain, config: Config, random: Random): void {
  const { map } = config;
  if (map) for (const tile of TILES) for (const cell of cellsMarked(map, TILE_MARKS[tile])) ground.set(cell, tile);
  else layOut(ground, config, random);
  ground.needed = Math.min(config.needed ?? Infinity, ground.cellsOf('supply').length);
}

/** The distance that a starting position keeps, if that is less than its `safestart`. */
export function unsafeStart(config: Config, start: World): number | undefined {
  if (agentCells(config.map ?? []).length > 0) return undefined;
  let gap = config.safestart ?? 1;
  for (const id of config.nzombies > 0 ? playerAgents(config, 'humans') : []) {
    const { dx, dy } = start.offset(id, start.nearestEnemy(id));
    gap = Math.min(gap, steps(dx, dy));
  }
  return gap < (config.safestart ?? 1) ? gap : undefined;
}

interface Layout {
  readonly players: readonly number[];
  /** The cells at least `gap` from every player. All the zombies fit on them. */
  readonly farCells: readonly number[];
  readonly gap: number;
}

function safestLayout(ground: Terrain, config: Config, wanted: number, random: Random): Layout {
  let best: Layout = { players: [], farCells: [], gap: 0 };
  for (const players of candidates(ground, config, random)) {
    const layout = measure(ground, config, players, wanted);
    if (layout.gap > best.gap) best = layout;
    if (best.gap >= wanted) break;
  }
  return best;
}

function* candidates(ground: Terrain, { xdim, ydim, nhplayers }: Config, random: Random): Generator<number[]> {
  for (let attempt = 0; attempt < (nhplayers > 1 || ground.closed || !ground.empty ? SCATTERINGS : 1); attempt++) {
    const cells = new Set<number>();
    while (cells.size < nhplayers) {
      const cell = random.below(xdim * ydim);
      if (ground.tileOf(cell) === 'floor') cells.add(cell);
    }
    yield [...cells];
  }
  if (ground.closed || !ground.empty) {
    const fromCorner = (cell: number): number => steps(cell % xdim, Math.floor(cell / xdim));
    yield floorCells(ground)
      .sort((a, b) => fromCorner(a) - fromCorner(b))
      .slice(0, nhplayers);
    return;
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
  { xdim, ydim, nzombies }: Config,
  players: readonly number[],
  wanted: number,
): Layout {
  const near = new Uint8Array(xdim * ydim);
  for (const cell of players) near[cell] = 1;
  const floor = floorCells(ground);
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

function floorCells(ground: Terrain): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < ground.xdim * ground.ydim; cell++) if (ground.tileOf(cell) === 'floor') cells.push(cell);
  return cells;
}
