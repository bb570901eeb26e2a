import { lowestBit, type Search } from './search.js';
import { leastOffset, shortestOffset, steps } from './torus.js';

/** The bits of a word that lie between two positions, when the word holds those from `32 * word`. */
function span(word: number, from: number, to: number): number {
  return (from >> 5 === word ? -1 << from : -1) & (to >> 5 === word ? -1 >>> ~to : -1);
}

/**
 * For boards of any size. The board is cut into bands of 32 rows, where each column is one word, and
 * one more bit for each column says whether it holds anybody. A search looks inside a box of the guessed
 * radius, skips 32×32 empty cells at a time, and widens the box only if it was empty.
 */
export class LargeSearch implements Search {
  private readonly columns: Int32Array;
  private readonly used: Int32Array;
  private readonly wordsPerBand: number;
  private bestDistance = 0;
  private bestDx = 0;
  private bestDy = 0;
  private bestCell = 0;

  constructor(
    private readonly xdim: number,
    private readonly ydim: number,
  ) {
    const bands = Math.ceil(ydim / 32);
    this.wordsPerBand = Math.ceil(xdim / 32);
    this.columns = new Int32Array(bands * xdim);
    this.used = new Int32Array(bands * this.wordsPerBand);
  }

  toggle(x: number, y: number): void {
    const column = (y >> 5) * this.xdim + x;
    const word = (y >> 5) * this.wordsPerBand + (x >> 5);
    const rows = (this.columns[column] ?? 0) ^ (1 << y);
    const used = this.used[word] ?? 0;
    this.columns[column] = rows;
    this.used[word] = rows === 0 ? used & ~(1 << x) : used | (1 << x);
  }

  nearest(x: number, y: number, lastX: number, lastY: number): number {
    const { xdim, ydim } = this;
    const guess = steps(shortestOffset(x, lastX, xdim), shortestOffset(y, lastY, ydim));
    const leastDx = leastOffset(x, xdim);
    const leastDy = leastOffset(y, ydim);
    this.bestCell = -1;
    for (let radius = guess; this.bestCell < 0; radius += 1 + (radius >> 1)) {
      this.bestDistance = radius + 1;
      const left = x + Math.max(-radius, leastDx);
      const right = x + Math.min(radius, leastDx + xdim - 1);
      const top = y + Math.max(-radius, leastDy);
      const bottom = y + Math.min(radius, leastDy + ydim - 1);
      // A box that crosses an edge is scanned in parts, each seen from the searcher's copy beside it.
      for (let shiftY = top < 0 ? -ydim : 0; shiftY <= bottom; shiftY += ydim) {
        for (let shiftX = left < 0 ? -xdim : 0; shiftX <= right; shiftX += xdim) {
          this.scan(
            Math.max(left - shiftX, 0),
            Math.min(right - shiftX, xdim - 1),
            Math.max(top - shiftY, 0),
            Math.min(bottom - shiftY, ydim - 1),
            x - shiftX,
            y - shiftY,
          );
        }
      }
    }
    return this.bestCell;
  }

  private scan(left: number, right: number, top: number, bottom: number, x: number, y: number): void {
    const { columns, used, xdim, wordsPerBand } = this;
    for (let band = top >> 5; band <= bottom >> 5; band++) {
      const rowsInBox = span(band, top, bottom);
      for (let word = left >> 5; word <= right >> 5; word++) {
        let taken = (used[band * wordsPerBand + word] ?? 0) & span(word, left, right);
        for (; taken !== 0; taken &= taken - 1) {
          const column = (word << 5) + lowestBit(taken);
          for (let rows = (columns[band * xdim + column] ?? 0) & rowsInBox; rows !== 0; rows &= rows - 1) {
            const row = (band << 5) + lowestBit(rows);
            this.consider(column - x, row - y, row * xdim + column);
          }
        }
      }
    }
  }

  private consider(dx: number, dy: number, cell: number): void {
    const distance = Math.max(Math.abs(dx), Math.abs(dy));
    if ((distance - this.bestDistance || dx - this.bestDx || dy - this.bestDy) >= 0) return;
    this.bestDistance = distance;
    this.bestDx = dx;
    this.bestDy = dy;
    this.bestCell = cell;
  }
}
