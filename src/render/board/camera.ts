import type { Offset } from '../../game/direction.js';
import { wrap } from '../../game/state/torus.js';
import type { Point, World } from '../../game/world.js';
import type { Box } from '../scene/graphic.js';

/** A board wider or taller than this is too fine to play on a phone, so a prompt shows a part of it. */
const LARGEST_WHOLE = 13;
/** A closed board is worth a finer picture, since it then stands still. */
const LARGEST_WHOLE_CLOSED = 15;
const CLOSE_UP = 11;
const STRIP = { columns: 13, rows: 7 };
/** A crowd's cells are larger, to hold a name each. */
const CROWD_COLUMNS = 11;
const LARGEST_CELL = 116;

export function needsZoom(world: World): boolean {
  return Math.max(world.xdim, world.ydim) > largestWhole(world);
}

function largestWhole({ ground }: World): number {
  return ground.closed ? LARGEST_WHOLE_CLOSED : LARGEST_WHOLE;
}

export interface Framing {
  /** The agent to put in the middle, as far as closed edges allow. Without one, the board is shown as it is numbered. */
  readonly centre?: number | undefined;
  readonly zoom?: boolean | undefined;
  /** A few rows round the centre and no header, for a message that must fit a phone with its buttons. */
  readonly strip?: boolean | undefined;
  /** A game of hundreds: the whole town, with `zoom` its liveliest corner, or with `centre` and `strip` one player's close-up. */
  readonly crowd?: boolean | undefined;
}

/** Which cells are shown, and where. */
export class Camera {
  readonly columns: number;
  readonly rows: number;
  /** The board's coordinates of the top left cell. */
  readonly left: number;
  readonly top: number;
  /** Pixels to a cell: a whole number, unless the board is very fine. */
  readonly cell: number;
  /** The pixels that the cells cover. */
  readonly box: Box;

  /** Fits the cells into a square of `side` pixels, at its top and centred across it. */
  constructor(
    private readonly world: World,
    { centre, zoom, strip, crowd, across: most = Infinity }: Framing & { readonly across?: number },
    x: number,
    y: number,
    side: number,
  ) {
    const shown = (cells: number): number => (zoom && cells > largestWhole(world) ? CLOSE_UP : Math.min(most, cells));
    const across = crowd ? CROWD_COLUMNS : STRIP.columns;
    this.columns = strip ? Math.min(across, world.xdim) : shown(world.xdim);
    this.rows = strip ? Math.min(STRIP.rows, world.ydim) : shown(world.ydim);
    const start = (middle: number, count: number, size: number): number =>
      world.ground.closed
        ? Math.max(0, Math.min(size - count, middle - (count >> 1)))
        : wrap(middle - (count >> 1), size);
    this.left = centre === undefined ? 0 : start(world.xOf(centre), this.columns, world.xdim);
    this.top = centre === undefined ? 0 : start(world.yOf(centre), this.rows, world.ydim);
    const exact = Math.min(LARGEST_CELL, side / (strip ? across : Math.max(this.columns, this.rows)));
    this.cell = exact >= 8 ? Math.floor(exact) : exact;
    const width = Math.max(3, Math.ceil(this.columns * this.cell));
    this.box = { x: x + ((side - width) >> 1), y, width, height: Math.max(3, Math.ceil(this.rows * this.cell)) };
  }

  column(x: number): number {
    return wrap(x - this.left, this.world.xdim);
  }

  row(y: number): number {
    return wrap(y - this.top, this.world.ydim);
  }

  shows(x: number, y: number): boolean {
    return this.column(x) < this.columns && this.row(y) < this.rows;
  }

  /** Calls back with the board's coordinates of each cell that is shown, in reading order. */
  each(visit: (x: number, y: number) => void): void {
    const { xdim, ydim } = this.world;
    for (let row = 0; row < this.rows; row++)
      for (let column = 0; column < this.columns; column++) visit((this.left + column) % xdim, (this.top + row) % ydim);
  }

  /** The corner at which something of a size is centred on a cell of the board. */
  place(x: number, y: number, size = this.cell): { x: number; y: number } {
    const inset = (this.cell - size) / 2;
    return {
      x: Math.round(this.box.x + this.column(x) * this.cell + inset),
      y: Math.round(this.box.y + this.row(y) * this.cell + inset),
    };
  }
}

/** The shortest way between two cells, walls aside. */
export function offsetBetween({ xdim, ydim, ground }: World, from: Point, to: Point): Offset {
  const shortest = (way: number, size: number): number =>
    ground.closed ? way : wrap(way + (size >> 1), size) - (size >> 1);
  return { dx: shortest(to.x - from.x, xdim), dy: shortest(to.y - from.y, ydim) };
}
