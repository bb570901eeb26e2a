/** Thrown when saved bytes do not describe a game. */
export class DamagedSave extends Error {
  override readonly name = 'DamagedSave';
}

/** Packs whole numbers of 0 or more at seven bits a byte. Two packed lists can be joined end to end. */
export class Packer {
  private buffer = new Uint8Array(512);
  private length = 0;

  get bytes(): Uint8Array {
    return this.buffer.slice(0, this.length);
  }

  add(number: number): void {
    // The largest whole number takes eight bytes.
    if (this.length + 8 > this.buffer.length) this.grow();
    let rest = number;
    for (; rest >= 128; rest = Math.floor(rest / 128)) this.buffer[this.length++] = (rest & 127) | 128;
    this.buffer[this.length++] = rest;
  }

  addAll(numbers: ArrayLike<number>): this {
    for (let place = 0; place < numbers.length; place++) this.add(numbers[place] ?? 0);
    return this;
  }

  private grow(): void {
    const larger = new Uint8Array(4 * this.buffer.length);
    larger.set(this.buffer);
    this.buffer = larger;
  }
}

/** Reads what a `Packer` wrote, one checked number at a time. */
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
