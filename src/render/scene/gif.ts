import { createRequire } from 'node:module';
import type { TimedFrame } from './scene.js';

interface Encoder {
  writeFrame(pixels: Uint8Array, width: number, height: number, options: object): void;
  finish(): void;
  bytes(): Uint8Array;
  bytesView(): Uint8Array;
}

// gifenc has no types, and loaders disagree about its default export.
const gifenc: { GIFEncoder(): Encoder } = createRequire(import.meta.url)('gifenc');

const KEEP_PREVIOUS_FRAME = 1;

/** A looping GIF of frames that share a size and a palette, or `undefined` as soon as it outgrows `mostBytes`. */
export function encodeGif(frames: Iterable<TimedFrame>, mostBytes: number): Uint8Array | undefined {
  const encoder = gifenc.GIFEncoder();
  let previous: Uint8Array | undefined;
  for (const { frame, milliseconds } of frames) {
    const { pixels, width, height, palette } = frame;
    // The transparent index must lie inside the colour table, or strict decoders show it as a colour.
    const clear = palette.colours.length;
    encoder.writeFrame(previous ? changes(previous, pixels, clear) : pixels, width, height, {
      palette: previous ? undefined : [...palette.colours, [0, 0, 0]],
      colorDepth: Math.max(2, Math.ceil(Math.log2(clear + 1))),
      delay: milliseconds,
      transparent: previous !== undefined,
      transparentIndex: clear,
      dispose: KEEP_PREVIOUS_FRAME,
    });
    if (encoder.bytesView().length >= mostBytes) return undefined;
    previous = pixels;
  }
  encoder.finish();
  return encoder.bytes();
}

/** Leaves unchanged pixels transparent, which compresses to almost nothing. */
function changes(previous: Uint8Array, pixels: Uint8Array, clear: number): Uint8Array {
  const changed = new Uint8Array(pixels.length).fill(clear);
  for (let index = 0; index < pixels.length; index++) {
    if (pixels[index] !== previous[index]) changed[index] = pixels[index] ?? 0;
  }
  return changed;
}
