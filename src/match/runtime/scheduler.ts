import { wake, wakeTime } from '../alarms.js';
import { type JobName, PRIORITIES, type Task, UNATTENDED } from '../due.js';
import type { Match } from '../match.js';
import { type MatchStores, StoreUnavailable } from '../ports.js';
import { BackgroundWork } from './background-work.js';
import type { Clock } from './clock.js';
import { KeyedQueue } from './keyed-queue.js';
import { loopTurn } from './loop-queue.js';
import type { Matches } from './matches.js';

/** The longest sleep. It bounds how late a change by another process is seen, and how well downtime is known. */
const HEARTBEAT = 10_000;
const RETRY_AFTER = 5000;
const MOST_AT_ONCE = 16;
/** The system's clock may drift by this much between two looks at it. More is a jump. */
const JUMP = 2000;

export interface SchedulerOptions {
  readonly matches: Matches;
  readonly store: Pick<MatchStores, 'due' | 'outages'>;
  readonly clock: Clock;
  /** Each leaves its task done or due at another time. A task that is left as it was is tried again later. */
  readonly jobs: Readonly<Record<Exclude<JobName, 'alarm'>, (task: Task) => Promise<unknown>>>;
  /** Called with each match that an alarm changed, once it is saved. */
  readonly onChange: (match: Match) => void;
  /** Housekeeping, called about once a heartbeat. */
  readonly onHeartbeat: () => Promise<void>;
  readonly onError: (error: unknown) => void;
}

/** The work of one priority. It has places of its own, so that it never waits for work of another. */
interface Lane {
  readonly priority: number;
  readonly running: Set<string>;
  /** Tasks as they were when they were last taken up, and when they may be again. */
  readonly tried: Map<string, number>;
  timer?: { readonly at: number; readonly cancel: () => void } | undefined;
}

/** Serves all due work. */
export class Scheduler {
  private readonly lanes: Lane[] = Array.from({ length: UNATTENDED + 1 }, (_, priority) => ({
    priority,
    running: new Set(),
    tried: new Map(),
  }));
  /** Looks at a lane go one at a time, and so do notes of time on and off. */
  private readonly queue = new KeyedQueue();
  private readonly background: BackgroundWork;
  private state: 'stopped' | 'starting' | 'running' = 'stopped';
  private cancelBeat: (() => void) | undefined;
  private cannotSave = false;
  /** The system's time less the elapsed time, which changes only when the system's clock is set. */
  private offset = 0;

  constructor(private readonly options: SchedulerOptions) {
    this.background = new BackgroundWork((error) => {
      if (error instanceof StoreUnavailable) this.stall();
      options.onError(error);
    });
    options.store.due.listeners.add((priority, at) => this.ringBy(priority, at));
    options.matches.listeners.add((_, { wakeAt, unattended }) =>
      this.ringBy(unattended ? UNATTENDED : PRIORITIES.alarm, wakeAt ?? Infinity),
    );
  }

  get tasksInHand(): number {
    return this.background.running;
  }

  /** The store has failed, and has not taken a write since. */
  get stalled(): boolean {
    return this.cannotSave;
  }

  /** Starts the clocks, after crediting the time since they last ran. */
  start(wait = 0): void {
    if (this.state !== 'stopped') return;
    const { store, clock } = this.options;
    const credit = async (): Promise<void> => {
      if (this.state !== 'starting') return;
      await store.outages.note(clock.now()).catch((error: unknown) => {
        this.stall();
        throw error;
      });
      if (this.state !== 'starting') return;
      [this.state, this.cannotSave, this.offset] = ['running', false, clock.now() - clock.elapsed()];
      this.beat();
    };
    this.state = 'starting';
    this.cancelBeat = clock.at(
      clock.now() + wait,
      () => void this.background.run(() => this.queue.run('time', credit)),
    );
  }

  /** Stops the clocks, because nobody's press could arrive or be saved. */
  stop(): void {
    if (this.state === 'running') this.markAlive();
    this.state = 'stopped';
    this.cancelBeat?.();
    for (const lane of this.lanes) lane.timer = void lane.timer?.cancel();
  }

  /** Stops the clocks until the store takes writes again, and then gives that time back. */
  stall(): void {
    this.cannotSave = true;
    if (this.state === 'stopped') return;
    this.stop();
    this.start(RETRY_AFTER);
  }

  /** Looks for work that some other change has made due. */
  lookNow(): void {
    for (const { priority } of this.lanes) this.ringBy(priority, 0);
  }

  private markAlive(): void {
    const { store, clock } = this.options;
    const at = clock.elapsed() + this.offset;
    void this.background.run(() => this.queue.run('time', () => store.outages.markAlive(at)));
  }

  private beat(): void {
    const { clock, onHeartbeat } = this.options;
    if (this.hasJumped()) return;
    this.cancelBeat = clock.at(clock.now() + HEARTBEAT, () => this.beat());
    this.markAlive();
    this.lookNow();
    void this.background.run(onHeartbeat);
  }

  /** To the matches, a jump of the system's clock is like having been off. */
  private hasJumped(): boolean {
    const { clock } = this.options;
    const offset = clock.now() - clock.elapsed();
    const jumped = Math.abs(offset - this.offset) > JUMP;
    if (jumped) {
      this.stop();
      this.start();
    }
    this.offset = offset;
    return jumped;
  }

  private ringBy(priority: number, at: number): void {
    const { clock } = this.options;
    const lane = this.lanes[priority];
    if (!lane || this.state !== 'running' || at >= (lane.timer?.at ?? Infinity) || at > clock.now() + HEARTBEAT) return;
    const ring = (): void => {
      lane.timer = undefined;
      if (!this.hasJumped()) void this.background.run(() => this.queue.runNewest(`${priority}`, () => this.look(lane)));
    };
    lane.timer?.cancel();
    lane.timer = { at, cancel: clock.at(at, ring) };
  }

  private async look({ priority, running, tried }: Lane): Promise<void> {
    const { store, clock } = this.options;
    const began = clock.now();
    const tasks = await store.due.soonest(priority, tried.size + MOST_AT_ONCE + 1);
    const waits = new Map(tried);
    tried.clear();
    for (const task of tasks) {
      const version = `${task.id} ${task.wanted} ${task.at}`;
      const wait = waits.get(version);
      const at = wait ?? task.at ?? Infinity;
      if (wait) tried.set(version, wait);
      if (at > began) this.ringBy(priority, at);
      if (at > began || running.has(task.id) || running.size >= MOST_AT_ONCE || this.state !== 'running') continue;
      tried.set(version, began + RETRY_AFTER);
      running.add(task.id);
      void this.background.run(async () => {
        await this.serve(task, priority).finally(() => {
          running.delete(task.id);
          this.ringBy(priority, 0);
        });
      });
    }
  }

  private async serve(task: Task, priority: number): Promise<void> {
    const { matches, store, jobs, onChange } = this.options;
    const { job } = task;
    const step = priority === PRIORITIES.alarm ? 'deadline' : 'bulk';
    if (job !== 'alarm') return void (await loopTurn(step).then(() => jobs[job](task)));
    const { match, refused } = await matches.change({ id: task.id }, wake, step);
    if (refused) await store.due.done({ ...task, next: match && wakeTime(match) });
    else onChange(match);
  }
}
