/** Thrown when too much work is already waiting. */
export class Overloaded extends Error {
  override readonly name = 'Overloaded';
}

/** A whole crowd may press at once. */
const MOST_WAITING = 1000;

/** Runs work one piece at a time for each key, and side by side for different keys. */
export class KeyedQueue {
  private readonly queues = new Map<string, { tail: Promise<unknown>; length: number }>();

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

  get busy(): boolean {
    return this.queues.size > 0;
  }
}
