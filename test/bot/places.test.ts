// Where the bot is not a member, and what else Discord does to it.

import { describe, expect, test } from 'vitest';
import { isOutOfReach } from '../../src/match/clocks.js';
import { BOT, GROUP_CHAT, HOME_SERVER } from '../../src/sandbox/state.js';
import { DAY, gameId, HOUR, MINUTE, runningBot, SECOND } from '../support/bot.js';
import { CALM, control, duel, labels, onMove, PAIR, seated, stayPut, turnOf, WATCHED } from '../support/chat.js';
import { eventually, GAMES, GENERAL } from '../support/discord.js';

const ABROAD = '1200000000100000000';
const refusals = (requests) => requests.flatMap(({ refused }) => refused ?? []);

const PLACES = {
  'a group chat': () => GROUP_CHAT,
  'a server with the commands alone': (discord) => discord.addServer(ABROAD, 'en-US', 'commands')[0],
  'a server that a user brought the app to': (discord) => discord.addServer(ABROAD, 'en-US', 'user')[0],
  'a private thread': (discord) => discord.addThread(GENERAL, { private: true }),
};

async function guestsIn(place) {
  const table = await runningBot();
  const channel = PLACES[place](table.discord);
  const [red, blue] = table.people.map(({ person }) => table.as(person.user, channel));
  return { ...table, red, blue };
}

describe.each(Object.keys(PLACES))('in %s', (place) => {
  test('two take a duel to its end, across an expired token and a restart', async () => {
    const { red, blue, requests, wait, restart, match } = await guestsIn(place);
    const board = await duel(red, blue);
    expect(board.content).toMatch(/not a member here, so I can’t ping.*added me as a bot/);
    await stayPut(board, [red, blue], 2);
    await wait(MINUTE);
    expect(board.content).toContain('ran out of time');

    const { prompt } = match(gameId(board));
    await wait(20 * MINUTE);
    await restart(HOUR);
    await wait(DAY);
    expect([match(gameId(board)).prompt, isOutOfReach(match(gameId(board)))]).toEqual([prompt, true]);
    await stayPut(board, [red, blue], 1);
    expect(board.content).toContain('⏱️ <t:');
    await stayPut(board, [red, blue], 6);
    await blue.press(await blue.run('stop'), 'Resign');
    expect([board.content.includes('**Red** won'), red.shared]).toEqual([true, [board]]);
    expect((await blue.press(board, 'Replay GIF')).attachments).toHaveLength(2);
    expect((await blue.run('history')).content).toContain('Duel');
    expect(refusals(requests)).toEqual([]);
  });

  test('a turn that is longer than a token can be ended by whoever it kept waiting', async () => {
    const { red, blue, wait } = await guestsIn(place);
    const board = await duel(red, blue, { pace: 'hourly' });
    const waiting = onMove(board, [red, blue]) === red ? blue : red;
    await wait(40 * MINUTE);
    await waiting.press(board, '⏺️');
    expect(labels(board)).not.toContain('Let the AI move for them');
    await wait(40 * MINUTE);
    await waiting.press(board, '⏺️');
    await waiting.press(board, 'Let the AI move for them');
    expect(board.content).toContain('ran out of time');
  });

  test('a game plays itself while the token lives, says that it has stopped, and goes on at a press', async () => {
    const { red, requests, wait } = await guestsIn(place);
    const board = await red.start({ ...WATCHED, delay: 60_000 });
    for (let step = 0; step < 16 * 3; step++) await wait(20 * SECOND);
    const turn = turnOf(board);
    expect([turn >= 13, board.content.includes('clocks have stopped')]).toEqual([true, true]);
    expect(await red.press(board, 'Play')).toBeUndefined();
    await wait(MINUTE);
    expect([turnOf(board), refusals(requests)]).toEqual([turn + 1, []]);
  });
});

test('a move from a panel, after the board’s token has expired, posts the board anew', async () => {
  const { red, wait } = await guestsIn('a group chat');
  const board = await red.start(CALM);
  const panel = await red.press(board, 'More');
  await wait(HOUR);
  await red.moveIn(panel, board, '⬆️');
  expect(red.shared.map(turnOf)).toEqual([1, 2]);
});

