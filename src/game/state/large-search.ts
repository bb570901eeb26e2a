import { Closest } from './closest.js';
import { type Extent, lowestBit, type Search } from './search.js';
import { MOST_LISTED, ShortList } from './short-list.js';
import { leastOffset, shortestOffset } from './torus.js';

/** The rows this near to any row can be read as one word, which begins at a whole byte. */
const REACH = 12;
/** A column has so many bits before its first row and after its last, which repeat the rows across that edge. */
const MARGIN = 16;
/** A box with more agents than this is given up for a smaller one. */
const CROWDED = 64;

/** The bits of a word that lie between two positions, when the word holds those from `32 * word`. */
function span(word: number, from: number, to: number): number {
  return (from >> 5 === word ? -1 << from : -1) & (to >> 5 === word ? -1 >>> ~to : -1);
}

/** `wrap` for a position less than a whole axis over an edge. */
function wrapNear(position: number, size: number): number {
  return position + (size & (position >> 31)) - (size & ((size - 1 - position) >> 31));
}

/**
 * For boards of any size and shape. Each column is a run of bits, and there are three ways to search them: a list
 * for few agents, rings for a near one, and a box for a distant one.
 */
export class LargeSearch implements Search {
  private readonly xspan: number;
  private readonly yspan: number;
  private readonly bytes: Uint8Array;
  private readonly words: DataView;
  private readonly columnBytes: number;
  /**
   * For each tile of 32×32 cells, a bit for each column that may hold somebody, and a bit for each tile that may.
   * An arrival sets them, and a search that finds nobody there clears them.
   */
  private readonly usedColumns: Int32Array;
  private readonly usedTiles: Int32Array;
  /** A band of 32 rows has 2 to this power tiles. */
  private readonly bandShift: number;
  private readonly closest = new Closest();
  private count = 0;
  /** How many more agents the present box may turn out to hold. */
  private patience = 0;
  /** Made when it is first wanted, and dropped when somebody comes or goes. */
  private list: ShortList | undefined;

  constructor(private readonly extent: Extent) {
    this.xspan = extent.xspan;
    this.yspan = extent.yspan;
    this.columnBytes = (this.yspan + 2 * MARGIN + 7) >> 3;
    // The last column's last word may run over its end.
    this.bytes = new Uint8Array(this.xspan * this.columnBytes + 4);
    this.words = new DataView(this.bytes.buffer);
    this.bandShift = 32 - Math.clz32((this.xspan - 1) >> 5);
    this.usedColumns = new Int32Array(Math.ceil(this.yspan / 32) << this.bandShift);
    this.usedTiles = new Int32Array(Math.ceil(this.usedColumns.length / 32));
  }

  add(x: number, y: number): void {
    this.toggle(x, y);
    this.markUsed(x, y);
    this.count++;
    this.list = undefined;
  }

  remove(x: number, y: number): void {
    this.toggle(x, y);
    this.count--;
    this.list = undefined;
  }

  move(fromX: number, fromY: number, x: number, y: number): void {
    this.toggle(fromX, fromY);
    this.toggle(x, y);
    this.markUsed(x, y);
    this.list?.move(fromX, fromY, x, y);
  }

  nearest(x: number, y: number, lastX: number, lastY: number): number {
    const across = Math.abs(shortestOffset(x, lastX, this.xspan));
    const more = Math.abs(shortestOffset(y, lastY, this.yspan)) - across;
    const guess = across + (more & ~(more >> 31));
    if (this.list) return this.list.nearest(x, y, guess);
    const near = guess <= REACH ? this.inRings(x, y) : -1;
    if (near >= 0) return near;
    if (this.count > MOST_LISTED) return this.inBox(x, y, Math.max(guess, REACH + 1));
    this.list = this.listAll();
    return this.list.nearest(x, y, guess);
  }

  private toggle(x: number, y: number): void {
    const { yspan } = this;
    const column = x * this.columnBytes;
    this.flip(column, y + MARGIN);
    if (y < REACH) this.flip(column, y + MARGIN + yspan);
    if (y >= yspan - REACH) this.flip(column, y + MARGIN - yspan);
  }

  private flip(column: number, bit: number): void {
    const { bytes } = this;
    const at = column + (bit >> 3);
    bytes[at] = (bytes[at] ?? 0) ^ (1 << (bit & 7));
  }

  private markUsed(x: number, y: number): void {
    const { usedColumns, usedTiles } = this;
    const tile = ((y >> 5) << this.bandShift) + (x >> 5);
    usedColumns[tile] = (usedColumns[tile] ?? 0) | (1 << x);
    usedTiles[tile >> 5] = (usedTiles[tile >> 5] ?? 0) | (1 << tile);
  }

  /** The nearest within `REACH`, or -1. Each ring adds two columns and two rows. */
  private inRings(x: number, y: number): number {
    const { words, columnBytes, xspan, yspan } = this;
    const size = xspan * columnBytes;
    const first = (y + MARGIN - REACH) >> 3;
    const middle = y + MARGIN - 8 * first;
    // The outermost columns so far, as the places of their words.
    let left = x * columnBytes + first;
    let right = left;
    let rows = 1 << middle;
    let seen = words.getInt32(left, true);
    let radius = 0;
    do {
      if (++radius > REACH) return -1;
      left -= columnBytes;
      left += size & (left >> 31);
      right += columnBytes - size;
      right += size & (right >> 31);
      seen |= words.getInt32(left, true) | words.getInt32(right, true);
      rows |= (rows << 1) | (rows >> 1);
    } while ((seen & rows) === 0);

    // A ring may meet itself round the board, where only the shortest offset counts.
    if (2 * radius >= xspan || 2 * radius >= yspan) return this.inBox(x, y, radius);
    let column = x - radius;
    let hits = words.getInt32(left, true) & rows;
    for (; hits === 0; column++) {
      left += columnBytes - size;
      left += size & (left >> 31);
      hits = words.getInt32(left, true) & rows;
    }
    return wrapNear(y + lowestBit(hits) - middle, yspan) * this.extent.xdim + wrapNear(column, xspan);
  }

