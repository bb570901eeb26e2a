import { FULL_COVER, type Palette } from './palette.js';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A picture as palette indices, row by row. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  readonly palette: Palette;
  readonly pixels: Uint8Array;
}

/** Something that can be put on a frame. */
export interface Graphic {
  readonly width: number;
  readonly height: number;
  /** Paints the pixels within `visible`, with the graphic's own corner at (x, y). */
  paint(frame: Frame, x: number, y: number, visible: Box): void;
}

/** A rectangle of one colour. */
export function block(width: number, height: number, ink: number): Graphic {
  return {
    width,
    height,
    paint({ pixels, width: stride }, _x, _y, visible) {
      for (let row = visible.y; row < visible.y + visible.height; row++) {
        pixels.fill(ink, row * stride + visible.x, row * stride + visible.x + visible.width);
      }
    },
  };
}

/** A grid of flat squares. */
export function tiles(
  columns: number,
  rows: number,
  size: number,
  inkAt: (column: number, row: number) => number,
): Graphic {
  return {
    width: columns * size,
    height: rows * size,
    paint({ pixels, width: stride }, x, y, visible) {
      const line = new Uint8Array(columns * size);
      const shown = line.subarray(visible.x - x, visible.x - x + visible.width);
      for (let row = visible.y; row < visible.y + visible.height; row++) {
        if (row === visible.y || (row - y) % size === 0) {
          const tileRow = Math.floor((row - y) / size);
          for (let column = 0; column < columns; column++)
            line.fill(inkAt(column, tileRow), column * size, (column + 1) * size);
        }
        pixels.set(shown, row * stride + visible.x);
      }
    },
  };
}

/** Any shape: for each pixel, a colour and how much of the pixel it covers. */
export class Stamp implements Graphic {
  constructor(
    readonly width: number,
    readonly height: number,
    private readonly inks: Uint8Array,
    private readonly covers: Uint8Array,
  ) {}

  paint({ pixels, palette, width: stride }: Frame, x: number, y: number, visible: Box): void {
    const { inks, covers } = this;
    for (let row = visible.y; row < visible.y + visible.height; row++) {
      let source = (row - y) * this.width + visible.x - x;
      let target = row * stride + visible.x;
      for (const end = source + visible.width; source < end; source++, target++) {
        const cover = covers[source] ?? 0;
        if (cover === 0) continue;
        const ink = inks[source] ?? 0;
        pixels[target] = cover === FULL_COVER ? ink : palette.mix(pixels[target] ?? 0, ink, cover);
      }
    }
  }
}

/** Graphics side by side, each at its own distance from the left. */
export function row(width: number, height: number, parts: readonly { graphic: Graphic; x: number }[]): Graphic {
  return {
    width,
    height,
    paint(frame, x, y, visible) {
      for (const part of parts) paintWithin(frame, part.graphic, x + part.x, y, visible);
    },
  };
}

export function paintWithin(frame: Frame, graphic: Graphic, x: number, y: number, clip: Box): void {
  const left = Math.max(x, clip.x, 0);
  const top = Math.max(y, clip.y, 0);
  const width = Math.min(x + graphic.width, clip.x + clip.width, frame.width) - left;
  const height = Math.min(y + graphic.height, clip.y + clip.height, frame.height) - top;
  if (width > 0 && height > 0) graphic.paint(frame, x, y, { x: left, y: top, width, height });
}
