/** Finds the nearest of one kind of agent. The board keeps one for humans and one for zombies. */
export interface Search {
  /** Marks an empty cell as taken, or a taken cell as empty. */
  toggle(x: number, y: number): void;
  /**
   * The marked cell with the least (distance, dx, dy) from a cell, as `y * xdim + x`. There must be one.
   * `lastX` and `lastY` are a cell that is likely to be about as far: it affects the speed and never the answer.
   */
  nearest(x: number, y: number, lastX: number, lastY: number): number;
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