test('being forgotten leaves a group chat’s games to the others', async () => {
  const { red, blue } = await guestsIn('a group chat');
  const board = await red.start(CALM);
  await blue.start(CALM);
  await blue.press(await blue.run('forget'), 'Erase');
  await red.press(board, '⬆️');
  expect(turnOf(board)).toBe(2);
});

describe('a server’s data stays', () => {
  test.each(['a server with the commands alone', 'a server that a user brought the app to'])(
    'in %s, however long nobody plays',
    async (place) => {
      const { red, restart, wait, match } = await guestsIn(place);
      const game = gameId(await red.start({ ...CALM, maxturns: 0 }));
      await restart();
      await wait(40 * DAY);
      expect(match(game)).toBeDefined();
    },
  );

  test.each([
    ['has the bot, though an old backup says that it was removed', () => GENERAL, BOT.id],
    ['removed another bot, whose token was used by mistake', PLACES['a server with the commands alone'], '7'],
  ])('where it %s', async (_, channelIn, removed) => {
    const { red, as, discord, running, restart, wait, match } = await runningBot();
    const game = gameId(await as(red.person.user, channelIn(discord)).start({ ...CALM, maxturns: 0 }));
    await running.store.settings.markRemoved(match(game).scope, removed, 0);
    await wait(MINUTE);
    await restart(31 * DAY);
    expect(match(game)).toBeDefined();
  });

  test('after the bot is removed, for as long as people play there through their own installs', async () => {
    const { red, running, wait, match } = await guestsIn('a server that a user brought the app to');
    const game = gameId(await red.start({ ...CALM, maxturns: 0 }));
    await running.store.settings.markRemoved(ABROAD, BOT.id, 0);
    await red.run('history');
    await wait(40 * DAY);
    expect(match(game)).toBeDefined();
  });
});

test('a private thread counts as part of its parent channel', async () => {
  const { red, as, discord } = await runningBot();
  await red.press(await red.run('settings'), 'Any channel', GAMES);
  const startIn = (parent) => as(red.person.user, discord.addThread(parent, { private: true })).start(CALM);
  expect([turnOf(await startIn(GAMES)), (await startIn(GENERAL)).onlyFor]).toEqual([1, red.id]);
});

test('where replies are forced to be private, a solo game goes on and a lobby says why it can’t', async () => {
  const { red, blue, discord, wait } = await guestsIn('a server that a user brought the app to');
  const shared = await seated(red, { ...PAIR, moves: 'atonce' }, [red, blue]);
  discord.changeServer(ABROAD, { repliesForcedPrivate: true });
  const solo = await red.start({ ...CALM, turntime: 60 });
  await red.press(solo, '⬆️');
  await wait(MINUTE);
  expect([solo.onlyFor, turnOf(solo)]).toEqual([red.id, 3]);
  expect(await red.run('start', { preset: 'duel' })).toMatchObject({
    components: [],
    content: expect.stringMatching(/nobody else can see it.*Use External Apps/s),
  });
  const copy = await blue.run('board', { game: gameId(shared) });
  await red.press(shared, '⬆️');
  await blue.press(copy, '⬆️');
  expect([shared, copy].map(turnOf)).toEqual([2, 2]);
});

test('with uploads limited, games are in words and say why, and pictures come back by themselves', async () => {
  const { red, discord, requests, wait } = await runningBot();
  discord.changeServer(HOME_SERVER, { uploadsLimited: true });
  const board = await red.start(CALM);
  for (let press = 0; press < 5; press++) await red.press(board, '⬆️');
  expect(board).toMatchObject({ attachments: [], content: expect.stringMatching(/limited uploads.*Turn 6.*Safe: /s) });
  expect((await red.press(board, 'More')).content).toContain('Safe: ');
  expect([red.shared, refusals(requests)]).toEqual([[board], [400001]]);
  expect(await red.run('history', { game: gameId(board) })).toMatchObject({
    attachments: [],
    content: expect.stringContaining('1 human'),
  });

  discord.changeServer(HOME_SERVER, { uploadsLimited: false });
  await wait(MINUTE);
  expect([board.attachments.length, board.content.includes('limited')]).toEqual([1, false]);
});

