import type { Trial } from './trial.js';

const FIRST_ROOM = 64;

/** The distinct states of a trial, numbered as they are found. It is a hash table in two flat arrays. */
export class States {
  count = 0;
  private words: Int32Array;
  /** A state's number plus one, at or after its hash. It is at most half full. */
  private slots = new Int32Array(2 * FIRST_ROOM);

  constructor(private readonly trial: Trial) {
    this.words = new Int32Array(trial.width);
  }

  /** The number of the state that the trial is in. A new one gets the next number. */
  add(): number {
    const { width } = this.trial;
    const start = this.count * width;
    if (start === this.words.length) this.growWords();
    if (2 * this.count === this.slots.length) this.growSlots();
    this.trial.save(this.words, start);
    const slot = this.slotOf(start);
    this.slots[slot] ||= ++this.count;
    return (this.slots[slot] ?? 0) - 1;
  }

  restore(state: number, moves: number): void {
    this.trial.restore(this.words, state * this.trial.width, moves);
  }

  /** The slot that holds the state at `start`, or else the empty one where it belongs. */
  private slotOf(start: number): number {
    const { words, slots } = this;
    const { width } = this.trial;
    let hash = 0;
    for (let word = 0; word < width; word++) {
      hash = Math.imul(hash ^ (words[start + word] ?? 0), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (; ; hash++) {
      const slot = hash & (slots.length - 1);
      const other = ((slots[slot] ?? 0) - 1) * width;
      if (other < 0) return slot;
      let same = 0;
      while (same < width && words[other + same] === words[start + same]) same++;
      if (same === width) return slot;
    }
  }

  private growWords(): void {
    const words = new Int32Array(2 * this.words.length);
    words.set(this.words);
    this.words = words;
  }

  private growSlots(): void {
    this.slots = new Int32Array(2 * this.slots.length);
    for (let state = 0; state < this.count; state++) this.slots[this.slotOf(state * this.trial.width)] = state + 1;
  }
}
