import { LRUCache } from 'lru-cache';

/** Whom work is done for. */
export interface Owner {
  readonly scope: string;
  /** Empty where no one person asked. */
  readonly user: string;
}

/** The most urgent first: the answer to a press, a hint or a GIF, what goes on by itself, and puzzles for later. */
const URGENCIES = ['press', 'awaited', 'automatic', 'stock'] as const;
export type Urgency = (typeof URGENCIES)[number];

export interface Ticket extends Owner {
  readonly urgency: Urgency;
  /** It ends within a moment, as a slice of a game or one picture does. Other work is long, and keeps its thread until it is done. */
  readonly sliced?: boolean;
}

interface Job extends Ticket {
  readonly begin: () => void;
}

/** Time that was used counts half as much after this many milliseconds. */
const HALF_LIFE = 60_000;

/**
 * Shares some threads. The most urgent work goes first, then that of the server which has lately used the least
 * time, and then that of the person who has. Running work can't be interrupted, so some threads are also kept free.
 */
export class FairQueue {
  private readonly waiting = new Set<Job>();
  private readonly running = new Set<Job>();
  private readonly used = new LRUCache<string, { time: number; at: number }>({ max: 10_000 });

  constructor(
    private readonly threads: number,
    private readonly now: () => number,
  ) {}

  /** How much long work of one person is waiting. */
  backlog(owner: Owner): number {
    return [...this.waiting].filter((job) => !job.sliced && personOf(job) === personOf(owner)).length;
  }

  async run<Result>(ticket: Ticket, work: () => Promise<Result>): Promise<Result> {
    const job = await new Promise<Job>((resolve) => {
      const added: Job = { ...ticket, begin: () => resolve(added) };
      this.waiting.add(added);
      this.serve();
    });
    const began = this.now();
    try {
      return await work();
    } finally {
      const at = this.now();
      for (const key of [job.scope, personOf(job)]) this.used.set(key, { time: this.usedBy(key) + at - began, at });
      this.running.delete(job);
      this.serve();
    }
  }

  private serve(): void {
    while (this.running.size < this.threads) {
      let next: Job | undefined;
      for (const job of this.waiting) if (this.mayBegin(job) && (!next || this.compare(job, next) < 0)) next = job;
      if (!next) return;
      this.waiting.delete(next);
      this.running.add(next);
      next.begin();
    }
  }

  private mayBegin(job: Job): boolean {
    const alike = [...this.running].filter(({ sliced }) => Boolean(sliced) === Boolean(job.sliced));
    if (alike.some((other) => personOf(other) === personOf(job))) return false;
    if (job.sliced) return true;
    // Long work leaves a thread for slices. Of the rest, one server leaves one, and so does what nobody waits for.
    const most = this.threads - 1;
    const leavesOne = (kind: (other: Job) => boolean): boolean => !kind(job) || alike.filter(kind).length < most - 1;
    return (
      alike.length < most &&
      leavesOne(({ scope }) => scope === job.scope) &&
      leavesOne(({ urgency }) => urgency === 'automatic' || urgency === 'stock')
    );
  }

  private compare(a: Job, b: Job): number {
    const byUse = (first: string, second: string): number =>
      first === second ? 0 : this.usedBy(first) - this.usedBy(second);
    return (
      URGENCIES.indexOf(a.urgency) - URGENCIES.indexOf(b.urgency) ||
      byUse(a.scope, b.scope) ||
      byUse(personOf(a), personOf(b))
    );
  }

  private usedBy(key: string): number {
    const used = this.used.peek(key);
    return used ? used.time * 2 ** ((used.at - this.now()) / HALF_LIFE) : 0;
  }
}

function personOf({ scope, user }: Owner): string {
  return `@${user || scope}`;
}
