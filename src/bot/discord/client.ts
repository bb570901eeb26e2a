import { Client, type ClientOptions, GatewayIntentBits, Options, REST } from 'discord.js';
import { LONG_WAIT } from './refused.js';

const REQUESTS_PER_SECOND = 50;

export interface OwnShards {
  readonly count: number;
  readonly ids: readonly number[];
}

/** Each shard takes its share of Discord's global limit. */
export function requestsPerSecond({ count, ids }: OwnShards): number {
  return Math.max(1, Math.floor((REQUESTS_PER_SECOND * ids.length) / count));
}

/** A client with the one intent that we need, which is not privileged, and caches that do not grow with use. */
export function newClient(api: string | undefined, shards: OwnShards, ws: ClientOptions['ws'] = {}): Client {
  // Names come with each interaction, so nobody but the bot itself needs to stay in memory.
  const onlyTheBot = {
    maxSize: 1,
    keepOverLimit: ({ id, client }: { id: string; client: Client }) => id === client.user?.id,
  };
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: [...shards.ids],
    shardCount: shards.count,
    ws,
    rest: { ...(api && { api }), globalRequestsPerSecond: requestsPerSecond(shards) },
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      UserManager: onlyTheBot,
      GuildMemberManager: onlyTheBot,
    }),
  });
}

/**
 * For requests that carry an interaction's token. Discord exempts them from the bot's 50 a second, but discord.js
 * would count them, so they have a client of their own. A long limit is an error here, since there may be another way.
 */
export function newTokenRest(api: string | undefined): REST {
  return new REST({
    ...(api && { api }),
    globalRequestsPerSecond: Infinity,
    // Each token has its own queue, and is soon of no more use.
    handlerSweepInterval: 60_000,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > LONG_WAIT,
  });
}
