import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../match/durations.js';
import type { Restriction } from '../../match/restrictions.js';
import type { Clock } from '../../match/runtime/clock.js';
import { errorCode, UPLOADS_LIMITED, UploadsLimited } from './error-codes.js';

/** Files go freely for this long after Discord has taken one. Until then, only so many are on their way at once. */
const TRUSTED_FOR = MINUTE;
const FIRST_TRIES = 3;

interface Server {
  trustedUntil: number;
  limitedUntil: number;
  refusals: number;
  readonly trying: Set<Promise<unknown>>;
}

/** How long to wait after so many failures. */
export function backOff(failures: number): number {
  return Math.min(30 * MINUTE, MINUTE * 2 ** failures);
}

/** Remembers where Discord has limited uploads. It says so only by refusing one, and each refusal counts towards a ban. */
export class Uploads {
  private readonly servers = new LRUCache<string, Server>({
    max: 10_000,
    memoMethod: () => ({ trustedUntil: 0, limitedUntil: 0, refusals: 0, trying: new Set() }),
  });

  constructor(private readonly clock: Clock) {}

  /** Some restrictions, with `uploads` among them if and only if that holds now. */
  restrict(scope: string, restrictions: readonly Restriction[]): Restriction[] {
    const limited = this.clock.elapsed() < (this.servers.get(scope)?.limitedUntil ?? 0);
    return [...restrictions.filter((name) => name !== 'uploads'), ...(limited ? (['uploads'] as const) : [])];
  }

  async send<Result>(scope: string, request: () => Promise<Result>): Promise<Result> {
    const { elapsed } = this.clock;
    const server = this.servers.memo(scope);
    while (elapsed() >= server.trustedUntil && server.trying.size >= (server.refusals > 0 ? 1 : FIRST_TRIES))
      await Promise.race(server.trying);
    if (elapsed() < server.limitedUntil) throw new UploadsLimited();
    const sending = request();
    const noted: Promise<unknown> = sending
      .then(
        () => Object.assign(server, { trustedUntil: elapsed() + TRUSTED_FOR, refusals: 0 }),
        (error: unknown) =>
          errorCode(error) === UPLOADS_LIMITED &&
          elapsed() >= server.limitedUntil &&
          Object.assign(server, { trustedUntil: 0, limitedUntil: elapsed() + backOff(server.refusals++) }),
      )
      .finally(() => server.trying.delete(noted));
    server.trying.add(noted);
    await noted;
    return sending;
  }
}
