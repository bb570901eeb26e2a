// The ground as numbers. It is stored, not laid out again, so that a better layout never alters an old game.

import type { Terrain } from '../state/terrain.js';
import { FEATURES } from '../tiles.js';
import type { Packer, Unpacker } from './packing.js';

/** The supplies needed and taken, and then for each of the first so many kinds of tile: how many, and the gap before each. */
export function encodeGround(ground: Terrain, kinds: number, saved: Packer): void {
  saved.addAll([ground.needed, ground.taken]);
  for (const tile of FEATURES.slice(0, kinds)) {
    const cells = ground.cellsOf(tile);
    saved.add(cells.length);
    let last = 0;
    for (const cell of cells) {
      saved.add(cell - last);
      last = cell;
    }
  }
}

export function decodeGround(ground: Terrain, kinds: number, saved: Unpacker): void {
  const size = ground.xdim * ground.ydim;
  ground.needed = saved.next();
  ground.taken = saved.next(size);
  for (const tile of FEATURES.slice(0, kinds)) {
    for (let left = saved.next(size + 1), cell = 0; left > 0; left--) {
      cell += saved.next(size - cell);
      ground.set(cell, tile);
    }
  }
}
