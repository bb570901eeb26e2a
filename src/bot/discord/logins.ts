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
      return {
        async waitForIdentify(shard, signal) {
          if (shardCount <= buckets) return;
          const now = clock.now();
          const at = await store.outages.bookLogin(shard % buckets, now, INTERVAL).catch(() => now + INTERVAL);
          // A longer wait could only come from a clock that is wrong.
          await sleep(Math.min(at - now, shardCount * INTERVAL), undefined, { signal });
        },
      };
    },
  };
}
