/** Thrown when too much work is already waiting. */
export class Overloaded extends Error {
  override readonly name = 'Overloaded';
}

/** A whole crowd may press at once. */
export const MOST_WAITING = 1000;

/** Runs work one piece at a time for each key, and side by side for different keys. */
export class KeyedQueue {
  private readonly queues = new Map<string, { tail: Promise<unknown>; length: number }>();
  private readonly waiting = new Map<string, Promise<void>>();

  async run<Result>(key: string, work: () => Result | Promise<Result>): Promise<Result> {
    const queue = this.queues.get(key) ?? { tail: Promise.resolve(), length: 0 };
    if (queue.length >= MOST_WAITING) throw new Overloaded();
    this.queues.set(key, queue);
    queue.length++;
    const result = queue.tail.then(work).finally(() => {
      if (--queue.length === 0) this.queues.delete(key);
    });
    queue.tail = result.catch(() => undefined);
    return result;
  }

  /** Work that looks at the newest state when it begins, so that a run which has yet to begin covers a later request. */
  runNewest(key: string, work: () => Promise<void>): Promise<void> {
    const waiting = this.waiting.get(key);
    if (waiting) return waiting;
    const begin = (): Promise<void> => {
      this.waiting.delete(key);
      return work();
    };
    const run: Promise<void> = this.run(key, begin).finally(
      () => this.waiting.get(key) === run && this.waiting.delete(key),
    );
    this.waiting.set(key, run);
    return run;
  }

  has(key: string): boolean {
    return this.queues.has(key);
  }
}
