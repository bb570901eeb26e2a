import { LRUCache } from 'lru-cache';
import { MINUTE } from '../durations.js';
import type { Clock } from './clock.js';

const KEYS_KEPT = 20_000;

/** How often something may happen in any one minute. */
export interface Rates {
  readonly person: number;
  readonly server: number;
}

/** A limit that was reached. */
export interface Exceeded {
  readonly per: keyof Rates;
  readonly most: number;
}

export class RateLimit {
  private readonly uses = new LRUCache<string, number[]>({ max: KEYS_KEPT });

  constructor(
    private readonly rates: Rates,
    private readonly clock: Clock,
  ) {}

  /** Counts one use, unless that would pass a limit. */
  take(scope: string, user: string): Exceeded | undefined {
    const now = this.clock.elapsed();
    const windows = (['person', 'server'] as const).map((per) => {
      const key = per === 'person' ? `${scope}/${user}` : scope;
      return { per, key, times: (this.uses.get(key) ?? []).filter((time) => time > now - MINUTE) };
    });
    const full = windows.find(({ per, times }) => times.length >= this.rates[per]);
    if (full) return { per: full.per, most: this.rates[full.per] };
    for (const { key, times } of windows) this.uses.set(key, [...times, now]);
    return undefined;
  }
}
