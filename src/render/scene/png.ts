import { constants, crc32, deflateSync } from 'node:zlib';
import type { Scene } from './scene.js';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const INDEXED_8_BIT = [8, 3, 0, 0, 0];
const FILTERS = { none: 0, up: 2 };
/** Above this, slower ways to compress are worth their time. */
const LARGE = 58_000;
const HIGH_BITS = 0x80808080 | 0;

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.allocUnsafe(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4, 'latin1');
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

// Every picture is made in the same memory. A megabyte of garbage for each press would swell the process.
let scratch = new Uint8Array();

function blank(length: number): Uint8Array {
  if (scratch.length < length) scratch = new Uint8Array(length);
  return scratch.subarray(0, length).fill(0);
}

/** PNG's "up" filter, four pixels at a time. `rows` must be blank. Each starts with the number of its filter. */
function subtractRows(pixels: Uint8Array, width: number, rows: Uint8Array): void {
  const words = new Int32Array(pixels.buffer, pixels.byteOffset, pixels.length >> 2);
  const target = new DataView(rows.buffer, rows.byteOffset, rows.length);
  const across = width >> 2;
  rows.set(pixels.subarray(0, width), 1);
  for (let row = 1, from = across; from < words.length; row++) {
    rows[4 * from + row] = FILTERS.up;
    for (const end = from + across; from < end; from++) {
      const here = words[from] ?? 0;
      const above = words[from - across] ?? 0;
      // The high bits are set aside, so that no byte borrows from the next.
      if (here !== above)
        target.setInt32(
          4 * from + row + 1,
          ((here | HIGH_BITS) - (above & ~HIGH_BITS)) ^ ((here ^ ~above) & HIGH_BITS),
          true,
        );
    }
  }
}

/** A scene's last frame as an indexed PNG. General encoders take ten times as long, mostly to find a palette. */
export function encodePng(scene: Scene): Buffer {
  const { width, height, palette } = scene;
  if (width % 4 !== 0) throw new RangeError('A picture’s width must be a multiple of 4.');
  const memory = blank((2 * width + 1) * height);
  const { pixels } = scene.frame(1, 1, memory.subarray(0, width * height));
  const rows = memory.subarray(width * height);
  // Flat shapes leave long runs of zeros when each row is taken from the next, and runs are the quickest to find.
  subtractRows(pixels, width, rows);
  let data = deflateSync(rows, { strategy: constants.Z_RLE, memLevel: 9, chunkSize: 1 << 16 });
  if (data.length > LARGE) {
    // A crowd repeats itself, which only a search of the plain rows finds.
    for (let y = 0; y < height; y++) {
      rows[y * (width + 1)] = FILTERS.none;
      rows.set(pixels.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
    }
    data = deflateSync(rows, { level: 3 });
    if (data.length > LARGE) data = deflateSync(rows, { level: 7 });
  }
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, ...INDEXED_8_BIT]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    chunk('PLTE', Uint8Array.from(palette.colours.flat())),
    chunk('IDAT', data),
    chunk('IEND', new Uint8Array()),
  ]);
}
