import { type Extent, lowestBit, type Search } from './search.js';
import { leastOffset, wrap } from './torus.js';

export const SMALL_SIDE = 32;
const RADII = SMALL_SIDE / 2 + 1;
const EMPTY = Array.from({ length: SMALL_SIDE }, () => 0);

/** For each position and radius on an axis: the positions within reach as bits, and the two at their ends. */
interface Reach {
  readonly bits: Int32Array;
  readonly first: Uint8Array;
  readonly last: Uint8Array;
}

const reachBySize = new Map<number, Reach>();

function reachOf(size: number): Reach {
  const known = reachBySize.get(size);
  if (known) return known;
  const length = size * RADII;
  const reach = { bits: new Int32Array(length), first: new Uint8Array(length), last: new Uint8Array(length) };
  for (let entry = 0; entry < length; entry++) {
    const position = Math.floor(entry / RADII);
    const least = leastOffset(position, size);
    const from = position + Math.max(-(entry % RADII), least);
    const to = position + Math.min(entry % RADII, least + size - 1);
    let bits = 0;
    for (let other = from; other <= to; other++) bits |= 1 << wrap(other, size);
    reach.bits[entry] = bits;
    reach.first[entry] = wrap(from, size);
    reach.last[entry] = wrap(to, size);
  }
  reachBySize.set(size, reach);
  return reach;
}

/** The first set bit from `start` on, going round. */
function firstFrom(bits: number, start: number): number {
  return lowestBit(bits & (-1 << start) || bits);
}

/** For boards of up to 32×32: a row or a column is one word, so a whole ring is tested at once. */
export class SmallSearch implements Search {
  private readonly rows: number[];
  private readonly columns: number[];
  private readonly across: Reach;
  private readonly down: Reach;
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
    const { rows, across, down } = this;
    let atX = x * RADII;
    let atY = y * RADII;
    let band = rows[y] ?? 0;
    let hits = 0;
    for (let radius = 1; hits === 0 && radius < RADII; radius++) {
      atX++;
      atY++;
      band |= (rows[down.first[atY] ?? 0] ?? 0) | (rows[down.last[atY] ?? 0] ?? 0);
      hits = band & (across.bits[atX] ?? 0);
    }
    const column = firstFrom(hits, across.first[atX] ?? 0);
    const row = firstFrom((this.columns[column] ?? 0) & (down.bits[atY] ?? 0), down.first[atY] ?? 0);
    return row * this.xdim + column;
  }

  private toggle(x: number, y: number): void {
    const { rows, columns } = this;
    rows[y] = (rows[y] ?? 0) ^ (1 << x);
    columns[x] = (columns[x] ?? 0) ^ (1 << y);
  }
}
