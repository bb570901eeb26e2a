// A program as a side's AI. Its mistakes cost it moves, and never cost the run anything but a little time.
import { type Direction, STAY } from '../game/direction.js';
import type { World } from '../game/world.js';
import { Child, type Launch } from './child.js';
import { answerIn, questionFor } from './protocol.js';

export type Cause = 'malformed' | 'extra' | 'late' | 'unflushed' | 'ended' | 'slow' | 'build';

export interface Fault {
  readonly cause: Cause;
  readonly question: string;
  /** What it wrote, or how it ended. */
  readonly detail: string;
  readonly stderr: string;
}

export interface Limits {
  /** Milliseconds for an answer. A process's first answer gets `START_UP` more. */
  readonly answer: number;
  /** Milliseconds for all answers together. */
  readonly total?: number;
}

export const START_UP = 10_000;
const STARTS = 4;
/** After a process's first line or a bad one, more may be on its way, which must not answer the next question. */
const GRACE = { milliseconds: 100, times: 20 };

export class Program {
  /** How many moves it has lost. */
  faults = 0;
  firstFault: Fault | undefined;
  private child: Child | undefined;
  private startsLeft = STARTS;
  private spent = 0;

  /** With a fault in place of a way to start it, it stays for the whole run. */
  constructor(
    private readonly source: Launch | Fault,
    private readonly limits: Limits,
  ) {
    if ('cause' in source) this.firstFault = source;
  }

  async choose(world: World, id: number): Promise<Direction> {
    const { source } = this;
    const runs = 'argv' in source && (this.child || this.startsLeft > 0);
    const direction = runs ? await this.ask(source, questionFor(world, id)) : undefined;
    if (!direction) this.faults++;
    return direction ?? STAY;
  }

  /** The end of what its present process has written on stderr. */
  get stderr(): string {
    return this.child?.stderr ?? '';
  }

  close(): void {
    this.child?.kill();
    this.child = undefined;
  }

  private async ask(launch: Launch, question: string): Promise<Direction | undefined> {
    const { answer, total = Infinity } = this.limits;
    const fresh = this.child === undefined;
    if (fresh) this.startsLeft--;
    const child = this.child ?? new Child(launch);
    this.child = child;
    const fail = (cause: Cause, detail: string): undefined => {
      this.firstFault ??= { cause, question, detail, stderr: child.stderr };
      if (cause === 'unflushed' || cause === 'slow') this.startsLeft = 0;
      if (cause !== 'malformed') this.close();
      return undefined;
    };
    if (this.spent > total) return fail('slow', '');
    if (child.unread.trim()) return fail('extra', child.unread);

    const before = performance.now();
    child.write(question);
    await child.until(() => /\S.*\n/s.test(child.unread) || child.floods, answer + (fresh ? START_UP : 0));
    if (!fresh) this.spent += performance.now() - before;
    child.unread = child.unread.trimStart();
    const line = child.takeLine();
    if (line === undefined) {
      if (child.floods) return fail('extra', child.unread);
      if (child.ending !== undefined) return fail('ended', child.ending);
      return fail(fresh && (await isHoldingBack(child)) ? 'unflushed' : 'late', '');
    }
    const direction = answerIn(line);
    if (fresh || (!direction && this.faults < GRACE.times))
      await child.until(() => child.unread.trim() !== '', GRACE.milliseconds);
    // A greeting may come before the first answer.
    const greeted = fresh && !direction && answerIn(child.unread.trimEnd().split('\n').at(-1) ?? '');
    if (greeted && !child.floods) {
      child.unread = '';
      return greeted;
    }
    if (child.unread.trim()) return fail('extra', `${line}\n${child.unread}`);
    return direction ?? fail('malformed', line);
  }
}

/** Output that is stuck in a buffer, or lacks its newline, comes out when the program ends. */
async function isHoldingBack(child: Child): Promise<boolean> {
  child.endInput();
  await child.until(() => child.unread !== '', 1000);
  return child.unread !== '';
}
