import { RESTJSONErrorCodes, type RESTOptions } from 'discord.js';
import { MINUTE, SECOND } from '../../match/durations.js';
import type { Services } from '../services.js';

/** Discord bans an address that gets 10,000 replies of 401, 403 or 429 in ten minutes. */
const WINDOW = 10 * MINUTE;
const STOP_AT = { optional: 1000, needed: 8000 };
/** A longer wait is not that of a bucket which refills. */
export const LONG_WAIT = 5 * SECOND;

const OLD_MESSAGE_LIMIT = new RegExp(
  `"code":\\s*${RESTJSONErrorCodes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached}\\b`,
);

/** Counts the requests that count towards a ban, and stops traffic before one. */
export class RefusedRequests {
  private readonly times: number[] = [];

  /** `share` is this process's part of the bot, since all of its shards may have one address. */
  constructor(
    private readonly share: number,
    private readonly services: Pick<Services, 'clock' | 'log' | 'metrics'>,
  ) {}

  /** In the last ten minutes. */
  get count(): number {
    const since = this.services.clock.elapsed() - WINDOW;
    while ((this.times[0] ?? Infinity) <= since) this.times.shift();
    return this.times.length;
  }

  /** A game can go on without what is `optional`. */
  allows(traffic: keyof typeof STOP_AT): boolean {
    return this.count < STOP_AT[traffic] * this.share;
  }

  /** Every try of a request passes through what this returns, also those that discord.js repeats by itself. */
  watch(send: RESTOptions['makeRequest']): RESTOptions['makeRequest'] {
    return async (url, init) => {
      // A press's first answer keeps games playable, and is hardly ever refused.
      if (!this.allows('needed') && !url.includes('/interactions/'))
        throw new Error('Not sent, as Discord would soon ban this address.');
      const response = await send(url, init);
      const { status, headers } = response;
      if ([401, 403, 429].includes(status) && headers.get('x-ratelimit-scope') !== 'shared') this.note();
      if (status !== 429) return response;
      const body = await response.text();
      // discord.js waits out every 429. The one for old messages is made an error, so that the board is posted anew.
      const waits = !OLD_MESSAGE_LIMIT.test(body);
      if (waits) this.noteWait(Number(headers.get('retry-after')), `${init.method} ${routeOf(url)}`);
      return new Response(body, { status: waits ? 429 : 400, headers: [...headers] });
    };
  }

  private note(): void {
    const { clock, log } = this.services;
    const allowed = (): string => `${this.allows('optional')} ${this.allows('needed')}`;
    const before = allowed();
    this.times.push(clock.elapsed());
    if (allowed() !== before) log.error({ refused: this.count }, 'Discord refuses many requests; traffic is held back');
  }

  private noteWait(seconds: number, route: string): void {
    const { metrics, log } = this.services;
    metrics.rateLimited(seconds || 0);
    if (seconds * SECOND > LONG_WAIT) log.warn({ route, seconds }, 'Discord asks for a long wait');
  }
}

/** A request's path with no id or token in it. */
export function routeOf(url: string): string {
  return decodeURIComponent(new URL(url).pathname)
    .replace(/^.*?\/v\d+/, '')
    .replace(/^(\/(?:webhooks|interactions)\/\d+)\/[^/]+/, '$1/:token')
    .replace(/\d{5,}/g, ':id');
}
