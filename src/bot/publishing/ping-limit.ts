import { SECOND } from '../../match/durations.js';
import type { Clock } from '../../match/runtime/clock.js';
import { PerSecond } from './per-second.js';

/** Each is deleted later too, and most of Discord's 50 requests a second must be left for boards. */
const PER_SECOND = 10;

/** Keeps reminders from using up the bot's requests. Those beyond the limit wait their turn, the oldest first. */
export class PingLimit {
  private readonly waiting = new Set<string>();
  private readonly called = new Set<string>();
  private readonly posts: PerSecond;
  private timed = false;

  /** `call` has a match published again, when its turn has come. */
  constructor(
    private readonly clock: Clock,
    private readonly call: (id: string) => void,
  ) {
    this.posts = new PerSecond(PER_SECOND, clock);
  }

  /** Whether a match's reminder may be posted now. If not, it is called later. */
  allows(id: string): boolean {
    if (this.called.delete(id)) return true;
    const allowed = this.waiting.size === 0 && this.posts.take();
    if (!allowed) this.waiting.add(id);
    this.callLater();
    return allowed;
  }

  isWaiting(id: string): boolean {
    return this.waiting.has(id);
  }

  /** A match no longer needs its reminder. */
  cancel(id: string): void {
    this.waiting.delete(id);
    this.called.delete(id);
  }

  private callLater(): void {
    if (this.timed || this.waiting.size === 0) return;
    this.timed = true;
    this.clock.at(this.clock.now() + SECOND, () => {
      this.timed = false;
      for (const id of this.waiting) {
        if (!this.posts.take()) break;
        this.waiting.delete(id);
        this.called.add(id);
        this.call(id);
      }
      this.callLater();
    });
  }
}
