import type { Config } from '../config/config.js';
import type { Random } from '../state/random.js';
import type { Terrain } from '../state/terrain.js';

/** Lays out the walls, supplies and exits that a config asks for, on an empty field. */
export function layOut(ground: Terrain, { walls = 0, supplies = 0, exits = 0 }: Config, random: Random): void {
  const cells = Int32Array.from({ length: ground.xdim * ground.ydim }, (_, cell) => cell);
  random.shuffle(cells);
  for (const [place, cell] of cells.subarray(0, exits + supplies + walls).entries())
    ground.set(cell, place < exits ? 'exit' : place < exits + supplies ? 'supply' : 'wall');
}
