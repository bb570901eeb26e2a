import { wrap } from '../game/state/torus.js';
import type { World } from '../game/world.js';
import type { Box } from './scene/graphic.js';

/** A board wider or taller than this is too fine to play on a phone, so a prompt shows a part of it. */
const LARGEST_WHOLE = 13;
const CLOSE_UP = 11;
const STRIP = { columns: 13, rows: 7 };
const LARGEST_CELL = 116;

export function needsZoom({ xdim, ydim }: Pick<World, 'xdim' | 'ydim'>): boolean {
  return Math.max(xdim, ydim) > LARGEST_WHOLE;
}

export interface Framing {
  /** The agent to put in the middle. Without one, the board is shown as it is numbered. */
  readonly centre?: number | undefined;
  readonly zoom?: boolean | undefined;
  /** A few rows round the centre and no header, for a message that must fit a phone with its buttons. */
  readonly strip?: boolean | undefined;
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
    { centre, zoom, strip }: Framing,
    x: number,
    y: number,
    side: number,
  ) {
    const shown = (cells: number): number => (zoom && cells > LARGEST_WHOLE ? CLOSE_UP : cells);
    this.columns = strip ? Math.min(STRIP.columns, world.xdim) : shown(world.xdim);
    this.rows = strip ? Math.min(STRIP.rows, world.ydim) : shown(world.ydim);
    this.left = centre === undefined ? 0 : wrap(world.xOf(centre) - (this.columns >> 1), world.xdim);
    this.top = centre === undefined ? 0 : wrap(world.yOf(centre) - (this.rows >> 1), world.ydim);
    const exact = Math.min(LARGEST_CELL, side / (strip ? STRIP.columns : Math.max(this.columns, this.rows)));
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

  /** The corner at which something of a size is centred on a cell of the board. */
  place(x: number, y: number, size = this.cell): { x: number; y: number } {
    const inset = (this.cell - size) / 2;
    return {
      x: Math.round(this.box.x + this.column(x) * this.cell + inset),
      y: Math.round(this.box.y + this.row(y) * this.cell + inset),
    };
  }
}
