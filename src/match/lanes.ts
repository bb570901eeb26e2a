/** Thrown when too much work is already waiting. */
export class Overloaded extends Error {
  override readonly name = 'Overloaded';
}

const MOST_WAITING = 200;

/** Runs work one piece at a time for each key, and side by side for different keys. */
export class Lanes {
  private readonly lanes = new Map<string, { tail: Promise<unknown>; length: number }>();

  async run<Result>(key: string, work: () => Result | Promise<Result>): Promise<Result> {
    const lane = this.lanes.get(key) ?? { tail: Promise.resolve(), length: 0 };
    if (lane.length >= MOST_WAITING) throw new Overloaded();
    this.lanes.set(key, lane);
    lane.length++;
    const result = lane.tail.then(work).finally(() => {
      if (--lane.length === 0) this.lanes.delete(key);
    });
    lane.tail = result.catch(() => undefined);
    return result;
  }

  get busy(): boolean {
    return this.lanes.size > 0;
  }
}
