import type { REST } from 'discord.js';
import { routeOf } from '../discord/refused.js';

export interface Limit {
  /** The routes that share it. */
  readonly routes: Set<string>;
  readonly requests: number;
  readonly seconds: number;
  /** How many requests were refused with a 429. */
  refused: number;
}

/** The rate limits that Discord names in its answers. */
export class LimitsMet {
  readonly byBucket = new Map<string, Limit>();

  watch({ options }: REST): void {
    const send = options.makeRequest;
    options.makeRequest = async (url, init) => {
      const response = await send(url, init);
      const header = (name: string): string | null => response.headers.get(name);
      const route = `${init.method} ${routeOf(url)}`;
      const bucket = header('x-ratelimit-bucket') ?? (response.status === 429 && route);
      if (!bucket) return response;
      // The first answer is the one that gives the whole span.
      const limit = this.byBucket.get(bucket) ?? {
        routes: new Set(),
        requests: Number(header('x-ratelimit-limit')),
        seconds: Math.ceil(Number(header('x-ratelimit-reset-after') ?? header('retry-after'))),
        refused: 0,
      };
      limit.routes.add(route);
      if (response.status === 429) limit.refused++;
      this.byBucket.set(bucket, limit);
      return response;
    };
  }
}
