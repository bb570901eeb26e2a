import { crc32, deflateSync } from 'node:zlib';
import type { Scene } from './scene.js';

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

// Every picture is made in the same memory. A megabyte of garbage for each press would swell the process.
let scratch = Buffer.alloc(0);

function blank(length: number): Buffer {
  if (scratch.length < length) scratch = Buffer.alloc(length);
  return scratch.subarray(0, length).fill(0);
}

/** A scene's last frame as an indexed PNG. General encoders take ten times as long, mostly to find a palette. */
export function encodePng(scene: Scene): Buffer {
  const { width, height, palette } = scene;
  const memory = blank((2 * width + 1) * height);
  const { pixels } = scene.frame(1, 1, memory.subarray(0, width * height));
  // Each row starts with a zero, for "no filter": on flat colours the filters gain nothing.
  const rows = memory.subarray(width * height);
  for (let y = 0; y < height; y++) rows.set(pixels.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, ...INDEXED_8_BIT]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    chunk('PLTE', Uint8Array.from(palette.colours.flat())),
    chunk('IDAT', deflateSync(rows, { level: 3 })),
    chunk('IEND', new Uint8Array()),
  ]);
}
