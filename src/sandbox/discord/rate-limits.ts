/** So many requests in each span of real time. */
export interface Rate {
  readonly requests: number;
  readonly seconds: number;
}

/** What is left out has no limit. */
export interface RateLimits {
  /** For each kind of request in each channel. */
  readonly channel?: Rate;
  /** For each interaction's token. */
  readonly webhook?: Rate;
  /** For all requests but those of interactions and their tokens. */
  readonly global?: Rate;
  /** For all follow-ups in a channel, whatever their tokens. */
  readonly followUps?: Rate;
  /** Whether edits and deletions by token count as follow-ups. Nobody knows if they do on Discord. */
  readonly tokenEditsShared?: boolean;
  /** For replies of 401, 403 and 429. Past it, every request is refused. */
  readonly invalid?: Rate;
  /** `max_concurrency`: so many buckets of shards, each of which may identify once in the span. */
  readonly logins?: Rate;
}

/** Discord documents the last three. The others are what bots commonly meet. */
export const DISCORD_LIMITS: RateLimits = {
  channel: { requests: 5, seconds: 5 },
  webhook: { requests: 5, seconds: 2 },
  followUps: { requests: 30, seconds: 60 },
  global: { requests: 50, seconds: 1 },
  invalid: { requests: 10_000, seconds: 600 },
  logins: { requests: 1, seconds: 5 },
};

/** In seconds. */
const BAN = 3600;
const LOGINS_AT_ONCE = 16;

/** The headers for a request's answer, and the body of a 429 if it must wait. */
export interface Verdict {
  readonly headers: Record<string, string>;
  readonly tooMany?: { readonly message: string; readonly retry_after: number; readonly global: boolean };
}

function bucketHeaders(bucket: string, limit: number, remaining: number, seconds: number): Verdict['headers'] {
  return {
    'x-ratelimit-limit': String(limit),
    'x-ratelimit-remaining': String(remaining),
    'x-ratelimit-reset': String(Date.now() / 1000 + seconds),
    'x-ratelimit-reset-after': String(seconds),
    'x-ratelimit-bucket': bucket,
  };
}

function refusal(seconds: number, scope: 'user' | 'global', headers: Verdict['headers']): Verdict {
  return {
    headers: { ...headers, 'retry-after': String(Math.ceil(seconds)), 'x-ratelimit-scope': scope },
    tooMany: { message: 'You are being rate limited.', retry_after: seconds, global: scope === 'global' },
  };
}

export function bucketSpent(seconds: number, bucket = 'sandbox', limit = 5): Verdict {
  return refusal(seconds, 'user', bucketHeaders(bucket, limit, 0, seconds));
}

/** Counts requests in Discord's buckets. It uses real time, because that is what a client waits in. */
export class Buckets {
  private readonly windows = new Map<string, { used: number; endsAt: number }>();

  /** How many replies of 401, 403 and 429 there have been. */
  invalidRequests = 0;
  private bannedUntil = 0;

  constructor(private readonly limits: RateLimits) {}

  get loginsAtOnce(): number {
    return this.limits.logins?.requests ?? LOGINS_AT_ONCE;
  }

  admitLogin(shard: number): boolean {
    const { logins } = this.limits;
    return !logins || this.count(`login ${shard % logins.requests}`, { ...logins, requests: 1 }).left >= 0;
  }

  noteReply(status: number): void {
    const { invalid } = this.limits;
    if (![401, 403, 429].includes(status)) return;
    this.invalidRequests++;
    if (invalid && this.count('invalid', invalid).left <= 0) this.bannedUntil = performance.now() + BAN * 1000;
  }

  /** `channelOf` gives the channel of an interaction's token. */
  admit(method: string, path: string, channelOf: (token: string) => string | undefined): Verdict {
    const { channel, webhook, global, followUps, tokenEditsShared } = this.limits;
    const [, root, id, kind, ...rest] = path.split('/');
    if (performance.now() < this.bannedUntil) return refusal(BAN, 'global', {});
    if (followUps && root === 'webhooks' && (method === 'POST' || tokenEditsShared)) {
      // It is in no header, so a client learns of it only by being refused.
      const { left, seconds } = this.count(`follow-ups ${channelOf(kind ?? '')}`, followUps);
      if (left < 0) return refusal(seconds, 'user', {});
    }
    if (global && root !== 'interactions' && root !== 'webhooks') {
      const { left, seconds } = this.count('global', global);
      if (left < 0) return refusal(seconds, 'global', { 'x-ratelimit-global': 'true' });
    }
    if (channel && root === 'channels')
      return this.admitTo(`${method}-${rest[1] ?? kind ?? 'channel'}`.toLowerCase(), id, channel);
    return webhook && root === 'webhooks' ? this.admitTo('webhook', kind, webhook) : { headers: {} };
  }

  private admitTo(bucket: string, owner: string | undefined, rate: Rate): Verdict {
    const { left, seconds } = this.count(`${bucket} ${owner}`, rate);
    return left < 0
      ? bucketSpent(seconds, bucket, rate.requests)
      : { headers: bucketHeaders(bucket, rate.requests, left, seconds) };
  }

  private count(key: string, rate: Rate): { left: number; seconds: number } {
    const now = performance.now();
    for (const [known, { endsAt }] of this.windows) if (endsAt <= now) this.windows.delete(known);
    const window = this.windows.get(key) ?? { used: 0, endsAt: now + rate.seconds * 1000 };
    this.windows.set(key, window);
    return { left: rate.requests - ++window.used, seconds: Math.ceil(window.endsAt - now) / 1000 };
  }
}
