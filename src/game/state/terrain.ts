import type { Config } from '../config/config.js';
import { DIRECTIONS, type Offset } from '../direction.js';
import { type Ground, type Point, TILES, type Tile } from '../world.js';
import { shortestOffset, steps, wrap } from './torus.js';

/** The cell that stands for anywhere beyond a closed edge. */
export const OUTSIDE = -1;
const FLOOR = TILES.indexOf('floor');
const WALL = TILES.indexOf('wall');

/** What lies under the agents. Cells are numbered `y * xdim + x`. */
export class Terrain implements Ground {
  readonly xdim: number;
  readonly ydim: number;
  readonly closed: boolean;
  needed = 0;
  taken = 0;
  /** Each cell's place in `TILES`. An empty field, which may have millions of cells, has none. */
  private codes: Uint8Array | undefined;
  private readonly goals = { supply: new Set<number>(), exit: new Set<number>() };

  /** An empty field. */
  constructor({ xdim, ydim, edges }: Pick<Config, 'xdim' | 'ydim' | 'edges'>) {
    this.xdim = xdim;
    this.ydim = ydim;
    this.closed = edges === 'closed';
  }

  get empty(): boolean {
    return this.codes === undefined;
  }

  get hasExit(): boolean {
    return this.goals.exit.size > 0;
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

  neighbours(cell: number): number[] {
    const found: number[] = [];
    for (const direction of DIRECTIONS) {
      const next = this.next(cell, direction);
      if (next !== cell && this.isWalkable(next)) found.push(next);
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
    const tile = this.tileOf(cell);
    return tile === 'floor' || tile === 'supply';
  }

  cellsOf(tile: Exclude<Tile, 'floor'>): number[] {
    if (tile !== 'wall') return [...this.goals[tile]].sort((a, b) => a - b);
    const walls: number[] = [];
    const { codes = new Uint8Array() } = this;
    for (let cell = 0; cell < codes.length; cell++) if (codes[cell] === WALL) walls.push(cell);
    return walls;
  }

  take(cell: number): void {
    this.set(cell, 'floor');
    this.taken++;
  }

  putBack(cell: number): void {
    this.set(cell, 'supply');
    this.taken--;
  }

  set(cell: number, tile: Tile): void {
    const old = this.tileOf(cell);
    if (old === tile) return;
    this.codes ??= new Uint8Array(this.xdim * this.ydim);
    this.codes[cell] = TILES.indexOf(tile);
    if (old === 'supply' || old === 'exit') this.goals[old].delete(cell);
    if (tile === 'supply' || tile === 'exit') this.goals[tile].add(cell);
  }
}