test('an upload of over three seconds costs no interaction its answer', async () => {
  const { red, blue, gold, discord, settle, whileDelayed, clock } = await runningBot();
  const [board, other] = [await red.start(CALM), await gold.start({ ...CALM, xdim: 20 })];
  discord.faults.slowUploads(3100);
  const pressing = Promise.all([
    red.person.press(board, control(board, '⬆️').custom_id),
    blue.person.command('zombies start'),
    gold.person.press(other, control(other, 'More').custom_id),
  ]);
  await whileDelayed(3, SECOND);
  const answers = await pressing;
  expect(answers.map(({ acknowledged, replies }) => [acknowledged, replies[0]?.loading])).toEqual([
    [true, undefined],
    [true, true],
    [true, true],
  ]);
  await whileDelayed(6, 3100);
  discord.faults.clear();
  clock.jump(3100);
  await settle();
  expect([turnOf(board), board.attachments[0].filename, red.shared.length]).toEqual([2, 'turn-1.png', 3]);
  expect([answers[1].replies, answers[2].replies]).toMatchObject([
    [{ onlyFor: undefined, attachments: [{}] }],
    [{ onlyFor: gold.id, attachments: [{}] }],
  ]);
});

test('a GIF shows a loading state while it is made', async () => {
  const { red, settle } = await runningBot();
  const board = await red.start({ ...CALM, maxturns: 0 });
  const { replies } = await red.person.press(board, control(board, 'Replay GIF').custom_id);
  expect(replies).toMatchObject([{ loading: true, onlyFor: red.id }]);
  await settle();
  expect(replies).toMatchObject([{ loading: false, attachments: [{}, {}] }]);
});

test('timed out, the bot stops the clock, tries again ever less often, and recovers by itself', async () => {
  const { red, discord, requests, wait, match } = await runningBot();
  const board = await red.start({ ...CALM, turntime: 60 });
  discord.changeServer(HOME_SERVER, { botTimedOut: true });
  for (let minute = 0; minute < 90; minute++) await wait(MINUTE);
  expect([match(gameId(board)).prompt, refusals(requests).length < 25]).toEqual([1, true]);
  discord.changeServer(HOME_SERVER, { botTimedOut: false });
  await wait(30 * MINUTE);
  expect([turnOf(board), board.attachments.length, board.content.includes('⚠️')]).toEqual([2, 1, false]);
  await wait(MINUTE);
  expect(turnOf(board)).toBe(3);
});

test('only pings mention people', async () => {
  const { red, blue, gold, wait } = await runningBot();
  const lobby = { ...(await red.start(PAIR)) };
  const board = await seated(red, PAIR, [red, blue]);
  await red.start(CALM, { thread: true });
  await gold.press(board, '⬆️');
  await gold.run('history', { player: red.id });
  await wait(30 * SECOND);
  const mentioning = [lobby, ...gold.person.sees()].filter(({ content }) => content.includes('<@'));
  expect(mentioning.map(({ notified }) => notified)).toEqual([[onMove(board, [red, blue]).id]]);
});

test('every edit says which attachments stay', async () => {
  const { red, blue, requests } = await runningBot();
  const board = await seated(red, { ...PAIR, moves: 'atonce' }, [red, blue]);
  const { attachments } = board;
  await red.press(board, '⬆️');
  expect([board.attachments, attachments.length]).toEqual([attachments, 1]);
  expect(requests.at(-1).body.data.attachments).toEqual([{ id: attachments[0].id }]);
});

test('a thread whose name a filter blocks gets a plain one, and permissions are not blamed', async () => {
  const { red, as, discord } = await runningBot();
  discord.faults.plan(/threads$/, { kind: 'refuse', with: 'filtered' });
  const signpost = await red.start({ ...CALM, title: 'Brains' }, { thread: true });
  expect([discord.state.channel(signpost.id).name, as(red.person.user, signpost.id).shared.map(turnOf)]).toEqual([
    expect.stringMatching(/^Game \w+$/),
    [1],
  ]);
  discord.faults.plan(/threads$/, { kind: 'refuse', with: 'filtered' }, 2);
  await red.start(CALM, { thread: true });
  expect(red.person.sees().find(({ onlyFor }) => onlyFor).content).toMatch(/^This server’s filter blocked/);
});

