import { Closest } from './closest.js';
import { type Extent, lowestBit } from './search.js';
import { shortestOffset } from './torus.js';

/** Each has a bit of one word. */
export const MOST_LISTED = 32;
/** An axis is cut into at most 2 to this power stretches. */
const STRETCH_BITS = 9;

/** Where the listed agents are along one axis. Who is in any range of it takes two look-ups, and a step one write. */
class Axis {
  readonly positions = new Int32Array(MOST_LISTED);
  /** For each stretch, a bit for everybody before it. */
  private readonly before: Int32Array;
  /** A stretch has 2 to this power cells, so with 0 every answer is exact. */
  readonly shift: number;

  constructor(
    private readonly size: number,
    positions: readonly number[],
  ) {
    this.shift = Math.max(0, 32 - Math.clz32(size - 1) - STRETCH_BITS);
    this.before = new Int32Array(((size - 1) >> this.shift) + 2);
    this.positions.set(positions);
    for (const [place, position] of positions.entries())
      this.flip(place, position >> this.shift, this.before.length - 1);
  }

  move(place: number, position: number): void {
    const from = (this.positions[place] ?? 0) >> this.shift;
    const to = position >> this.shift;
    this.positions[place] = position;
    this.flip(place, Math.min(from, to), Math.max(from, to));
  }

  /** A bit for everybody within a radius, and perhaps for some just beyond it. */
  within(centre: number, radius: number): number {
    const { before, shift, size } = this;
    if (2 * radius + 1 >= size) return -1;
    // Each is all ones where that end goes over the edge.
    const under = (centre - radius) >> 31;
    const over = (size - 1 - centre - radius) >> 31;
    const fromOn = ~(before[(centre - radius + (size & under)) >> shift] ?? 0);
    const upTo = before[((centre + radius - (size & over)) >> shift) + 1] ?? 0;
    return (fromOn & upTo) | ((fromOn | upTo) & (under | over));
  }

  private flip(place: number, from: number, to: number): void {
    const { before } = this;
    for (let stretch = from + 1; stretch <= to; stretch++) before[stretch] = (before[stretch] ?? 0) ^ (1 << place);
  }
}

/** A few agents, of whom the nearest is found in the same time however far off it is. */
export class ShortList {
  private readonly across: Axis;
  private readonly down: Axis;
  private readonly everybody: number;
  private readonly closest = new Closest();

  constructor(
    private readonly extent: Extent,
    xs: readonly number[],
    ys: readonly number[],
  ) {
    this.across = new Axis(extent.xspan, xs);
    this.down = new Axis(extent.yspan, ys);
    this.everybody = (-1 >>> (MOST_LISTED - xs.length)) | 0;
  }

  move(fromX: number, fromY: number, x: number, y: number): void {
    const { across, down } = this;
    for (let left = this.within(fromX, fromY, 0); left !== 0; left &= left - 1) {
      const place = lowestBit(left);
      if (across.positions[place] !== fromX || down.positions[place] !== fromY) continue;
      across.move(place, x);
      down.move(place, y);
      return;
    }
  }

  nearest(x: number, y: number, guess: number): number {
    const likely = this.within(x, y, guess);
    const { closest, across, down } = this;
    if (likely !== 0 && (likely & (likely - 1)) === 0 && (across.shift | down.shift) === 0) {
      const place = lowestBit(likely);
      return (down.positions[place] ?? 0) * this.extent.xdim + (across.positions[place] ?? 0);
    }
    closest.cell = -1;
    this.compare(likely, x, y);
    // One that was found beyond the radius proves nothing.
    if (closest.cell < 0 || closest.distance > guess) this.compare(this.everybody, x, y);
    return closest.cell;
  }

  private within(x: number, y: number, radius: number): number {
    return this.across.within(x, radius) & this.down.within(y, radius) & this.everybody;
  }

  private compare(places: number, x: number, y: number): void {
    const { xspan, yspan, xdim } = this.extent;
    for (let left = places; left !== 0; left &= left - 1) {
      const place = lowestBit(left);
      const column = this.across.positions[place] ?? 0;
      const row = this.down.positions[place] ?? 0;
      this.closest.consider(shortestOffset(x, column, xspan), shortestOffset(y, row, yspan), row * xdim + column);
    }
  }
}
