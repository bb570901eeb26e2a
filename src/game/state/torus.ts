/** A modulo that never goes negative. */
export function wrap(position: number, size: number): number {
  return position >= 0 && position < size ? position : ((position % size) + size) % size;
}

/** `wrap` for a position at most one step over an edge. */
export function wrapStep(position: number, size: number): number {
  return (position + (size & (position >> 31))) & ((position - size) >> 31);
}

/** The shortest offset along one axis. At exactly half the axis, the one that does not cross the edge. */
export function shortestOffset(from: number, to: number, size: number): number {
  const direct = to - from;
  const half = size >> 1;
  // Which way round is shorter is a coin toss, so masks are quicker than branches. `>> 31` is all ones below zero.
  return direct - (size & ((half - direct) >> 31)) + (size & ((half + direct) >> 31));
}

/** The most negative value that `shortestOffset` gives from a position. The others follow it without a gap. */
export function leastOffset(from: number, size: number): number {
  return 2 * from < size ? -((size - 1) >> 1) : -(size >> 1);
}

/** How many steps an offset takes, diagonals included. */
export function steps(dx: number, dy: number): number {
  return Math.max(Math.abs(dx), Math.abs(dy));
}
