import { LRUCache } from 'lru-cache';
import type { Match } from '../match.js';
import type { Clock } from './clock.js';

/** In milliseconds. A quicker step earns no rest, and a slower one has mostly been waiting for others. */
const STEP = { light: 25, longest: 250 };
/** How much of a person's, a server's and the whole bot's time a heavy step books, for each millisecond that it took. */
const BOOKED = { person: 2, server: 1, all: 0.5 };

/** Spreads out the steps of heavy automatic games, so that the more there are, the more slowly each goes. */
export class Rests {
  private readonly bookedUntil = new LRUCache<string, number>({ max: 10_000 });

  constructor(private readonly clock: Clock) {}

  /** How long a match should rest after a step that took so long. */
  after({ scope, host }: Pick<Match, 'scope' | 'host'>, took: number): number {
    if (took < STEP.light) return 0;
    const now = this.clock.elapsed();
    const book = (key: string, factor: number): number => {
      const until = Math.max(now, this.bookedUntil.get(key) ?? now) + factor * Math.min(took, STEP.longest);
      this.bookedUntil.set(key, until);
      return until - now;
    };
    return Math.max(book(`@${host.id || scope}`, BOOKED.person), book(scope, BOOKED.server), book('', BOOKED.all));
  }
}
