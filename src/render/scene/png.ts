import { crc32, deflateSync } from 'node:zlib';
import type { Frame } from './look.js';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const INDEXED_8_BIT = [8, 3, 0, 0, 0];

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.allocUnsafe(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4, 'latin1');
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** An indexed PNG. General encoders take ten times as long, mostly to find the palette that we already have. */
export function encodePng({ width, height, palette, pixels }: Frame): Buffer {
  // Each row starts with a zero, for "no filter": on flat colours the filters gain nothing.
  const rows = Buffer.alloc((width + 1) * height);
  for (let y = 0; y < height; y++) rows.set(pixels.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, ...INDEXED_8_BIT]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    chunk('PLTE', Uint8Array.from(palette.colours.flat())),
    chunk('IDAT', deflateSync(rows, { level: 3, chunkSize: 1 << 16 })),
    chunk('IEND', new Uint8Array()),
  ]);
}
