import { closeSync, openSync, readSync } from 'node:fs';

/** A file's first bytes. It reads no more than that, even from a pipe or a device that never ends. */
export function readStart(file: string, most: number): Buffer {
  const bytes = Buffer.alloc(most);
  let length = 0;
  const descriptor = openSync(file, 'r');
  try {
    for (let read = 1; read > 0 && length < most; length += read)
      read = readSync(descriptor, bytes, length, most - length, null);
  } finally {
    closeSync(descriptor);
  }
  return bytes.subarray(0, length);
}
