import { setTimeout as sleep } from 'node:timers/promises';
import type { ClientOptions } from 'discord.js';
import type { Services } from '../services.js';

/** Discord allows each of a bot's buckets of shards one login every five seconds. */
const INTERVAL = 5500;

/** Has shards take turns to log in, through the database, which is all that processes and machines have in common. */
export function loginsInTurn(
  shardCount: number,
  { store, clock }: Pick<Services, 'store' | 'clock'>,
): ClientOptions['ws'] {
  return {
    async buildIdentifyThrottler(manager) {
      const buckets = (await manager.fetchGatewayInformation()).session_start_limit.max_concurrency;
      let last = -Infinity;
      return {
        async waitForIdentify(shard, signal) {
          const now = clock.now();
          const place = 1 + Math.floor(shard / buckets);
          // With a bucket to itself, a shard has only its own last login to keep clear of.
          last =
            shardCount <= buckets
              ? Math.max(now, last + INTERVAL)
              : await store.outages.bookLogin(shard % buckets, now, INTERVAL).catch(() => now + place * INTERVAL);
          // A longer wait could only come from a clock that is wrong.
          await sleep(Math.min(last - now, shardCount * INTERVAL), undefined, { signal });
        },
      };
    },
  };
}
