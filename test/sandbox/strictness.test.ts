import { get } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { Sandbox, USERS } from '../../src/sandbox/sandbox.js';
import { ManualClock } from '../support/clock.js';
import { eventually, GENERAL } from '../support/discord.js';

const MESSAGES = `/channels/${GENERAL}/messages`;
const button = (id) => ({ type: 2, style: 1, label: 'x', custom_id: id });
const rows = (...ids) => ids.map((row) => ({ type: 1, components: row.map(button) }));

/** A sandbox with a bare gateway client, and a way to make requests by hand. */
async function bareBot() {
  const clock = new ManualClock();
  const discord = await new Sandbox({ now: clock.now }).listen();
  onTestFinished(() => discord.close());
  const call = async (method, path, json, ...files) => {
    const form = new FormData();
    form.set('payload_json', JSON.stringify(json ?? {}));
    for (const [index, file] of files.entries()) form.set(`files[${index}]`, new Blob([file]), `${index}.png`);
    const response = await fetch(`${discord.api}/v10${path}`, {
      method,
      body: form,
      headers: { authorization: `Bot ${discord.token}` },
    });
    return response.status === 204 ? {} : response.json();
  };
  const events = [];
  const socket = new WebSocket(discord.origin.replace('http', 'ws'));
  socket.on('open', () => socket.send(JSON.stringify({ op: 2, d: { token: discord.token, intents: 1 } })));
  socket.on('message', (data) => events.push(JSON.parse(data)));
  await call('PUT', '/applications/1/commands', [
    { name: 'a', description: 'a', options: [{ type: 1, name: 'b', description: 'b' }] },
  ]);
  await eventually(() => expect(discord.gateway.shards).toEqual([0]));
  void discord.person(USERS[0], GENERAL).command('a b');
  const { id, token } = await eventually(() => events.find(({ t }) => t === 'INTERACTION_CREATE').d);
  const answer = (type, data) => call('POST', `/interactions/${id}/${token}/callback`, { type, data });
  return { discord, clock, call, answer, original: `/webhooks/1/${token}/messages/%40original` };
}

test('an interaction dies after three seconds', async () => {
  const { clock, answer, call, original } = await bareBot();
  clock.jump(3001);
  expect([(await answer(4, { content: 'x' })).code, (await call('PATCH', original, { content: 'x' })).code]).toEqual([
    10062, 10015,
  ]);
});

test('it is acknowledged once, in a way that fits it, and its token lasts 15 minutes', async () => {
  const { clock, answer, call, original } = await bareBot();
  expect([
    (await answer(7, { content: 'x' })).code,
    await answer(4, { content: 'x', flags: 64 }),
    (await answer(5)).code,
  ]).toEqual([50035, {}, 40060]);
  clock.jump(15 * 60_000);
  const { id, content } = await call('PATCH', original, { content: 'y' });
  expect([content, (await call('PATCH', `${MESSAGES}/${id}`, { content: 'z' })).code]).toEqual(['y', 10008]);
  clock.jump(1);
  expect((await call('PATCH', original, { content: 'z' })).code).toBe(50027);
});

test('an edit adds files, unless it lists the final attachments', async () => {
  const { call } = await bareBot();
  const posted = await call('POST', MESSAGES, {}, 'a');
  const edit = async (json, ...files) =>
    (await call('PATCH', `${MESSAGES}/${posted.id}`, json, ...files)).attachments.map(({ size }) => size);
  expect(await edit({}, 'bb')).toEqual([1, 2]);
  expect(await edit({ attachments: [{ id: posted.attachments[0].id }, { id: 0 }] }, 'ccc')).toEqual([1, 3]);
  expect(await edit({ content: 'x', attachments: [] })).toEqual([]);
});

test('size and component limits are refused with Discord’s codes', async () => {
  const { call } = await bareBot();
  for (const [code, json, ...files] of [
    [undefined, { content: 'x'.repeat(2000), components: rows([...'abcde'], ['f'], ['g'], ['h'], ['i'.repeat(100)]) }],
    [50006, { content: ' ' }],
    [50035, { content: 'x'.repeat(2001) }],
    [50035, { components: rows(['a'], ['b'], ['c'], ['d'], ['e'], ['f']) }],
    [50035, { components: rows([...'abcdef']) }],
    [50035, { components: rows(['a'], ['a']) }],
    [50035, { components: rows(['a'.repeat(101)]) }],
    [50035, { attachments: [{ id: 0, description: 'x'.repeat(1025) }] }, 'a'],
    [50035, {}, ...'abcdefghijk'],
    [40005, {}, Buffer.alloc(10 * 2 ** 20 + 1)],
  ]) {
    expect((await call('POST', MESSAGES, json, ...files)).code).toBe(code);
  }
});

test('it takes requests only from its own page, and from a bot with its token', async () => {
  const { discord } = await bareBot();
  const say = (headers) =>
    fetch(`${discord.origin}/act`, { method: 'POST', headers, body: '{"act":"say","text":"hi"}' });
  const statuses = await Promise.all([
    say({ origin: discord.origin }),
    say({ origin: 'http://other.example' }),
    say({}),
    fetch(`${discord.api}/v10/gateway/bot`),
  ]);
  expect(statuses.map(({ status }) => status)).toEqual([200, 403, 403, 401]);
  expect(
    (await new Promise((resolve) => get(discord.origin, { headers: { host: 'other.example' } }, resolve))).statusCode,
  ).toBe(403);
});
