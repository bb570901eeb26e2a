/** The least (distance, dx, dy) among the cells that a search has come across. */
export class Closest {
  /** -1 until there is one. */
  cell = -1;
  distance = 0;
  private dx = 0;
  private dy = 0;

  consider(dx: number, dy: number, cell: number): void {
    const across = Math.abs(dx);
    const more = Math.abs(dy) - across;
    // `Math.max` would branch on a coin toss.
    const distance = across + (more & ~(more >> 31));
    if (this.cell >= 0 && (distance - this.distance || dx - this.dx || dy - this.dy) >= 0) return;
    this.cell = cell;
    this.distance = distance;
    this.dx = dx;
    this.dy = dy;
  }
}
