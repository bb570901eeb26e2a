import { RateLimitError } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../match/durations.js';
import type { Clock } from '../../match/runtime/clock.js';
import { KeyedQueue } from '../../match/runtime/keyed-queue.js';

const WARY_FOR = 10 * MINUTE;

type Use = 'followUp' | 'edit';

/** A request by token met a long limit, or was not tried since one holds. */
export class TokenLimited extends Error {
  constructor(readonly wait: number) {
    super('Discord limits requests by token here.');
  }
}

/** Remembers limits that all tokens in a server share. Discord names them only by refusing, so one request finds out. */
export class TokenLimits {
  private readonly ends = new LRUCache<string, number>({ max: 10_000 });
  private readonly queue = new KeyedQueue();

  constructor(private readonly clock: Clock) {}

  /** Whether such a limit was met lately. */
  isWary(scope: string, use: Use): boolean {
    return this.clock.elapsed() < (this.ends.get(`${scope} ${use}`) ?? -Infinity) + WARY_FOR;
  }

  send<Result>(scope: string, use: Use, request: () => Promise<Result>): Promise<Result> {
    const { ends, clock } = this;
    const key = `${scope} ${use}`;
    const attempt = async (): Promise<Result> => {
      const wait = (ends.get(key) ?? -Infinity) - clock.elapsed();
      if (wait > 0) throw new TokenLimited(wait);
      return request().catch((error: unknown) => {
        if (!(error instanceof RateLimitError)) throw error;
        ends.set(key, clock.elapsed() + error.retryAfter);
        throw new TokenLimited(error.retryAfter);
      });
    };
    return this.isWary(scope, use) ? this.queue.run(key, attempt) : attempt();
  }
}
