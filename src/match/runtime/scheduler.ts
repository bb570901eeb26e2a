import { creditDowntime, type Showing, wake, wakeTime } from '../commands/alarms.js';
import type { Match } from '../match.js';
import { type ScheduleStore, StoreUnavailable } from '../ports.js';
import { BackgroundWork } from './background-work.js';
import type { Clock } from './clock.js';
import type { Matches } from './matches.js';

/** The longest sleep. It bounds how late a change by another process is seen, and how well downtime is known. */
const HEARTBEAT = 10_000;
const RETRY_AFTER = 5000;
const MOST_AT_ONCE = 16;
/** The system's clock may drift by this much between two looks at it. More is a jump. */
const JUMP = 2000;

export interface SchedulerOptions {
  readonly matches: Matches;
  readonly schedule: ScheduleStore;
  readonly clock: Clock;
  readonly showingOf: (id: string) => Promise<Showing>;
  /** Called with each match that a timer changed, once it is saved. */
  readonly onChange: (match: Match) => void;
  /** Housekeeping, called about once a heartbeat. */
  readonly onHeartbeat: () => Promise<void>;
  readonly onError: (error: unknown) => void;
}

interface Run {
  state: 'crediting' | 'running';
  /** The matches that have yet to be given their time back, the next one last. */
  owed?: { id: string; at: number }[];
}

/** Serves every deadline, reminder and automatic turn from one timer. */
export class Scheduler {
  private readonly waking = new Set<string>();
  private readonly retryAt = new Map<string, number>();
  private readonly background: BackgroundWork;
  private alarm: { at: number; cancel: () => void } | undefined;
  /** Each start has its own, so that one which was stopped while crediting does not go on to run. */
  private run: Run | undefined;
  private stopped: Promise<void> = Promise.resolve();
  private nextBeat = 0;
  private cannotSave = false;
  /** How often the timer has rung since the present look at the schedule began. */
  private rings = 0;
  /** The system's time less the elapsed time, which changes only when the system's clock is set. */
  private offset = 0;

  constructor(private readonly options: SchedulerOptions) {
    this.background = new BackgroundWork((error) => this.report(error));
    options.matches.listeners.add((match) => {
      this.retryAt.delete(match.id);
      this.ringBy(wakeTime(match) ?? Infinity);
    });
  }

  get busy(): boolean {
    return this.background.busy;
  }

  /** The store has failed, and has not taken a write since. */
  get stalled(): boolean {
    return this.cannotSave;
  }

  /** Stops the clocks until the store takes writes again, and then gives that time back. */
  stall(): void {
    this.cannotSave = true;
    if (!this.running) return;
    this.stop();
    this.start(RETRY_AFTER);
  }

  private report(error: unknown): void {
    if (error instanceof StoreUnavailable) this.stall();
    this.options.onError(error);
  }

  /** Starts the clocks, after giving every match back the time since they last ran. */
  start(wait = 0): void {
    if (this.run) return;
    const { clock } = this.options;
    const run: Run = { state: 'crediting' };
    this.run = run;
    this.offset = clock.now() - clock.elapsed();
    this.creditAfter(wait, run);
  }

  private creditAfter(wait: number, run: Run): void {
    const { clock } = this.options;
    const credit = (): void => void this.background.run(() => this.credit(run));
    if (wait === 0) credit();
    else this.alarm = { at: clock.now() + wait, cancel: clock.at(clock.now() + wait, credit) };
  }

  /** Stops the clocks, because nobody's press could arrive. */
  stop(): void {
    const { schedule, clock } = this.options;
    if (this.running) this.stopped = this.background.run(() => schedule.markAlive(clock.elapsed() + this.offset));
    this.run = undefined;
    this.alarm?.cancel();
    this.alarm = undefined;
  }

  private get running(): boolean {
    return this.run?.state === 'running';
  }

  /** No clock may run before all are credited, so while the store can't be used this waits and goes on later. */
  private async credit(run: Run): Promise<void> {
    const { matches, schedule, clock, onChange, onError } = this.options;
    await this.stopped;
    try {
      await schedule.noteOutage(clock.now());
      run.owed ??= (await schedule.lastAlive()).reverse();
      for (let next = run.owed.at(-1); next && this.run === run; next = run.owed.at(-1)) {
        const result = await matches.changeInBulk(next.id, creditDowntime(next.at)).catch((error: unknown) => {
          if (error instanceof StoreUnavailable) throw error;
          onError(error);
        });
        if (result && !result.refused) onChange(result.match);
        run.owed.pop();
      }
    } catch (error) {
      if (this.run === run) this.creditAfter(RETRY_AFTER, run);
      throw error;
    }
    if (this.run !== run) return;
    run.state = 'running';
    this.cannotSave = false;
    this.alarm = undefined;
    this.nextBeat = 0;
    this.ringBy(clock.now());
  }

  private ringBy(at: number): void {
    if (!this.running || at >= (this.alarm?.at ?? Infinity)) return;
    this.alarm?.cancel();
    this.alarm = { at, cancel: this.options.clock.at(at, () => this.ring()) };
  }

  private ring(): void {
    const { schedule, clock, onHeartbeat } = this.options;
    const now = clock.now();
    this.alarm = undefined;
    if (Math.abs(now - clock.elapsed() - this.offset) > JUMP) {
      // To the matches, a jump is like having been off.
      this.stop();
      this.start();
      return;
    }
    this.offset = now - clock.elapsed();
    if (now >= this.nextBeat) {
      this.nextBeat = now + HEARTBEAT;
      void this.background.run(() => schedule.markAlive(now));
      void this.background.run(onHeartbeat);
    }
    this.ringBy(this.nextBeat);
    this.rings++;
    if (this.rings === 1) void this.background.run(() => this.look());
  }

  /** Wakes what is due. However often the timer rings meanwhile, one more look follows. */
  private async look(): Promise<void> {
    const { schedule, clock } = this.options;
    const now = clock.now();
    for (const [id, at] of this.retryAt) if (at <= now) this.retryAt.delete(id);
    // Their rows may be read just before they are saved.
    const underWay = new Set(this.waking);
    try {
      for (const { id, at } of await schedule.wakes(this.retryAt.size + MOST_AT_ONCE + 1)) {
        const due = Math.max(at, this.retryAt.get(id) ?? at);
        if (due > now) this.ringBy(due);
        else if (this.running && !underWay.has(id) && this.waking.size < MOST_AT_ONCE)
          void this.background.run(() => this.wakeUp(id));
      }
    } finally {
      if (this.rings > 1) this.ringBy(clock.now());
      this.rings = 0;
    }
  }

  private async wakeUp(id: string): Promise<void> {
    const { matches, clock, showingOf, onChange } = this.options;
    this.waking.add(id);
    const result = await showingOf(id)
      .then((showing) => matches.changeInBulk(id, wake(showing)))
      .catch((error: unknown) => void this.report(error));
    this.waking.delete(id);
    if (result && !result.refused) onChange(result.match);
    // A row that says it is due when its match is not must not be polled in a tight loop.
    else
      this.retryAt.set(id, Math.min((result?.match && wakeTime(result.match)) ?? Infinity, clock.now() + RETRY_AFTER));
    this.ringBy(clock.now());
  }
}
