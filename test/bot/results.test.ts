// Results can't be gamed, and time is never held against a player.

import { setImmediate } from 'node:timers/promises';
import { parse } from 'csv-parse/sync';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scoresCsv } from '../../src/bot/features/exports/csv.js';
import { DAY, gameId, HOUR, MINUTE, runningBot, SECOND } from '../support/bot.js';
import { CALM, control, duel, labels, PAIR, seated, stayPut, turnOf, WATCHED } from '../support/chat.js';
import { sqliteTest } from '../support/database.js';
import { GAMES } from '../support/discord.js';
import { win } from '../support/puzzles.js';

const standings = async (player, mode = 'rating') =>
  (await player.run('leaderboard', { mode })).content.split('\n').slice(1);
async function leave(player, board, name) {
  const panel = await player.press(board, 'More');
  await player.press(panel, name);
  return panel;
}

/** A duel in which each has made three moves. Nobody can have won yet, as they start six steps apart and stay put. */
async function underWay(zombie, human) {
  const board = await duel(zombie, human);
  await stayPut(board, [zombie, human], 6);
  return board;
}

describe('a duel', () => {
  test('is resigned by either player, who is warned first, and words and picture say so', async () => {
    const { blue, gold } = await runningBot();
    const board = await underWay(gold, blue);
    const panel = await blue.press(board, 'More');
    expect(labels(panel).filter((label) => /Leave|Stop|Resign/.test(label))).toEqual(['Resign']);
    await blue.press(panel, 'Resign');
    expect(panel.content).toContain('is to resign');
    await blue.press(panel, 'Resign');
    expect(board.content).toMatch(
      /Blue resigned.*\*\*Gold\*\* won · 100 points.*\*\*Blue\*\* lost · 0 points · rating 895 \(provisional\) ▼105(\n|$)/s,
    );
    expect(board.attachments[0].description).toContain('Blue resigned');
    expect(await standings(blue)).toEqual([
      '1\\. Gold · 1105 (provisional) 🥇',
      '2\\. **Blue · 895 (provisional)** 🥈',
      '-# Blue, in all modes: 1 played, 0 won, best score 0',
    ]);
  });

  test('that has got under way since a player was asked asks again before it stops', async () => {
    const { red, blue } = await runningBot();
    const board = await duel(red, blue);
    const question = await red.run('stop');
    await stayPut(board, [red, blue], 6);
    await red.press(question, 'Abort');
    expect([question.content.includes('is to resign'), board.content.includes('resigned')]).toEqual([true, false]);
  });

  test.each([
    ['leaves', 'Blue', (friend, board) => friend.pressId(board, `1:${gameId(board)}:0:leave:`)],
    ['is forgotten', 'A former player', async (friend) => friend.press(await friend.run('forget'), 'Erase')],
  ])('is aborted when a friend joins and %s without a move', async (_, name, go) => {
    const { red, blue } = await runningBot();
    const board = await duel(red, blue);
    await go(blue, board);
    expect(red.shared[0].content).toMatch(new RegExp(`Aborted by ${name}\\*\\*\\n-# It is in no record`));
    expect(await standings(red)).toEqual([expect.stringContaining('Nobody'), expect.stringContaining('0 played')]);
  });
});

test('a moderator takes the leader off the tables and the day’s standings, and puts them back', async () => {
  const bot = await runningBot();
  const { red, blue, gold } = bot;
  for (const player of [blue, gold]) await win(bot, player, await player.run('daily'));
  const [post] = red.shared;
  const page = await red.run('leaderboard', { mode: 'daily' });
  await red.press(page, 'Moderate');
  const { custom_id: takeOff } = control(page, 'Take off');
  await red.press(page, 'Take off', blue.id);
  expect([post.content.includes('Blue'), post.content.includes('Gold')]).toEqual([false, true]);
  const own = await blue.run('leaderboard', { mode: 'daily' });
  expect([own.content, labels(own)]).toEqual([
    expect.stringContaining('taken you off'),
    expect.not.arrayContaining(['Moderate']),
  ]);
  expect((await blue.answered(blue.person.press(own, takeOff, [gold.id]))).content).toContain('Manage Messages');
  await red.press(page, 'Put back', blue.id);
  await red.press(page, 'Back');
  for (const { content } of [post, page]) expect(content).toMatch(/Blue.*Gold/s);
});

test('history gives a person’s own result, and not their side’s', async () => {
  const { red, match } = await runningBot();
  const board = await red.start({ xdim: 9, ydim: 9, nzombies: 3, nhumans: 25, maxturns: 3, seed: 0 });
  const id = gameId(board);
  await stayPut(board, [red]);
  if (!match(id).ending) await red.press(board, 'Skip');
  expect([match(id).game.world.winner, board.content]).toEqual(['humans', expect.stringContaining('**Red** lost')]);
  expect((await red.run('history')).content).toMatch(/Red · lost · \d+ points/);
});

test('a daily puzzle stays on the leaderboard of its own day', async () => {
  const table = await runningBot();
  const { red, wait } = table;
  await wait(11 * HOUR + 50 * MINUTE);
  await win(table, red, await red.run('daily'));
  await wait(11 * MINUTE);
  const page = await red.run('leaderboard', { mode: 'daily' });
  expect(page.content).toContain('Nobody');
  await red.press(page, 'Earlier');
  expect(page.content).toMatch(/Daily puzzle, Mar 10\n1\\\. \*\*Red/);
});

