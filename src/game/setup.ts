import { Board } from './board.js';
import { type Config, hasMap, isCrowd, playerAgents } from './config/config.js';
import { agentCells } from './config/map.js';
import { nestedStart } from './layout/nests.js';
import { safestLayout } from './layout/safe-start.js';
import { layOut } from './layout/town.js';
import { Zone } from './layout/zone.js';
import { startingRole } from './rules.js';
import type { Random } from './state/random.js';
import type { Terrain } from './state/terrain.js';
import { NOBODY, type World } from './world.js';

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
  const placeAnywhere = (id: number, cells?: Int32Array): void => {
    for (;;) {
      const cell = cells ? (cells[random.below(cells.length)] ?? 0) : random.below(xdim * ydim);
      if (board.idOn(cell) !== NOBODY || ground.tileOf(cell) !== 'floor') continue;
      place(id, cell);
      return;
    }
  };

  const drawn = config.map ? agentCells(config.map) : [];
  const keepApart = drawn.length === 0 && safestart > 1 && nhplayers > 0 && nzombies > 0;
  const nested = keepApart && hasMap(config) && isCrowd(config, board.agentCount);
  const given = (nested && nestedStart(ground, config, safestart, random)) || drawn;
  for (const [id, cell] of given.entries()) place(id, cell);
  let placed = given.length;
  if (placed === 0 && keepApart) {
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
  if (map) ground.draw(map);
  else layOut(ground, config, random);
  ground.needed = Math.min(config.needed ?? Infinity, ground.cellsOf('supply').length);
}

/** The distance that a starting position keeps, if that is less than its `safestart`. */
export function unsafeStart(config: Config, start: World): number | undefined {
  const { xdim, ydim, nzombies, nhplayers, safestart = 1 } = config;
  if (safestart <= 1 || nzombies === 0 || nhplayers === 0 || agentCells(config.map ?? []).length > 0) return undefined;
  const zone = new Zone({ xdim, ydim, closed: start.ground.closed });
  zone.startAt(playerAgents(config, 'humans').map((id) => start.cellOf(id)));
  const holdsZombie = (cell: number): boolean => start.idOn(cell) !== NOBODY && start.isZombie(start.idOn(cell));
  for (let gap = 1; gap < safestart && zone.grow() > 0; gap++) if (zone.countInRing(holdsZombie) > 0) return gap;
  return undefined;
}
