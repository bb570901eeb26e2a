import { creditDowntime, wake, wakeTime } from '../commands/timers.js';
import type { MatchStore } from '../ports.js';
import type { Clock } from './clock.js';
import type { Matches } from './matches.js';

/** The longest sleep. It bounds how late a change by another process is seen, and how well downtime is known. */
const HEARTBEAT = 10_000;
const RETRY_AFTER = 5000;
const MOST_AT_ONCE = 16;

export interface SchedulerOptions {
  readonly matches: Matches;
  readonly store: MatchStore;
  readonly clock: Clock;
  /** Housekeeping, called about once a heartbeat. */
  readonly onHeartbeat: () => void;
  readonly onError: (error: unknown) => void;
}

/** Serves every deadline, reminder and automatic turn from one timer. */
export class Scheduler {
  private readonly waking = new Set<string>();
  private readonly retryAt = new Map<string, number>();
  private alarm: { at: number; cancel: () => void } | undefined;
  private state: 'stopped' | 'crediting' | 'running' = 'stopped';
  private nextBeat = 0;

  constructor(private readonly options: SchedulerOptions) {
    options.matches.listeners.add((match) => {
      this.retryAt.delete(match.id);
      this.ringBy(wakeTime(match) ?? Infinity);
    });
  }

  get busy(): boolean {
    return this.state === 'crediting' || this.waking.size > 0;
  }

  /** Starts the clocks, after giving every match back the time since they last ran. */
  async start(): Promise<void> {
    if (this.state !== 'stopped') return;
    const { matches, store, clock, onError } = this.options;
    this.state = 'crediting';
    for (const { id, at } of store.lastAlive()) await matches.changeInBulk(id, creditDowntime(at)).catch(onError);
    if (this.state !== 'crediting') return;
    this.state = 'running';
    this.nextBeat = 0;
    this.ringBy(clock.now());
  }

  /** Stops the clocks, because nobody's press could arrive. */
  stop(): void {
    if (this.state === 'running') this.guard(() => this.options.store.markAlive(this.options.clock.now()));
    this.state = 'stopped';
    this.alarm?.cancel();
    this.alarm = undefined;
  }

  private ringBy(at: number): void {
    if (this.state !== 'running' || at >= (this.alarm?.at ?? Infinity)) return;
    this.alarm?.cancel();
    this.alarm = { at, cancel: this.options.clock.at(at, () => this.ring()) };
  }

  private ring(): void {
    const { store, clock, onHeartbeat } = this.options;
    const now = clock.now();
    this.alarm = undefined;
    if (now >= this.nextBeat) {
      this.nextBeat = now + HEARTBEAT;
      this.guard(() => store.markAlive(now));
      this.guard(onHeartbeat);
    }
    this.ringBy(this.nextBeat);
    for (const [id, at] of this.retryAt) if (at <= now) this.retryAt.delete(id);
    this.guard(() => {
      for (const { id, at } of store.wakes(this.retryAt.size + MOST_AT_ONCE + 1)) {
        const due = Math.max(at, this.retryAt.get(id) ?? at);
        if (due > now) this.ringBy(due);
        else if (!this.waking.has(id) && this.waking.size < MOST_AT_ONCE) void this.wakeUp(id);
      }
    });
  }

  private async wakeUp(id: string): Promise<void> {
    const { matches, clock, onError } = this.options;
    this.waking.add(id);
    const outcome = await matches.change({ id }, wake).catch((error: unknown) => void onError(error));
    // A row that says it is due when its match is not must not be polled in a tight loop.
    const later = outcome?.match && wakeTime(outcome.match);
    if (!outcome || outcome.refused) this.retryAt.set(id, later ?? clock.now() + RETRY_AFTER);
    this.waking.delete(id);
    this.ringBy(clock.now());
  }

  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.options.onError(error);
    }
  }
}