test('the CSV holds results alone', async () => {
  const { red, discord } = await runningBot();
  for (const settings of [PAIR, CALM, { ...WATCHED, maxturns: 0 }, { ...CALM, maxturns: 0 }]) await red.start(settings);
  const [file] = (await red.press(await red.run('history'), 'Export CSV')).attachments;
  expect(parse(Buffer.from(discord.state.file(file.id)), { bom: true, columns: true })).toMatchObject([
    { result: 'won' },
  ]);
});

test('a long CSV has every row once, and other work gets its turn while it is written', async () => {
  const row = { user: '1', name: 'Red', result: 'won', ranked: true, mode: 'duel', variant: '', game: 'a', at: 0 };
  const rows = Array.from({ length: 1201 }, (_, score) => ({ ...row, score }));
  const writing = scoresCsv(rows, false);
  expect(await Promise.race([writing, setImmediate('other work')])).toBe('other work');
  expect(parse(await writing, { bom: true, columns: true }).map(({ score }) => Number(score))).toEqual([
    ...rows.keys(),
  ]);
});

describe('no time is lost', () => {
  test('to prompts that could not be shown', async () => {
    const { red, blue, discord, wait, match } = await runningBot({ expectErrors: true });
    const board = await seated(red, { ...PAIR, moves: 'atonce', turntime: 30 }, [red, blue]);
    discord.faults.plan(/^PATCH/, { kind: 'serverError' }, Infinity);
    for (let second = 0; second < 120; second += 15) await wait(15 * SECOND);
    discord.faults.clear();
    while (turnOf(board) === 1) await wait(SECOND);
    await wait(29 * SECOND);
    expect([turnOf(board), match(gameId(board)).seats.map(({ misses }) => misses)]).toEqual([2, [1, 1]]);
    await wait(SECOND);
    expect(turnOf(board)).toBe(3);
  });

  test('to a prompt that was shown late', async () => {
    const { red, discord, wait, clock } = await runningBot();
    const board = await red.start({ ...CALM, turntime: 60 });
    discord.faults.plan(/^PATCH/, { kind: 'drop' }, Infinity);
    await wait(MINUTE);
    discord.faults.clear();
    await wait(10 * SECOND);
    const deadline = 1000 * Number(/<t:(\d+):R>/.exec(board.content)[1]);
    expect([turnOf(board), deadline - clock.now()]).toEqual([2, 60 * SECOND]);
  });

  sqliteTest('to a full disk, during which the bot is not healthy', async () => {
    const { red, database, running, wait } = await runningBot({ expectErrors: true });
    const server = await running.monitor.listen(0, '127.0.0.1', () => running);
    onTestFinished(() => server.close().closeAllConnections());
    const health = async () => (await fetch(`http://127.0.0.1:${server.address().port}/health`)).status;
    const board = await red.start({ ...CALM, turntime: 20 });
    await wait(5 * SECOND);
    database.sqlite.pragma('query_only = ON');
    expect((await red.press(board, '⬆️')).content).toContain('no clock runs');
    for (let time = 0; time < 6; time++) await wait(3 * SECOND);
    expect(await health()).toBe(503);
    database.sqlite.pragma('query_only = OFF');
    await wait(5 * SECOND);
    await wait(14 * SECOND);
    expect([await health(), turnOf(board)]).toEqual([200, 1]);
  });

  test('to a month for which the bot was off', async () => {
    const { red, restart, wait } = await runningBot();
    const board = await red.start(CALM);
    await restart(31 * DAY);
    await wait(29 * DAY);
    await red.press(board, '⬆️');
    expect(turnOf(board)).toBe(2);
  });

  test.each([-HOUR, 8 * HOUR])('to the system’s clock jumping by %i ms', async (jump) => {
    const { red, clock, wait } = await runningBot();
    const [timed, watched] = [await red.start({ ...CALM, turntime: 60 }), await red.start(WATCHED)];
    clock.offset = jump;
    for (let step = 0; step < 10; step++) await wait(2 * SECOND);
    expect([turnOf(timed), turnOf(watched) >= 9]).toEqual([1, true]);
    await wait(45 * SECOND);
    expect(turnOf(timed)).toBe(2);
  });

  test('by somebody who comes back a second before the deadline', async () => {
    const { red, blue, wait } = await runningBot();
    const board = await seated(red, { ...PAIR, moves: 'atonce', turntime: 60 }, [red, blue]);
    await leave(blue, board, 'Leave');
    await wait(59 * SECOND);
    await blue.press(board, 'I’m back');
    await wait(59 * SECOND);
    expect(turnOf(board)).toBe(1);
  });
});

test('a ping names only those who are still due, and follows the board', async () => {
  const { red, blue, as, wait } = await runningBot();
  const board = await seated(red, { ...PAIR, moves: 'atonce' }, [red, blue]);
  await wait(30 * SECOND);
  const ping = red.shared.at(-1);
  await red.press(board, '⬆️');
  expect([red.id, blue.id].map((id) => ping.content.includes(id))).toEqual([false, true]);
  const moved = await as(red.person.user, GAMES).run('board');
  expect([red.shared.slice(1), ping.content.includes(`/${GAMES}/${moved.id}`)]).toEqual([[ping], true]);
});
