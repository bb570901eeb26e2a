import { SECOND } from '../../match/durations.js';
import type { Clock } from '../../match/runtime/clock.js';

/** Allows so many of something in each second. */
export class PerSecond {
  private second = 0;
  private taken = 0;

  constructor(
    private readonly most: number,
    private readonly clock: Clock,
  ) {}

  take(): boolean {
    const second = Math.floor(this.clock.elapsed() / SECOND);
    if (second !== this.second) [this.second, this.taken] = [second, 0];
    return ++this.taken <= this.most;
  }
}
