import { SECOND } from '../../match/durations.js';
import type { Clock } from '../../match/runtime/clock.js';

/** Each is deleted later too, and most of Discord's 50 requests a second must be left for boards. */
const PER_SECOND = 10;

/** Keeps reminders from using up the bot's requests. Those beyond the limit wait their turn, the oldest first. */
export class PingLimit {
  private readonly waiting = new Set<string>();
  private readonly called = new Set<string>();
  private sent = { second: 0, count: 0 };
  private timed = false;

  /** `call` has a match published again, when its turn has come. */
  constructor(
    private readonly clock: Clock,
    private readonly call: (id: string) => void,
  ) {}

  /** Whether a match's reminder may be posted now. If not, it is called later. */
  allows(id: string): boolean {
    const second = Math.floor(this.clock.elapsed() / SECOND);
    if (this.sent.second !== second) this.sent = { second, count: 0 };
    const allowed = this.called.delete(id) || (this.waiting.size === 0 && this.sent.count < PER_SECOND);
    if (allowed) this.sent.count++;
    else this.waiting.add(id);
    this.callLater();
    return allowed;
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
      for (const id of [...this.waiting].slice(0, PER_SECOND)) {
        this.waiting.delete(id);
        this.called.add(id);
        this.call(id);
      }
      this.callLater();
    });
  }
}
