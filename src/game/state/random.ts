const TWO_32 = 2 ** 32;

/** Scrambles 32 bits, so that near inputs give unrelated outputs. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** An unguessable seed of 48 bits. */
export function randomSeed(): number {
  const [low = 0, high = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 16) * TWO_32 + low;
}

/** The sfc32 generator. Its state can be saved, so a loaded game goes on as it would have. */
export class Random {
  private readonly words = new Int32Array(4);

  constructor(state: readonly number[]) {
    for (let word = 0; word < 4; word++) this.words[word] = state[word] ?? 0;
  }

  /** `stream` picks one of many unrelated sequences of a seed. */
  static fromSeed(seed: number, stream = 0): Random {
    const random = new Random([scramble(seed), scramble(Math.floor(seed / TWO_32)), scramble(stream), 1]);
    for (let round = 0; round < 12; round++) random.next();
    return random;
  }

  get state(): number[] {
    return Array.from(this.words, (word) => word >>> 0);
  }

  /** 32 random bits. */
  next(): number {
    const { words } = this;
    const b = words[1] ?? 0;
    const c = words[2] ?? 0;
    const counter = words[3] ?? 0;
    const result = ((words[0] ?? 0) + b + counter) | 0;
    words[0] = b ^ (b >>> 9);
    words[1] = c + (c << 3);
    words[2] = ((c << 21) | (c >>> 11)) + result;
    words[3] = counter + 1;
    return result >>> 0;
  }

  /** A whole number from 0 up to but not including `bound`. Rejecting a few draws removes all bias. */
  below(bound: number): number {
    for (;;) {
      const draw = this.next();
      const low = Math.imul(draw, bound) >>> 0;
      if (low >= bound || low >= TWO_32 % bound) return ((draw * bound - low) / TWO_32 + 0.5) | 0;
    }
  }

  shuffle(items: Int32Array): void {
    for (let last = items.length - 1; last > 0; last--) {
      const pick = this.below(last + 1);
      const held = items[last] ?? 0;
      items[last] = items[pick] ?? 0;
      items[pick] = held;
    }
  }
}
