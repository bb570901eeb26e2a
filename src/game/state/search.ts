/**
 * Finds the nearest of one kind of agent. The board keeps one for humans and one for zombies. While a position is
 * being restored two may share a cell, but never during a search.
 */
export interface Search {
  add(x: number, y: number): void;
  remove(x: number, y: number): void;
  move(fromX: number, fromY: number, x: number, y: number): void;
  /**
   * The agent's cell with the least (distance, dx, dy) from another, as the board numbers it. There must be one.
   * `lastX` and `lastY` are a cell that is likely to be about as far: it affects the speed and never the answer.
   */
  nearest(x: number, y: number, lastX: number, lastY: number): number;
}

/** The size at which offsets wrap, and the board's own width, by which cells are numbered. */
export interface Extent {
  readonly xspan: number;
  readonly yspan: number;
  readonly xdim: number;
}

/** `0 - bits` stays a whole number, where `-bits` could be negative zero. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & (0 - bits));
}
