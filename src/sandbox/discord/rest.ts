import type { IncomingMessage, ServerResponse } from 'node:http';
import { z } from 'zod';
import { readBody, sendJson } from '../http.js';
import type { Surroundings } from '../person.js';
import type { Message } from '../state.js';
import type { Application } from './application.js';
import { Refused } from './errors.js';
import type { Faults } from './faults.js';
import type { Gateway } from './gateway.js';
import type { Draft, Uploads } from './messages.js';
import { botPermissions, PERMISSION } from './permissions.js';
import { type Buckets, bucketSpent } from './rate-limits.js';
import { checked, commandSchema, commandsSchema, messageBodySchema, threadSchema } from './schemas.js';
import { wireChannel, wireMessage } from './wire.js';

/** A request from the bot, and how it was answered. */
export interface Exchange {
  readonly method: string;
  readonly path: string;
  readonly body: unknown;
  /** How many files it carried. */
  readonly files: number;
  /** Discord's code, if it was refused, or 429 if it met a rate limit. */
  readonly refused: number | undefined;
}

export interface RestParts extends Surroundings {
  readonly token: string;
  readonly gateway: Gateway;
  readonly application: Application;
  readonly faults: Faults;
  readonly buckets: Buckets;
  readonly onExchange: ((exchange: Exchange) => void) | undefined;
}

interface Call {
  readonly body: unknown;
  readonly uploads: Uploads;
  readonly query: URLSearchParams;
}

type Route = [pattern: RegExp, handle: (call: Call, first: string, second: string) => unknown];

function routesOf(discord: RestParts): Route[] {
  const { state, messages, interactions, gateway, application } = discord;
  const draft = ({ body, uploads }: Call): Draft => ({ body: checked(messageBodySchema, body), uploads });
  const wire = (message: Message): object => wireMessage(message, discord.origin);
  const edit = (message: Message, call: Call): object => {
    messages.refuseIfTimedOut(message.channel);
    return wire(messages.edit(message, draft(call)));
  };
  return [
    [
      /^GET \/gateway\/bot$/,
      () => ({
        url: discord.origin.replace('http', 'ws'),
        shards: gateway.recommendedShards,
        session_start_limit: {
          total: 1000,
          remaining: 1000 - gateway.identifies,
          reset_after: 86_400_000,
          max_concurrency: discord.buckets.loginsAtOnce,
        },
      }),
    ],
    [/^GET \/applications\/@me$/, () => application.wire()],
    [/^GET \/applications\/\d+\/commands$/, () => application.commands],
    [/^PUT \/applications\/\d+\/commands$/, ({ body }) => application.overwrite(checked(commandsSchema, body))],
    [/^POST \/applications\/\d+\/commands$/, ({ body }) => application.register(checked(commandSchema, body))],
    [/^GET \/channels\/(\d+)$/, (_, channel) => wireChannel(messages.reach(channel))],
    [
      /^PATCH \/channels\/(\d+)$/,
      ({ body }, id) => {
        const channel = messages.reach(id);
        if (!channel.thread) throw new Refused('missingPermissions');
        channel.thread = { ...channel.thread, ...checked(z.object({ archived: z.boolean() }), body) };
        gateway.dispatch(channel.server, 'THREAD_UPDATE', wireChannel(channel));
        return wireChannel(channel);
      },
    ],
    [
      /^POST \/interactions\/(\d+)\/([^/]+)\/callback$/,
      ({ body, uploads, query }, id, token) => {
        const message = interactions.callback(id, token, body, uploads);
        if (query.get('with_response') !== 'true') return undefined;
        const response = message && {
          response_message_id: message.id,
          response_message_loading: message.loading,
          response_message_ephemeral: message.onlyFor !== undefined,
        };
        return { interaction: { id, ...response }, resource: { message: message && wire(message) } };
      },
    ],
    [/^POST \/webhooks\/\d+\/([^/]+)$/, (call, token) => wire(interactions.followUp(token, draft(call)))],
    [/^GET \/webhooks\/\d+\/([^/]+)\/messages\/([^/]+)$/, (_, token, id) => wire(interactions.message(token, id))],
    [
      /^PATCH \/webhooks\/\d+\/([^/]+)\/messages\/([^/]+)$/,
      (call, token, id) => edit(interactions.message(token, id), call),
    ],
    [
      /^DELETE \/webhooks\/\d+\/([^/]+)\/messages\/([^/]+)$/,
      (_, token, id) => messages.delete(interactions.message(token, id)),
    ],
    [/^POST \/channels\/(\d+)\/messages$/, (call, channel) => wire(messages.post(channel, draft(call)))],
    [/^GET \/channels\/(\d+)\/messages\/(\d+)$/, (_, channel, id) => wire(messages.find(channel, id))],
    [/^PATCH \/channels\/(\d+)\/messages\/(\d+)$/, (call, channel, id) => edit(messages.find(channel, id), call)],
    [/^DELETE \/channels\/(\d+)\/messages\/(\d+)$/, (_, channel, id) => messages.delete(messages.find(channel, id))],
    [
      /^POST \/channels\/(\d+)\/messages\/(\d+)\/threads$/,
      ({ body }, parent, id) => {
        const channel = state.channel(messages.find(parent, id).channel);
        if (!channel.server || channel.thread) throw new Refused('wrongChannelType');
        if (!botPermissions(state, channel).includes(PERMISSION.createThreads)) throw new Refused('missingPermissions');
        messages.refuseIfTimedOut(parent);
        if (state.channels.has(id)) throw new Refused('threadExists');
        const { name } = checked(threadSchema, body);
        messages.refuseIfBlocked(channel, name);
        // A thread takes the id of the message that it hangs on.
        const thread = {
          id,
          name,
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

/** Serves Discord's HTTP API, as far as a bot like ours uses it. */
export function restServer(
  discord: RestParts,
): (request: IncomingMessage, response: ServerResponse, url: URL) => Promise<void> {
  const routes = routesOf(discord);
  const { buckets, interactions } = discord;
  return async (request, response, url) => {
    const { method = 'GET' } = request;
    const path = decodeURIComponent(url.pathname.replace(/^\/api(\/v\d+)?/, ''));
    const line = `${method} ${path}`;
    const { body, uploads } = await readBody(request);
    const fault = discord.faults.take(line);
    const report = (refused: number | undefined): void =>
      discord.onExchange?.({ method, path, body, files: uploads.size, refused });
    const { headers, tooMany } =
      fault?.kind === 'rateLimit'
        ? bucketSpent(fault.seconds)
        : buckets.admit(method, path, (token) => interactions.channelOf(token));
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (tooMany) {
      report(429);
      buckets.noteReply(429);
      return sendJson(response, 429, tooMany);
    }
    if (fault?.kind === 'delay') await discord.faults.delay(fault.milliseconds);
    if (uploads.size > 0) await discord.faults.upload();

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
    report(result instanceof Refused ? result.code : undefined);
    if (result instanceof Refused) buckets.noteReply(result.status);
    if (fault?.kind === 'drop') response.destroy();
    else if (lost) sendJson(response, 500, { message: '500: Internal Server Error', code: 0 });
    else if (result instanceof Refused) throw result;
    else sendJson(response, 200, result);
  };
}
