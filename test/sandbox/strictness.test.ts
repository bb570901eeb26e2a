import { get } from 'node:http';
import { expect, test } from 'vitest';
import { bareBot } from '../support/bare-bot.js';
import { eventually, GENERAL } from '../support/discord.js';

const MESSAGES = `/channels/${GENERAL}/messages`;
const button = (id) => ({ type: 2, style: 1, label: 'x', custom_id: id });
const rows = (...ids) => ids.map((row) => ({ type: 1, components: row.map(button) }));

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

test('an update that does not list its attachments drops the old ones', async () => {
  const { discord, call, interact } = await bareBot();
  const posted = await call('POST', MESSAGES, { components: rows(['a']) }, 'a');
  const message = discord.state.messages.get(posted.id);
  const update = async (json, ...files) => {
    await (await interact(GENERAL, (person) => person.press(message, 'a'))).answer(7, json, ...files);
    return message.attachments.map(({ size }) => size);
  };
  expect(await update({ attachments: [{ id: posted.attachments[0].id }] })).toEqual([1]);
  expect(await update({}, 'bb')).toEqual([2]);
  expect(await update({ content: 'x' })).toEqual([]);
});

test('a slow upload is overtaken by a request with no file', async () => {
  const { discord, clock, answer } = await bareBot();
  discord.faults.slowUploads(500);
  const slow = answer(4, {}, 'a');
  await eventually(() => expect(discord.faults.delayed).toBe(1));
  expect(await answer(5)).toEqual({});
  clock.jump(500);
  expect((await slow).code).toBe(40060);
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
