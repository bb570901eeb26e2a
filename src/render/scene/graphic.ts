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

/** A grid of flat rectangles that fills a size. `inks` are in reading order. */
export function tiles(width: number, height: number, columns: number, inks: Uint8Array): Graphic {
  const rows = inks.length / columns;
  const columnOf = new Uint16Array(width).map((_, at) => ((at + 0.5) * columns) / width);
  return {
    width,
    height,
    paint({ pixels, width: stride }, x, y, visible) {
      const line = new Uint8Array(width);
      const shown = line.subarray(visible.x - x, visible.x - x + visible.width);
      let drawn = -1;
      for (let row = visible.y; row < visible.y + visible.height; row++) {
        const tileRow = Math.floor(((row - y + 0.5) * rows) / height);
        for (let at = 0; tileRow !== drawn && at < width; at++)
          line[at] = inks[tileRow * columns + (columnOf[at] ?? 0)] ?? 0;
        drawn = tileRow;
        pixels.set(shown, row * stride + visible.x);
      }
    },
  };
}

/** A part of a frame. */
export function cutOut(source: Frame, { x: left, y: top, width, height }: Box): Graphic {
  return {
    width,
    height,
    paint({ pixels, width: stride }, x, y, visible) {
      for (let row = visible.y; row < visible.y + visible.height; row++) {
        const from = (top + row - y) * source.width + left + visible.x - x;
        pixels.set(source.pixels.subarray(from, from + visible.width), row * stride + visible.x);
      }
    },
  };
}

/** From this length, a call to `fill` is quicker than a loop. */
const LONG_RUN = 32;

/** Any shape. It is kept as runs of like pixels, since flat drawings have few of them. */
export class Stamp implements Graphic {
  /** For each run: its first column, the column after its last, and its cover × 256 + its ink. */
  private readonly runs: Uint16Array;
  private readonly rowStarts: Uint32Array;

  /** For each pixel, `inks` has a colour and `covers` how much of the pixel it covers. */
  constructor(
    readonly width: number,
    readonly height: number,
    inks: Uint8Array,
    covers: Uint8Array,
  ) {
    const runs: number[] = [];
    this.rowStarts = new Uint32Array(height + 1);
    for (let row = 0, pixel = 0; row < height; row++) {
      for (let column = 0, previous = 0; column < width; column++, pixel++) {
        const paint = covers[pixel] ? ((covers[pixel] ?? 0) << 8) | (inks[pixel] ?? 0) : 0;
        if (paint && paint === previous) runs[runs.length - 2] = column + 1;
        else if (paint) runs.push(column, column + 1, paint);
        previous = paint;
      }
      this.rowStarts[row + 1] = runs.length;
    }
    this.runs = Uint16Array.from(runs);
  }

  get bytes(): number {
    return this.runs.byteLength + this.rowStarts.byteLength;
  }

  paint({ pixels, palette, width: stride }: Frame, x: number, y: number, visible: Box): void {
    const { runs, rowStarts } = this;
    const left = visible.x - x;
    const right = left + visible.width;
    for (let row = visible.y; row < visible.y + visible.height; row++) {
      const origin = row * stride + x;
      for (let run = rowStarts[row - y] ?? 0, last = rowStarts[row - y + 1] ?? 0; run < last; run += 3) {
        let at = origin + Math.max(left, runs[run] ?? 0);
        const end = origin + Math.min(right, runs[run + 1] ?? 0);
        const paint = runs[run + 2] ?? 0;
        const ink = paint & 255;
        if (paint >> 8 < FULL_COVER) for (; at < end; at++) pixels[at] = palette.mix(pixels[at] ?? 0, ink, paint >> 8);
        else if (end - at >= LONG_RUN) pixels.fill(ink, at, end);
        else for (; at < end; at++) pixels[at] = ink;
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
