import { expect, test } from 'vitest';
import { requestsPerSecond } from '../../src/bot/discord/client.js';
import { RefusedRequests, routeOf } from '../../src/bot/discord/refused.js';
import { crowdOf } from '../../src/sandbox/crowd.js';
import { HOME_SERVER } from '../../src/sandbox/state.js';
import { gameId, MINUTE, runningBot, SECOND } from '../support/bot.js';
import { CALM, control, controls, turnOf, WATCHED } from '../support/chat.js';
import { ManualClock } from '../support/clock.js';
import { eventually } from '../support/discord.js';

const TURN = 20 * SECOND;
const isFollowUp = ({ method, path }) => method === 'POST' && path.startsWith('/webhooks');

async function crowd(size, options, before) {
  const bot = await runningBot(options);
  before?.(bot.discord);
  const board = await bot.red.run('start', { preset: 'crowd', seed: 1 });
  const players = crowdOf(size).map((user) => bot.as(user));
  await Promise.all(players.map(async (one) => Object.assign(one, { view: await one.press(board, 'Join') })));
  // Start now would be answered with a follow-up, which races the close-ups for the same limit.
  await bot.wait(2 * MINUTE);
  await bot.wait(3 * SECOND);
  return Object.assign(bot, { board, players });
}

test('slow presses on a crowd’s board are each answered in private, with no follow-up', async () => {
  const bot = await crowd(8, { rateLimits: { followUps: { requests: 2, seconds: 60 } } });
  const { discord, board, players, requests } = bot;
  discord.faults.slowUploads(1500);
  const before = requests.length;
  const pressing = players.map(({ person }) => person.press(board, control(board, '⏺️').custom_id));
  await bot.whileDelayed(players.length, SECOND);
  const answers = await Promise.all(pressing);
  discord.faults.clear();
  await bot.wait(2 * SECOND);
  expect(answers.map(({ replies: [reply] }) => [reply.onlyFor, reply.attachments.length])).toEqual(
    players.map(({ id }) => [id, 1]),
  );
  expect([requests.slice(before).filter(isFollowUp), discord.buckets.invalidRequests]).toEqual([[], 0]);
});

test('where uploads are blocked, a crowd plays ten turns in text for at most five refused requests', async () => {
  const bot = await crowd(20, {}, (discord) => discord.changeServer(HOME_SERVER, { uploadsLimited: true }));
  for (const { view } of bot.players) expect([controls(view).length > 9, view.attachments]).toEqual([true, []]);
  for (let waits = 0; waits < 50 && turnOf(bot.board) <= 10; waits++) await bot.wait(TURN / 4);
  expect(turnOf(bot.board)).toBe(11);
  expect(bot.discord.buckets.invalidRequests).toBeLessThanOrEqual(5);
});

test('if edits by token are limited, close-ups wait for a press, and picks and the board go on', async () => {
  const bot = await crowd(10, { rateLimits: { followUps: { requests: 4, seconds: 60 }, tokenEditsShared: true } });
  const { board, players, discord } = bot;
  await bot.wait(TURN);
  const refused = discord.buckets.invalidRequests;
  await bot.wait(TURN);
  const [behind] = players;
  expect([turnOf(board), turnOf(behind.view) === 3]).toEqual([3, false]);
  await behind.pressId(behind.view, `1:${gameId(board)}:0:pick:stay`);
  expect(turnOf(behind.view)).toBe(3);
  await behind.press(behind.view, '⏺️');
  await bot.wait(3 * SECOND);
  expect([board, behind.view].map(turnOf)).toEqual([4, 4]);
  expect([refused <= players.length + 2, discord.buckets.invalidRequests]).toEqual([true, refused]);
  expect(bot.logged).toContainEqual(
    expect.objectContaining({ seconds: expect.any(Number), route: 'PATCH /webhooks/:id/:token/messages/@original' }),
  );
});

test('once edits by token are known to be limited, a slow upload is still a press’s first answer', async () => {
  const bot = await crowd(6, { rateLimits: { followUps: { requests: 9, seconds: 600 }, tokenEditsShared: true } });
  const { board, players, discord } = bot;
  await bot.wait(TURN);
  const refused = discord.buckets.invalidRequests;
  discord.faults.slowUploads(1500);
  const pressing = players.map(({ person }) => person.press(board, control(board, '⏺️').custom_id));
  await bot.whileDelayed(3, 1500);
  discord.faults.clear();
  const answers = await Promise.all(pressing);
  await bot.settle();
  expect(answers.map(({ replies: [reply] }) => reply.attachments.length)).toEqual(Array(6).fill(1));
  expect(discord.buckets.invalidRequests).toBe(refused);
});

test('after many refusals, games that play themselves are not shown, and presses and deadlines still are', async () => {
  const bot = await runningBot({ expectErrors: true });
  const [board, watched] = [await bot.red.start({ ...CALM, turntime: 30 }), await bot.red.start(WATCHED)];
  const refuse = bot.running.bot.refused.watch(async () => new Response('', { status: 403 }));
  for (let count = 0; count < 1000; count++) await refuse('', {});
  const turn = turnOf(watched);
  await bot.red.press(board, '⬆️');
  await bot.wait(31 * SECOND);
  expect([turnOf(board), turnOf(watched)]).toEqual([3, turn]);
  await bot.wait(10 * MINUTE);
  expect(turnOf(watched)).toBeGreaterThan(turn);
});

test('each process stops at its share of the ban, counts no shared limit, and goes on after ten minutes', async () => {
  const clock = new ManualClock();
  const refused = new RefusedRequests(1 / 4, { clock, log: { error() {} }, metrics: { rateLimited() {} } });
  const ask = (status, headers) => refused.watch(async () => new Response('', { status, headers }))('http://x/', {});
  for (const status of [200, 404, 500]) await ask(status);
  await ask(429, { 'x-ratelimit-scope': 'shared' });
  for (let count = 0; count < 2000; count++) await ask([401, 403, 429][count % 3]);
  await expect(ask(200)).rejects.toThrow('ban');
  clock.jump(10 * MINUTE);
  expect([refused.count, (await ask(200)).status]).toEqual([0, 200]);
});

test('a route is named without its ids or its token', () => {
  const paths = [
    'webhooks/123456/secret',
    'interactions/123456/secret/callback?a=b',
    'channels/123456/messages/654321',
  ];
  expect(paths.map((path) => routeOf(`http://x/api/v10/${path}`))).toEqual([
    '/webhooks/:id/:token',
    '/interactions/:id/:token/callback',
    '/channels/:id/messages/:id',
  ]);
});

test('four shards have one budget between them', async () => {
  const { running } = await runningBot({ shards: { count: 4, ids: [0] } });
  const { sender, client } = running.bot;
  const taken = [];
  for (let request = 0; request < 50; request++) void sender.budget.take('board').then(() => taken.push(request));
  await eventually(() => expect(taken).toHaveLength(10));
  expect([client.rest.options.globalRequestsPerSecond, requestsPerSecond({ count: 4, ids: [0] })]).toEqual([12, 12]);
});

test('a bot whose commands could not be registered serves, and registers them later', async () => {
  const bot = await runningBot();
  const board = await bot.red.start(CALM);
  bot.discord.faults.plan(/POST \/applications/, { kind: 'serverError' }, 4);
  bot.discord.state.commands.length = 0;
  await bot.restart();
  await bot.red.press(board, '⬆️');
  expect([turnOf(board), bot.discord.state.commands.length]).toEqual([2, 0]);
  await bot.wait(MINUTE);
  expect(bot.discord.state.commands).toHaveLength(1);
});
