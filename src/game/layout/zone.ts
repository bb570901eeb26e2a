/** The cells within some distance of others, walls aside. It grows a ring at a time, and visits each cell once. */
export class Zone {
  /** Its cells from the inside out, up to `size`. */
  private readonly cells: Int32Array;
  private size = 0;
  private ringStart = 0;
  private readonly inside: Uint8Array;

  constructor(private readonly shape: { readonly xdim: number; readonly ydim: number; readonly closed: boolean }) {
    this.cells = new Int32Array(shape.xdim * shape.ydim);
    this.inside = new Uint8Array(this.cells.length);
  }

  /** Those of some cells that lie outside it, in their order. */
  without(cells: Int32Array): Int32Array {
    const outside = new Int32Array(cells.length);
    let count = 0;
    for (let place = 0; place < cells.length; place++) {
      const cell = cells[place] ?? 0;
      if (this.inside[cell] === 0) outside[count++] = cell;
    }
    return outside.subarray(0, count);
  }

  /** Starts afresh from some cells. */
  startAt(centres: Iterable<number>): void {
    this.inside.fill(0);
    this.size = 0;
    this.ringStart = 0;
    for (const cell of centres) if (this.inside[cell] === 0) this.add(cell);
  }

  /** Adds a ring, and says how many cells are in it. */
  grow(): number {
    const { cells, size: end } = this;
    const { xdim, closed } = this.shape;
    const lastRow = cells.length - xdim;
    // How far a step over an edge leads. Over a closed one it leads nowhere.
    const across = closed ? 0 : xdim - 1;
    const down = closed ? 0 : lastRow;
    for (let place = this.ringStart; place < end; place++) {
      const cell = cells[place] ?? 0;
      const x = cell % xdim;
      const west = x > 0 ? -1 : across;
      const east = x < xdim - 1 ? 1 : 0 - across;
      this.addRow(cell >= xdim ? cell - xdim : cell + down, west, east);
      this.addRow(cell, west, east);
      this.addRow(cell < lastRow ? cell + xdim : cell - down, west, east);
    }
    this.ringStart = end;
    return this.size - end;
  }

  /** How many cells of the latest ring pass a test. */
  countInRing(test: (cell: number) => boolean): number {
    let count = 0;
    for (let place = this.ringStart; place < this.size; place++) if (test(this.cells[place] ?? 0)) count++;
    return count;
  }

  /** Takes back the ring that was just added. It can't grow after that. */
  dropRing(): void {
    while (this.size > this.ringStart) this.inside[this.cells[--this.size] ?? 0] = 0;
  }

  private addRow(middle: number, west: number, east: number): void {
    const { inside } = this;
    if (inside[middle + west] === 0) this.add(middle + west);
    if (inside[middle] === 0) this.add(middle);
    if (inside[middle + east] === 0) this.add(middle + east);
  }

  private add(cell: number): void {
    this.inside[cell] = 1;
    this.cells[this.size++] = cell;
  }
}
