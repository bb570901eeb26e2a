/** Thrown when saved bytes do not describe a game. */
export class DamagedSave extends Error {
  override readonly name = 'DamagedSave';
}

/** Packs whole numbers of 0 or more at seven bits a byte. Two packed lists can be joined end to end. */
export function pack(numbers: readonly number[]): Uint8Array {
  // The largest whole number takes eight bytes.
  const bytes = new Uint8Array(8 * numbers.length);
  let length = 0;
  for (let place = 0; place < numbers.length; place++) {
    let rest = numbers[place] ?? 0;
    for (; rest >= 128; rest = Math.floor(rest / 128)) bytes[length++] = (rest & 127) | 128;
    bytes[length++] = rest;
  }
  return bytes.slice(0, length);
}

/** Reads what `pack` wrote, one checked number at a time. */
export class Unpacker {
  private position = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get done(): boolean {
    return this.position >= this.bytes.length;
  }

  /** The next number, which must be below `bound`. */
  next(bound = Number.MAX_SAFE_INTEGER + 1): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.position++];
      if (byte === undefined) throw new DamagedSave('The saved data ends too soon.');
      value += (byte & 127) * scale;
      if (byte < 128) break;
    }
    if (!(value < bound)) throw new DamagedSave('The saved data holds a number out of range.');
    return value;
  }
}
