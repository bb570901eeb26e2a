import { SECOND } from '../../match/durations.js';
import type { Clock } from '../../match/runtime/clock.js';

/** Requests that nobody has pressed for, the most urgent first, and how much of the budget each sort may take. */
const SHARES = { board: 1, post: 0.25, ping: 0.25, frame: 0.5 };

export type Purpose = keyof typeof SHARES;

/** The bot's requests in each second. Whatever is beyond them waits here, before it is drawn. */
export class Budget {
  private readonly lines = new Map(
    Object.entries(SHARES).map(([purpose, share]) => [purpose, { share, spent: 0, waiting: [] as (() => void)[] }]),
  );
  private second = 0;
  private cancelTimer: (() => void) | undefined;

  constructor(
    private readonly perSecond: number,
    private readonly clock: Clock,
    /** While this is false, only boards that wait for a player go. */
    private readonly allowsOptional: () => boolean,
  ) {}

  get waiting(): number {
    return [...this.lines.values()].reduce((sum, { waiting }) => sum + waiting.length, 0);
  }

  take(purpose: Purpose): Promise<void> {
    return new Promise((resolve) => {
      this.lines.get(purpose)?.waiting.push(resolve);
      this.serve();
    });
  }

  /** What is still waiting never goes. It is due in the store, for the next process. */
  close(): void {
    this.cancelTimer?.();
    this.cancelTimer = () => undefined;
  }

  private serve(): void {
    const { clock, perSecond } = this;
    const lines = [...this.lines.values()];
    const second = Math.floor(clock.elapsed() / SECOND);
    if (second !== this.second) for (const line of lines) line.spent = 0;
    this.second = second;
    let left = perSecond - lines.reduce((sum, { spent }) => sum + spent, 0);
    for (const line of this.allowsOptional() ? lines : lines.slice(0, 1))
      for (; left > 0 && line.spent < line.share * perSecond && line.waiting.length > 0; left--, line.spent++)
        line.waiting.shift()?.();
    if (this.cancelTimer || this.waiting === 0) return;
    this.cancelTimer = clock.at(clock.now() + SECOND - (clock.elapsed() % SECOND), () => {
      this.cancelTimer = undefined;
      this.serve();
    });
  }
}
