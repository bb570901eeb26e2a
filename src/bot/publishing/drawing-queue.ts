import type { Clock } from '../../match/runtime/clock.js';

/** A round of the event loop that takes this many milliseconds is followed by a rest of twice its length. */
const SLOW_ROUND = { from: 15, longest: 100 };

type Kind = 'asked' | 'unasked';

/**
 * Lets one picture be drawn in each round of the event loop, and rests after a slow one. However many are wanted,
 * presses are then still read, saved and acknowledged in between.
 */
export class DrawingQueue {
  private readonly waiting: Record<Kind, Map<string, (() => void)[]>> = { asked: new Map(), unasked: new Map() };
  private serving = false;

  /** Without a clock it never rests. */
  constructor(private readonly clock?: Clock) {}

  /** Settles when the caller may draw. A picture that somebody has pressed for goes first, and owners take turns. */
  turn(kind: Kind, owner = ''): Promise<void> {
    if (!this.serving) setImmediate(() => this.serve());
    this.serving = true;
    const own = this.waiting[kind].get(owner) ?? [];
    this.waiting[kind].set(owner, own);
    return new Promise((resolve) => own.push(resolve));
  }

  private serve(): void {
    const next = this.take('asked') ?? this.take('unasked');
    this.serving = next !== undefined;
    if (!next) return;
    const began = this.clock?.elapsed() ?? 0;
    next();
    setImmediate(() => {
      const took = (this.clock?.elapsed() ?? 0) - began;
      if (took < SLOW_ROUND.from) this.serve();
      else setTimeout(() => this.serve(), 2 * Math.min(took, SLOW_ROUND.longest));
    });
  }

  private take(kind: Kind): (() => void) | undefined {
    const owners = this.waiting[kind];
    for (const [owner, [next, ...others]] of owners) {
      owners.delete(owner);
      if (others.length > 0) owners.set(owner, others);
      return next;
    }
    return undefined;
  }
}