  /** Looks inside a box of the guessed radius. It widens a box that is empty, and narrows one that is crowded. */
  private inBox(x: number, y: number, guess: number): number {
    const { closest } = this;
    let emptyTo = 0;
    let takenAt = 0;
    for (let radius = guess; ; ) {
      closest.cell = -1;
      this.patience = radius > emptyTo + 1 ? CROWDED : this.count;
      this.scanBox(x, y, radius);
      if (closest.cell < 0) emptyTo = radius;
      else if (this.patience < 0) takenAt = closest.distance;
      else return closest.cell;
      radius = takenAt > 0 ? (emptyTo + takenAt + 1) >> 1 : radius + 4 + ((radius - guess) >> 1);
    }
  }

  private scanBox(x: number, y: number, radius: number): void {
    const { xspan, yspan } = this;
    const leastDx = leastOffset(x, xspan);
    const leastDy = leastOffset(y, yspan);
    const left = x + Math.max(-radius, leastDx);
    const right = x + Math.min(radius, leastDx + xspan - 1);
    const top = y + Math.max(-radius, leastDy);
    const bottom = y + Math.min(radius, leastDy + yspan - 1);
    // A box that crosses an edge is scanned in parts, each seen from the searcher's copy beside it.
    for (let shiftY = top < 0 ? -yspan : 0; shiftY <= bottom; shiftY += yspan) {
      for (let shiftX = left < 0 ? -xspan : 0; shiftX <= right; shiftX += xspan) {
        this.scan(
          Math.max(left - shiftX, 0),
          Math.min(right - shiftX, xspan - 1),
          Math.max(top - shiftY, 0),
          Math.min(bottom - shiftY, yspan - 1),
          x - shiftX,
          y - shiftY,
        );
      }
    }
  }

  private scan(left: number, right: number, top: number, bottom: number, x: number, y: number): void {
    const { usedColumns, bandShift, closest } = this;
    const last = ((bottom >> 5) << bandShift) + (right >> 5);
    let tile = ((top >> 5) << bandShift) + (left >> 5);
    for (tile = this.usedFrom(tile, last); tile <= last; tile = this.usedFrom(tile, last)) {
      const band = tile >> bandShift;
      const word = tile - (band << bandShift);
      if (word < left >> 5 || word > right >> 5) {
        tile = ((word < left >> 5 ? band : band + 1) << bandShift) + (left >> 5);
        continue;
      }
      const rowsInBox = span(band, top, bottom);
      for (let used = (usedColumns[tile] ?? 0) & span(word, left, right); used !== 0; used &= used - 1) {
        const column = (word << 5) + lowestBit(used);
        for (let rows = this.rowsOf(tile, column) & rowsInBox; rows !== 0; rows &= rows - 1) {
          if (--this.patience < 0) return;
          const row = (band << 5) + lowestBit(rows);
          closest.consider(column - x, row - y, row * this.extent.xdim + column);
        }
      }
      tile++;
    }
  }

  private listAll(): ShortList {
    const { usedColumns, bandShift } = this;
    const [xs, ys]: [number[], number[]] = [[], []];
    const last = usedColumns.length - 1;
    for (let tile = this.usedFrom(0, last); tile <= last; tile = this.usedFrom(tile + 1, last)) {
      const band = tile >> bandShift;
      for (let used = usedColumns[tile] ?? 0; used !== 0; used &= used - 1) {
        const column = ((tile - (band << bandShift)) << 5) + lowestBit(used);
        for (let rows = this.rowsOf(tile, column); rows !== 0; rows &= rows - 1) {
          xs.push(column);
          ys.push((band << 5) + lowestBit(rows));
        }
      }
    }
    return new ShortList(this.extent, xs, ys);
  }

  /** The first tile from one on that may hold somebody. With none up to `last`, it is one beyond that. */
  private usedFrom(tile: number, last: number): number {
    const { usedTiles } = this;
    for (let word = tile >> 5, wanted = -1 << tile; word <= last >> 5; word++, wanted = -1) {
      const used = (usedTiles[word] ?? 0) & wanted;
      if (used !== 0) return (word << 5) + lowestBit(used);
    }
    return last + 1;
  }

  /** The rows of a tile that are taken in one column. If there are none, the summaries learn of it. */
  private rowsOf(tile: number, column: number): number {
    const { usedColumns, usedTiles } = this;
    const band = tile >> this.bandShift;
    const bits = this.words.getInt32(column * this.columnBytes + MARGIN / 8 + 4 * band, true);
    const rows = bits & span(band, 0, this.yspan - 1);
    if (rows !== 0) return rows;
    usedColumns[tile] = (usedColumns[tile] ?? 0) & ~(1 << column);
    if (usedColumns[tile] === 0) usedTiles[tile >> 5] = (usedTiles[tile >> 5] ?? 0) & ~(1 << tile);
    return 0;
  }
}
