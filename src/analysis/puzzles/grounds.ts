import type { Terrain } from '../../game/state/terrain.js';
import { TILES, type Tile } from '../../game/tiles.js';

interface Variant {
  /** The cells that differ from the start. */
  readonly tiles: ReadonlyMap<number, Tile>;
  /** The number that each change leads to, once it has been seen. */
  readonly next: Map<number, number>;
  taken: number;
}

/** Gives each state of a ground one number, and puts it back to any. It knows no tile, only that cells change. */
export class Grounds {
  /** How many cells have been written down, which is what this costs. */
  size = 0;
  private number = 0;
  private current: Variant = { tiles: new Map(), next: new Map(), taken: 0 };
  private readonly variants = [this.current];
  private readonly numbers = new Map([['', 0]]);
  private readonly start = new Map<number, Tile>();

  constructor(private readonly ground: Terrain) {
    ground.watcher = this.note;
  }

  save(): number {
    this.current.taken = this.ground.taken;
    return this.number;
  }

  restore(number: number): void {
    const { ground, current, start } = this;
    const wanted = this.variants[number] ?? current;
    if (wanted === current) return;
    ground.watcher = undefined;
    for (const cell of current.tiles.keys()) if (!wanted.tiles.has(cell)) ground.set(cell, start.get(cell) ?? 'floor');
    for (const [cell, tile] of wanted.tiles) ground.set(cell, tile);
    ground.taken = wanted.taken;
    ground.watcher = this.note;
    [this.number, this.current] = [number, wanted];
  }

  private readonly note = (cell: number, tile: Tile): void => {
    const { current } = this;
    const change = cell * TILES.length + TILES.indexOf(tile);
    this.number = current.next.get(change) ?? this.numberAfter(cell, tile);
    current.next.set(change, this.number);
    this.current = this.variants[this.number] ?? current;
  };

  private numberAfter(cell: number, tile: Tile): number {
    const { start, numbers, variants } = this;
    if (!start.has(cell)) start.set(cell, this.ground.tileOf(cell));
    const tiles = new Map(this.current.tiles).set(cell, tile);
    if (start.get(cell) === tile) tiles.delete(cell);
    const key = [...tiles].sort(([one], [other]) => one - other).join();
    this.size += tiles.size;
    const number = numbers.get(key) ?? variants.push({ tiles, next: new Map(), taken: 0 }) - 1;
    numbers.set(key, number);
    return number;
  }
}