test('a board that is bound for a thread is never posted beside it', async () => {
  const { red, discord, running, whileDelayed, settle } = await runningBot();
  discord.faults.plan(/threads$/, { kind: 'delay', milliseconds: 20 * SECOND });
  const posted = [];
  discord.state.listeners.add((message) => message?.content.startsWith('###') && posted.push(message.channel));
  const { replies } = await red.person.command('zombies start', { thread: true });
  await whileDelayed(1, 10 * SECOND);
  running.bot.scheduler.lookNow();
  await whileDelayed(1, 10 * SECOND);
  await settle();
  expect(posted).toEqual([replies[0].id]);
});

test('follow-ups and token edits use none of the bot’s own requests', async () => {
  const { red, running, wait, requests } = await runningBot();
  const board = await red.start(WATCHED);
  const { rest } = running.bot.client;
  const counted = [];
  rest.on('response', ({ path }) => counted.push(path));
  for (let turn = 0; turn < 5; turn++) await wait(2 * SECOND);
  await red.start(`xdim=9\nydim=9\nnzombies=0\nnhumans=1\nnzplayers=0\nnhplayers=1\nmaxturns=9\ndelay=slow`);
  const byToken = requests.filter(({ path }) => path.startsWith('/webhooks'));
  expect([turnOf(board), byToken.length, counted]).toEqual([5, 6, []]);
});

test('within Discord’s rate-limit buckets, frames are skipped and the last arrives', async () => {
  const bucket = { requests: 2, seconds: 0.3 };
  const { red, clock, match, settle } = await runningBot({ rateLimits: { channel: bucket, webhook: bucket } });
  const board = await red.start({ ...WATCHED, maxturns: 20 });
  const id = gameId(board);
  for (let turn = 1; turn <= 20; turn++) {
    clock.jump(2 * SECOND);
    await eventually(() => expect(match(id).prompt).toBe(turn));
  }
  await settle();
  expect([labels(board)[0], board.edits < 20]).toEqual(['Rematch', true]);
});

test('a moderator who stops somebody’s private game is not sent its board', async () => {
  const { red, blue, wait } = await runningBot();
  const game = gameId(await blue.run('daily'));
  await wait(HOUR);
  await red.run('stop', { game });
  const sent = red.person.sees().filter(({ content }) => !content.startsWith('### 🧩'));
  expect(sent).toMatchObject([{ content: expect.stringContaining('is stopped'), attachments: [] }]);
});

test('a stranger’s private copy never takes the place of a player’s board', async () => {
  const { red, blue, discord, wait } = await guestsIn('a server that a user brought the app to');
  discord.changeServer(ABROAD, { repliesForcedPrivate: true });
  const board = await red.start({ ...CALM, turntime: 60 });
  await blue.press(await blue.run('board'), '⬆️');
  await wait(MINUTE);
  expect(turnOf(board)).toBe(2);
});

test('a copy that was left in another channel plays on the real board', async () => {
  const { red, as, wait } = await guestsIn('a server with the commands alone');
  const left = await red.start(CALM);
  await wait(HOUR);
  const moved = await as(red.person.user, String(BigInt(ABROAD) + 2n)).run('board');
  await red.press(left, '⬆️');
  expect([[left, moved].map(turnOf), red.shared]).toEqual([[2, 2], [left]]);
});

test('a game whose only board is deleted stops, and one that is played from a panel does not', async () => {
  const { red, discord, requests, wait, match } = await guestsIn('a group chat');
  const watched = await red.start(WATCHED);
  const id = gameId(watched);
  discord.messages.delete(watched);
  for (let turn = 0; turn < 10; turn++) await wait(2 * SECOND);
  expect([match(id).prompt, refusals(requests)]).toEqual([1, [10008]]);

  const panel = await red.press(await red.start({ ...CALM, turntime: 300 }), 'More');
  for (let move = 0; move < 5; move++) {
    await wait(4 * MINUTE);
    await red.moveIn(panel, red.shared[0], '⬆️');
  }
  await wait(5 * MINUTE);
  expect(red.shared.map(turnOf)).toEqual([7]);
});
