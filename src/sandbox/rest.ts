import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refused } from './errors.js';
import type { Faults } from './faults.js';
import type { Gateway } from './gateway.js';
import { readBody, sendJson } from './http.js';
import type { Draft, Uploads } from './messages.js';
import { botPermissions, PERMISSION } from './permissions.js';
import type { Surroundings } from './person.js';
import { checked, commandsSchema, messageBodySchema, threadSchema } from './schemas.js';
import { BOT } from './state.js';
import { wireChannel, wireMessage } from './wire.js';

/** A request from the bot, and how it was answered. */
export interface Exchange {
  readonly method: string;
  readonly path: string;
  readonly body: unknown;
  /** Discord's code, if it was refused. */
  readonly refused: number | undefined;
}

export interface RestParts extends Surroundings {
  readonly token: string;
  readonly gateway: Gateway;
  readonly faults: Faults;
  readonly onExchange: ((exchange: Exchange) => void) | undefined;
}

interface Call {
  readonly body: unknown;
  readonly uploads: Uploads;
  readonly query: URLSearchParams;
}

type Route = [pattern: RegExp, handle: (call: Call, first: string, second: string) => unknown];

function routesOf(discord: RestParts): Route[] {
  const { state, messages, interactions, gateway } = discord;
  const draft = ({ body, uploads }: Call): Draft => ({ body: checked(messageBodySchema, body), uploads });
  const wire = (message: Parameters<typeof wireMessage>[0]): object => wireMessage(message, discord.origin);
  return [
    [
      /^GET \/gateway\/bot$/,
      () => ({
        url: discord.origin.replace('http', 'ws'),
        shards: 1,
        session_start_limit: {
          total: 1000,
          remaining: 1000 - gateway.identifies,
          reset_after: 86_400_000,
          max_concurrency: 16,
        },
      }),
    ],
    [/^GET \/applications\/@me$/, () => ({ id: BOT.id, name: BOT.name })],
    [/^GET \/applications\/\d+\/commands$/, () => state.commands],
    [
      /^PUT \/applications\/\d+\/commands$/,
      ({ body }) => {
        state.commands = checked(commandsSchema, body);
        state.changed();
        return state.commands;
      },
    ],
    [
      /^POST \/interactions\/(\d+)\/([^/]+)\/callback$/,
      ({ body, uploads, query }, id, token) => {
        const message = interactions.callback(id, token, body, uploads);
        return query.get('with_response') === 'true'
          ? { interaction: { id }, resource: { message: message && wire(message) } }
          : undefined;
      },
    ],
    [/^POST \/webhooks\/\d+\/([^/]+)$/, (call, token) => wire(interactions.followUp(token, draft(call)))],
    [/^GET \/webhooks\/\d+\/([^/]+)\/messages\/([^/]+)$/, (_, token, id) => wire(interactions.message(token, id))],
    [
      /^PATCH \/webhooks\/\d+\/([^/]+)\/messages\/([^/]+)$/,
      (call, token, id) => wire(messages.edit(interactions.message(token, id), draft(call))),
    ],
    [
      /^DELETE \/webhooks\/\d+\/([^/]+)\/messages\/([^/]+)$/,
      (_, token, id) => messages.delete(interactions.message(token, id)),
    ],
    [/^POST \/channels\/(\d+)\/messages$/, (call, channel) => wire(messages.post(channel, draft(call)))],
    [/^GET \/channels\/(\d+)\/messages\/(\d+)$/, (_, channel, id) => wire(messages.find(channel, id))],
    [
      /^PATCH \/channels\/(\d+)\/messages\/(\d+)$/,
      (call, channel, id) => wire(messages.edit(messages.find(channel, id), draft(call))),
    ],
    [/^DELETE \/channels\/(\d+)\/messages\/(\d+)$/, (_, channel, id) => messages.delete(messages.find(channel, id))],
    [
      /^POST \/channels\/(\d+)\/messages\/(\d+)\/threads$/,
      ({ body }, parent, id) => {
        const channel = state.channel(messages.find(parent, id).channel);
        if (!channel.server || channel.thread) throw new Refused('wrongChannelType');
        if (!botPermissions(state, channel).includes(PERMISSION.createThreads)) throw new Refused('missingPermissions');
        if (state.channels.has(id)) throw new Refused('threadExists');
        // A thread takes the id of the message that it hangs on.
        const thread = {
          id,
          name: checked(threadSchema, body).name,
          server: channel.server,
          denied: [],
          thread: { parent, archived: false, locked: false },
        };
        state.channels.set(id, thread);
        gateway.dispatch(channel.server, 'THREAD_CREATE', wireChannel(thread));
        state.changed();
        return wireChannel(thread);
      },
    ],
  ];
}

function sendRateLimit(response: ServerResponse, seconds: number): void {
  sendJson(
    response,
    429,
    { message: 'You are being rate limited.', retry_after: seconds, global: false },
    {
      'retry-after': String(Math.ceil(seconds)),
      'x-ratelimit-limit': '5',
      'x-ratelimit-remaining': '0',
      'x-ratelimit-reset': String(Date.now() / 1000 + seconds),
      'x-ratelimit-reset-after': String(seconds),
      'x-ratelimit-bucket': 'sandbox',
      'x-ratelimit-scope': 'user',
    },
  );
}

/** Serves Discord's HTTP API, as far as a bot like ours uses it. */
export function restServer(
  discord: RestParts,
): (request: IncomingMessage, response: ServerResponse, url: URL) => Promise<void> {
  const routes = routesOf(discord);
  return async (request, response, url) => {
    const { method = 'GET' } = request;
    const path = decodeURIComponent(url.pathname.replace(/^\/api(\/v\d+)?/, ''));
    const line = `${method} ${path}`;
    const { body, uploads } = await readBody(request);
    const fault = discord.faults.take(line);
    if (fault?.kind === 'delay') await sleep(fault.milliseconds);
    if (fault?.kind === 'rateLimit') return sendRateLimit(response, fault.seconds);

    const lost = fault?.kind === 'serverError' || fault?.kind === 'drop';
    let result: unknown;
    try {
      if (fault?.kind === 'refuse') throw new Refused(fault.with);
      if (!/^\/(interactions|webhooks)\//.test(path) && request.headers.authorization !== `Bot ${discord.token}`)
        throw new Refused('unauthorized');
      const [pattern, handle] = routes.find(([known]) => known.test(line)) ?? [];
      if (!pattern || !handle) throw new Refused('noRoute');
      const [, first = '', second = ''] = pattern.exec(line) ?? [];
      if (!lost || fault.stored) result = handle({ body, uploads, query: url.searchParams }, first, second);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      result = error;
    }
    discord.onExchange?.({ method, path, body, refused: result instanceof Refused ? result.code : undefined });
    if (fault?.kind === 'drop') response.destroy();
    else if (lost) sendJson(response, 500, { message: '500: Internal Server Error', code: 0 });
    else if (result instanceof Refused) throw result;
    else sendJson(response, 200, result);
  };
}
