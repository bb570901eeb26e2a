import { DIRECTIONS, type Direction } from '../direction.js';
import { takesCrate, underCrate } from '../rules.js';
import { TILE_TABLE, type Tile } from '../tiles.js';
import type { World } from '../world.js';

const MOST_STATES = 2000;

interface Push {
  readonly from: number;
  readonly direction: Direction;
}

interface State {
  readonly cell: number;
  readonly changed: ReadonlyMap<number, Tile>;
  readonly first: Push | undefined;
}

/** The first push on a human's shortest way to a supply or an open exit, with nobody else on the board. */
export function firstPush(world: World, id: number): Push | undefined {
  const { ground } = world;
  if (ground.cellsOf('crate').length === 0) return undefined;
  const goal = ground.exitsOpen ? 'exit' : 'supply';
  const states = new Map<string, State>([['', { cell: world.cellOf(id), changed: new Map(), first: undefined }]]);
  for (const { cell: from, changed, first } of states.values()) {
    const tileOf = (cell: number): Tile => changed.get(cell) ?? ground.tileOf(cell);
    const add = (state: State): void => {
      const key = `${state.cell} ${[...state.changed].sort()}`;
      if (!states.has(key) && states.size < MOST_STATES) states.set(key, state);
    };
    for (const direction of DIRECTIONS) {
      const cell = ground.next(from, direction);
      if (tileOf(cell) === goal) return first;
      if (TILE_TABLE[tileOf(cell)].walkable) add({ cell, changed, first });
      if (tileOf(cell) !== 'crate') continue;
      const beyond = ground.next(cell, direction);
      if (!takesCrate(tileOf(beyond), direction)) continue;
      const after = new Map(changed).set(cell, 'floor').set(beyond, underCrate(tileOf(beyond)));
      add({ cell, changed: after, first: first ?? { from, direction } });
    }
  }
  return undefined;
}
