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

const TRANSPARENT = 255;
const KEEP_PREVIOUS_FRAME = 1;

/** A looping GIF of frames that share a size and a palette, or `undefined` as soon as it outgrows `mostBytes`. */
export function encodeGif(frames: Iterable<TimedFrame>, mostBytes: number): Uint8Array | undefined {
  const encoder = gifenc.GIFEncoder();
  let previous: Uint8Array | undefined;
  for (const { frame, milliseconds } of frames) {
    const { pixels, width, height, palette } = frame;
    encoder.writeFrame(previous ? changes(previous, pixels) : pixels, width, height, {
      palette: previous ? undefined : palette.colours,
      delay: milliseconds,
      transparent: previous !== undefined,
      transparentIndex: TRANSPARENT,
      dispose: KEEP_PREVIOUS_FRAME,
    });
    if (encoder.bytesView().length >= mostBytes) return undefined;
    previous = pixels;
  }
  encoder.finish();
  return encoder.bytes();
}

/** Leaves unchanged pixels transparent, which compresses to almost nothing. */
function changes(previous: Uint8Array, pixels: Uint8Array): Uint8Array {
  const changed = new Uint8Array(pixels.length).fill(TRANSPARENT);
  for (let index = 0; index < pixels.length; index++) {
    if (pixels[index] !== previous[index]) changed[index] = pixels[index] ?? 0;
  }
  return changed;
}
