import { REST } from 'discord.js';
import { expect, test } from 'vitest';
import { bareBot } from '../support/bare-bot.js';
import { GAMES, GENERAL } from '../support/discord.js';

const HELLO = { content: 'hello' };
const TWO_AN_HOUR = { requests: 2, seconds: 3600 };
const messages = (channel) => `/channels/${channel}/messages`;

test('each channel and each token has a bucket, which its headers describe', async () => {
  const { send, answer, interact, webhook, original, requests } = await bareBot({
    rateLimits: { channel: TWO_AN_HOUR, webhook: TWO_AN_HOUR },
  });
  await answer(4, HELLO);
  const other = await interact();
  await other.answer(4, HELLO);
  const seen = [];
  for (const route of [
    ...[GENERAL, GENERAL, GENERAL, GAMES].map((id) => ['POST', messages(id)]),
    ['POST', webhook],
    ['PATCH', original],
    ['POST', webhook],
    ['POST', other.webhook],
  ]) {
    const { status, headers } = await send(...route, HELLO);
    seen.push(`${status} ${headers.get('x-ratelimit-remaining')}/${headers.get('x-ratelimit-limit')}`);
  }
  const each = ['200 1/2', '200 0/2', '429 0/2', '200 1/2'];
  expect(seen).toEqual([...each, ...each]);
  expect(requests.filter(({ refused }) => refused === 429).map(({ path }) => path)).toEqual([
    messages(GENERAL),
    webhook,
  ]);
});

test('the global limit spares interactions and their tokens', async () => {
  // Registering the command has used the first request.
  const { send, call, answer, webhook } = await bareBot({ rateLimits: { global: TWO_AN_HOUR } });
  expect((await send('POST', messages(GENERAL), HELLO)).status).toBe(200);
  const refused = await send('POST', messages(GAMES), HELLO);
  expect([refused.status, refused.headers.get('x-ratelimit-scope'), (await refused.json()).global]).toEqual([
    429,
    'global',
    true,
  ]);
  expect([await answer(4, HELLO), (await call('POST', webhook, HELLO)).content]).toEqual([{}, 'hello']);
});

test('discord.js gets everything through a bucket that refills', async () => {
  const { discord } = await bareBot({ rateLimits: { channel: { requests: 2, seconds: 0.1 } } });
  const rest = new REST({ api: discord.api }).setToken(discord.token);
  await Promise.all([...'abcde'].map((content) => rest.post(messages(GENERAL), { body: { content } })));
  expect(discord.state.messages.size).toBe(5);
});
