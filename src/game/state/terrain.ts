import type { Config } from '../config/config.js';
import { hasTile } from '../config/config.js';
import { cellsMarked } from '../config/map.js';
import { DIRECTIONS, type Offset } from '../direction.js';
import { FEATURES, type Feature, TILE_TABLE, TILES, type Tile } from '../tiles.js';
import type { Ground, Point } from '../world.js';
import { shortestOffset, steps, wrap } from './torus.js';

/** The cell that stands for anywhere beyond a closed edge. */
export const OUTSIDE = -1;
const FLOOR = TILES.indexOf('floor');
const WALL = TILES.indexOf('wall');
const EXIT = TILES.indexOf('exit');
const WALKABLE = TILES.map((tile) => TILE_TABLE[tile].walkable);

/** What lies under the agents. Cells are numbered `y * xdim + x`. */
export class Terrain implements Ground {
  readonly xdim: number;
  readonly ydim: number;
  readonly closed: boolean;
  needed = 0;
  taken = 0;
  revision = 0;
  /** Told of each change, before it is made. */
  watcher: ((cell: number, tile: Tile) => void) | undefined;
  /** Each cell's place in `TILES`. An empty field, which may have millions of cells, has none. */
  private codes: Uint8Array | undefined;
  /** The cells of each tile but floor and wall, which are too many to list. */
  private readonly listed: (Set<number> | undefined)[] = [];

  /** An empty field. */
  constructor(config: Pick<Config, 'xdim' | 'ydim' | 'edges' | 'map' | 'pits'>) {
    const { xdim, ydim, edges } = config;
    // A map whose last pit has been filled is no field, also when it is loaded again.
    if (hasTile(config, 'pit')) this.codes = new Uint8Array(xdim * ydim);
    this.xdim = xdim;
    this.ydim = ydim;
    this.closed = edges === 'closed';
  }

  get empty(): boolean {
    return this.codes === undefined;
  }

  get hasExit(): boolean {
    return this.listed[EXIT] !== undefined;
  }

  get exitsOpen(): boolean {
    return this.hasExit && this.taken >= this.needed;
  }

  cellAt(x: number, y: number): number {
    const { xdim, ydim } = this;
    if (x >= 0 && y >= 0 && x < xdim && y < ydim) return y * xdim + x;
    return this.closed ? OUTSIDE : wrap(y, ydim) * xdim + wrap(x, xdim);
  }

  pointOf(cell: number): Point {
    return { x: cell % this.xdim, y: Math.floor(cell / this.xdim) };
  }

  next(cell: number, { dx, dy }: Offset): number {
    const y = (cell / this.xdim) | 0;
    return this.cellAt(cell - y * this.xdim + dx, y + dy);
  }

  gap(from: number, to: number): number {
    const { xdim, ydim } = this;
    const fromY = (from / xdim) | 0;
    const toY = (to / xdim) | 0;
    const fromX = from - fromY * xdim;
    const toX = to - toY * xdim;
    if (this.closed) return steps(toX - fromX, toY - fromY);
    return steps(shortestOffset(fromX, toX, xdim), shortestOffset(fromY, toY, ydim));
  }

  neighbours(cell: number, test?: (cell: number) => boolean): number[] {
    const found: number[] = [];
    for (const direction of DIRECTIONS) {
      const next = this.next(cell, direction);
      if (next !== cell && (test ? test(next) : this.isWalkable(next))) found.push(next);
    }
    return found;
  }

  tileOf(cell: number): Tile {
    return cell === OUTSIDE ? 'wall' : (TILES[this.codes?.[cell] ?? 0] ?? 'floor');
  }

  tileAt(x: number, y: number): Tile {
    return this.tileOf(this.cellAt(x, y));
  }

  isFloor(cell: number): boolean {
    return this.codes === undefined || this.codes[cell] === FLOOR;
  }

  isWalkable(cell: number): boolean {
    return cell !== OUTSIDE && WALKABLE[this.codes?.[cell] ?? FLOOR] === true;
  }

  cellsOf(tile: Feature): number[] {
    if (tile !== 'wall') return [...(this.listed[TILES.indexOf(tile)] ?? [])].sort((a, b) => a - b);
    const walls: number[] = [];
    const { codes = new Uint8Array() } = this;
    for (let cell = 0; cell < codes.length; cell++) if (codes[cell] === WALL) walls.push(cell);
    return walls;
  }

  set(cell: number, tile: Tile): void {
    const [old, code] = [this.codes?.[cell] ?? FLOOR, TILES.indexOf(tile)];
    if (old === code) return;
    this.watcher?.(cell, tile);
    this.codes ??= new Uint8Array(this.xdim * this.ydim);
    this.codes[cell] = code;
    if (WALKABLE[old] !== WALKABLE[code]) this.revision++;
    this.listed[old]?.delete(cell);
    if (code !== FLOOR && code !== WALL) this.listed[code] = (this.listed[code] ?? new Set()).add(cell);
  }

  /** Lays the tiles of a drawn map. */
  draw(map: readonly string[]): this {
    for (const tile of FEATURES) for (const cell of cellsMarked(map, TILE_TABLE[tile].mark)) this.set(cell, tile);
    return this;
  }
}
