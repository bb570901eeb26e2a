import { type Extent, lowestBit, type Search } from './search.js';
import { leastOffset, wrap } from './torus.js';

export const SMALL_SIDE = 32;
const RADII = SMALL_SIDE / 2 + 1;
const EMPTY = Array.from({ length: SMALL_SIDE }, () => 0);

// For each size of axis, position on it and radius: the positions within reach as bits, and the two at their ends.
const BITS = 0;
const FIRST = 1;
const LAST = 2;
const ENTRY = 3;
const POSITION = RADII * ENTRY;
/** One table for every board, which the compiler can treat as a constant. A size is filled in on first use. */
const REACH = new Int32Array(SMALL_SIDE * SMALL_SIDE * POSITION);

/** Where a size of axis begins in `REACH`. */
function reachOf(size: number): number {
  const start = (size - 1) * SMALL_SIDE * POSITION;
  if (REACH[start + BITS] !== 0) return start;
  for (let entry = 0; entry < size * RADII; entry++) {
    const position = Math.floor(entry / RADII);
    const least = leastOffset(position, size);
    const from = position + Math.max(-(entry % RADII), least);
    const to = position + Math.min(entry % RADII, least + size - 1);
    let bits = 0;
    for (let other = from; other <= to; other++) bits |= 1 << wrap(other, size);
    REACH.set([bits, wrap(from, size), wrap(to, size)], start + entry * ENTRY);
  }
  return start;
}

/** The first set bit from `start` on, going round. */
function firstFrom(bits: number, start: number): number {
  return lowestBit(bits & (-1 << start) || bits);
}

/** For boards of up to 32×32: a row or a column is one word, so a whole ring is tested at once. */
export class SmallSearch implements Search {
  private readonly rows: number[];
  private readonly columns: number[];
  private readonly across: number;
  private readonly down: number;
  private readonly xdim: number;

  constructor({ xspan, yspan, xdim }: Extent) {
    this.rows = EMPTY.slice();
    this.columns = EMPTY.slice();
    this.across = reachOf(xspan);
    this.down = reachOf(yspan);
    this.xdim = xdim;
  }

  add(x: number, y: number): void {
    this.toggle(x, y);
  }

  remove(x: number, y: number): void {
    this.toggle(x, y);
  }

  move(fromX: number, fromY: number, x: number, y: number): void {
    this.toggle(fromX, fromY);
    this.toggle(x, y);
  }

  nearest(x: number, y: number): number {
    const { rows } = this;
    let atX = this.across + x * POSITION;
    let atY = this.down + y * POSITION;
    let band = rows[y] ?? 0;
    let hits = 0;
    for (let radius = 1; hits === 0 && radius < RADII; radius++) {
      atX += ENTRY;
      atY += ENTRY;
      band |= (rows[REACH[atY + FIRST] ?? 0] ?? 0) | (rows[REACH[atY + LAST] ?? 0] ?? 0);
      hits = band & (REACH[atX + BITS] ?? 0);
    }
    const column = firstFrom(hits, REACH[atX + FIRST] ?? 0);
    const row = firstFrom((this.columns[column] ?? 0) & (REACH[atY + BITS] ?? 0), REACH[atY + FIRST] ?? 0);
    return row * this.xdim + column;
  }

  private toggle(x: number, y: number): void {
    const { rows, columns } = this;
    rows[y] = (rows[y] ?? 0) ^ (1 << x);
    columns[x] = (columns[x] ?? 0) ^ (1 << y);
  }
}
