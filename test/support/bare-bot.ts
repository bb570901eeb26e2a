import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { Sandbox, USERS } from '../../src/sandbox/sandbox.js';
import { ManualClock } from './clock.js';
import { eventually, GENERAL } from './discord.js';

export const COMMAND = { name: 'a', description: 'a', options: [{ type: 1, name: 'b', description: 'b' }] };

/** A sandbox with a bare gateway client, and a way to make requests by hand. `prepare` runs before it connects. */
export async function bareBot({ rateLimits, prepare } = {}) {
  const clock = new ManualClock();
  const requests = [];
  const onExchange = (request) => requests.push(request);
  const discord = await new Sandbox({ time: clock.forSandbox, rateLimits, onExchange }).listen();
  onTestFinished(() => discord.close());
  prepare?.(discord);
  const send = (method, path, json, ...files) => {
    const form = new FormData();
    form.set('payload_json', JSON.stringify(json ?? {}));
    for (const [index, file] of files.entries()) form.set(`files[${index}]`, new Blob([file]), `${index}.png`);
    return fetch(`${discord.api}/v10${path}`, {
      method,
      body: method === 'GET' ? undefined : form,
      headers: { authorization: `Bot ${discord.token}` },
    });
  };
  const call = async (...request) => {
    const response = await send(...request);
    return response.status === 204 ? {} : response.json();
  };
  const events = [];
  const socket = new WebSocket(discord.origin.replace('http', 'ws'));
  socket.on('open', () => socket.send(JSON.stringify({ op: 2, d: { token: discord.token, intents: 1 } })));
  socket.on('message', (data) => events.push(JSON.parse(data)));
  await call('PUT', '/applications/1/commands', [{ ...COMMAND, integration_types: [0, 1] }]);
  await eventually(() => expect(discord.gateway.shards).toEqual([0]));

  /** Somebody acts, by default with the command. Gives the interaction, and the ways to answer it. */
  const interact = async (channel = GENERAL, act = (person) => person.command('a b'), user = USERS[0]) => {
    const seen = events.length;
    void act(discord.person(user, channel));
    const event = await eventually(() => events.slice(seen).find(({ t }) => t === 'INTERACTION_CREATE').d);
    const callback = `/interactions/${event.id}/${event.token}/callback`;
    const webhook = `/webhooks/1/${event.token}`;
    const answer = (type, data, ...files) => call('POST', callback, { type, data }, ...files);
    return { event, answer, callback, webhook, original: `${webhook}/messages/%40original` };
  };
  return { discord, clock, requests, events, send, call, interact, ...(await interact()) };
}
