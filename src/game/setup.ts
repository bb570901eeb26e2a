import { Board } from './board.js';
import { type Config, playerAgents } from './config/config.js';
import { DIRECTIONS } from './direction.js';
import { startingRole } from './rules.js';
import type { Random } from './state/random.js';
import { steps, wrap } from './state/torus.js';
import { NOBODY, type World } from './world.js';

/** How many random scatterings of the players are tried before they are huddled together. */
const SCATTERINGS = 8;

/** The starting position: distinct cells at random, with zombies kept `safestart` away from players' humans. */
export function setUp(config: Config, random: Random): Board {
  const { xdim, ydim, nzombies, nhplayers, safestart = 1 } = config;
  const board = new Board(config);
  const place = (id: number, cell: number): void => {
    const { zombie, player } = startingRole(config, id);
    board.place(id, cell % xdim, Math.floor(cell / xdim), zombie, player);
  };
  const placeAnywhere = (id: number, cells?: readonly number[]): void => {
    for (;;) {
      const cell = cells ? (cells[random.below(cells.length)] ?? 0) : random.below(xdim * ydim);
      if (board.idAt(cell % xdim, Math.floor(cell / xdim)) !== NOBODY) continue;
      place(id, cell);
      return;
    }
  };

  let placed = 0;
  if (safestart > 1 && nhplayers > 0 && nzombies > 0) {
    const { players, farCells } = safestLayout(config, safestart, random);
    for (const [index, cell] of players.entries()) place(nzombies + index, cell);
    for (let id = 0; id < nzombies; id++) placeAnywhere(id, farCells);
    placed = nzombies + nhplayers;
  }
  for (let id = placed; id < board.agentCount; id++) placeAnywhere(id);
  return board;
}

/** The distance that a starting position keeps, if that is less than its `safestart`. */
export function unsafeStart(config: Config, start: World): number | undefined {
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

function safestLayout(config: Config, wanted: number, random: Random): Layout {
  let best: Layout = { players: [], farCells: [], gap: 0 };
  for (const players of candidates(config, random)) {
    const layout = measure(config, players, wanted);
    if (layout.gap > best.gap) best = layout;
    if (best.gap >= wanted) break;
  }
  return best;
}

function* candidates({ xdim, ydim, nhplayers }: Config, random: Random): Generator<number[]> {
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
function measure({ xdim, ydim, nzombies }: Config, players: readonly number[], wanted: number): Layout {
  const near = new Uint8Array(xdim * ydim);
  for (const cell of players) near[cell] = 1;
  let room = near.length - players.length;
  let gap = 1;
  for (let ring = players; gap < wanted; gap++) {
    const next: number[] = [];
    for (const cell of ring) {
      for (const { dx, dy } of DIRECTIONS) {
        const neighbour = wrap(Math.floor(cell / xdim) + dy, ydim) * xdim + wrap((cell % xdim) + dx, xdim);
        if (near[neighbour] === 0) next.push(neighbour);
        near[neighbour] = 1;
      }
    }
    room -= next.length;
    if (room < nzombies) {
      for (const cell of next) near[cell] = 0;
      break;
    }
    ring = next;
  }
  const farCells: number[] = [];
  for (let cell = 0; cell < near.length; cell++) if (near[cell] === 0) farCells.push(cell);
  return { players, farCells, gap };
}
