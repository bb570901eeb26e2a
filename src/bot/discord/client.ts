import {
  Client,
  DefaultRestOptions,
  GatewayIntentBits,
  Options,
  REST,
  RESTJSONErrorCodes,
  type RESTOptions,
} from 'discord.js';

const REQUESTS_PER_SECOND = 50;
const OLD_MESSAGE_LIMIT = new RegExp(
  `"code":\\s*${RESTJSONErrorCodes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached}\\b`,
);

/** discord.js waits out every 429. The one for old messages is made an error, so that the board is posted anew. */
const makeRequest: RESTOptions['makeRequest'] = async (url, init) => {
  const response = await DefaultRestOptions.makeRequest(url, init);
  if (response.status !== 429) return response;
  const body = await response.text();
  return new Response(body, { status: OLD_MESSAGE_LIMIT.test(body) ? 400 : 429, headers: [...response.headers] });
};

/** Each shard takes its share of Discord's global limit. */
export function requestsPerSecond({ count, ids }: { readonly count: number; readonly ids: readonly number[] }): number {
  return Math.max(1, Math.floor((REQUESTS_PER_SECOND * ids.length) / count));
}

/** A client with the one intent that we need, which is not privileged, and caches that do not grow with use. */
export function newClient(
  api: string | undefined,
  shards: { readonly count: number; readonly ids: readonly number[] },
): Client {
  // Names come with each interaction, so nobody but the bot itself needs to stay in memory.
  const onlyTheBot = {
    maxSize: 1,
    keepOverLimit: ({ id, client }: { id: string; client: Client }) => id === client.user?.id,
  };
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: [...shards.ids],
    shardCount: shards.count,
    rest: { makeRequest, ...(api ? { api } : { globalRequestsPerSecond: requestsPerSecond(shards) }) },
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
 * For requests that carry an interaction's token. Discord exempts them from the bot's 50 a second, but
 * discord.js would count them, so they have a client of their own.
 */
export function newTokenRest(api: string | undefined): REST {
  // Each token has its own queue, and is soon of no more use.
  return new REST({
    makeRequest,
    ...(api && { api }),
    globalRequestsPerSecond: Infinity,
    handlerSweepInterval: 60_000,
  });
}
