// Results can't be gamed, and time is never held against a player.
import { setImmediate } from 'node:timers/promises';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { scoresCsv } from '../../src/bot/features/exports/csv.js';
import { DAY, gameId, HOUR, MINUTE, runningBot, SECOND } from '../support/bot.js';
import { CALM, duel, PAIR, seated, stayPut, turnOf, WATCHED } from '../support/chat.js';
import { GAMES } from '../support/discord.js';
import { win } from '../support/puzzles.js';

const standings = async (player, mode = 'versus') =>
  (await player.run('leaderboard', { mode })).content.split('\n').slice(1);
async function leave(player, board, name) {
  const panel = await player.press(board, 'More');
  await player.press(panel, name);
  return panel;
}

/** A duel in which each has made three moves, and nobody has won yet. */
async function underWay({ match }, zombie, human) {
  for (;;) {
    const board = await duel(zombie, human);
    await stayPut(board, [zombie, human], 6);
    if (!match(gameId(board)).ending) return board;
  }
}

describe('a game between people', () => {
  test('is lost by a host who stops it, who is warned first', async () => {
    const table = await runningBot();
    const { blue, gold } = table;
    const board = await underWay(table, blue, gold);
    const question = await blue.run('stop', { game: gameId(board) });
    expect(question.content).toContain('is to leave it');
    await blue.press(question, 'Stop game');
    expect(board.content).toMatch(
      /Stopped by Blue.*\*\*Gold\*\* won, as the other side left.*\*\*Blue\*\* lost by leaving · 0 points · rating \d+ \(provisional\) ▼\d+(\n|$)/s,
    );
    expect(await standings(blue)).toEqual([
      '1\\. Gold · 1 win 🥇',
      '-# Blue, in all modes: 1 played, 0 won, best score 0',
    ]);
  });

  test('that has come to count since its host was asked asks again before it stops', async () => {
    const { red, blue } = await runningBot();
    const board = await seated(red, PAIR, [red, blue]);
    const question = await red.run('stop');
    await stayPut(board, [red, blue], 6);
    await red.press(question, 'Stop game');
    expect([question.content.includes('is to leave it'), board.content.includes('Stopped')]).toEqual([true, false]);
  });

  test('counts for nobody when a moderator who is not playing stops it', async () => {
    const table = await runningBot();
    const { red, blue, gold } = table;
    const board = await underWay(table, blue, gold);
    await red.run('stop', { game: gameId(board) });
    expect(board.content).toMatch(/Stopped by Red\*\*\n-# It counts for nobody/);
    expect(await standings(gold)).toEqual([expect.stringContaining('Nobody'), expect.stringContaining('0 played')]);
  });

  test.each([
    ['leaves', (friend, board) => leave(friend, board, 'Leave')],
    ['is forgotten', async (friend) => friend.press(await friend.run('forget'), 'Erase')],
  ])('counts for nobody when a friend joins and %s without a move', async (_, go) => {
    const { red, blue } = await runningBot();
    const board = await duel(red, blue);
    await go(blue, board);
    await stayPut(board, [red]);
    expect(board.content).toMatch(/not ranked.*counts for nobody/s);
    for (const mode of ['versus', 'duel'])
      expect(await standings(red, mode)).toEqual([
        expect.stringContaining('Nobody'),
        expect.stringContaining('0 played'),
      ]);
  });

  test('is lost by whoever leaves first, whichever side then wins', async () => {
    const table = await runningBot();
    const { red, blue } = table;
    const board = await underWay(table, red, blue);
    expect((await leave(red, board, 'Leave and lose')).content).toContain('you lose');
    await leave(blue, board, 'Leave');
    await blue.press(board, 'Skip');
    expect(board.content).toMatch(/🏆 \*\*Blue\*\* won.*💀 \*\*Red\*\* lost by leaving/s);
    expect((await standings(red))[0]).toBe('1\\. Blue · 1 win 🥇');
  });
});

test('history gives a person’s own result, and not their side’s', async () => {
  const { red, match } = await runningBot();
  const board = await red.start({ xdim: 9, ydim: 9, nzombies: 3, nhumans: 25, maxturns: 3, seed: 0 });
  const id = gameId(board);
  await stayPut(board, [red]);
  if (!match(id).ending) await red.press(board, 'Skip');
  expect(board.content).toMatch(/Humans win.*\*\*Red\*\* lost/s);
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
  expect(page.content).toMatch(/Daily puzzle 2026-03-10\n1\\\. \*\*Red/);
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
    await wait(10 * SECOND);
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
  expect([red.shared, ping.content.includes(`/${GAMES}/${moved.id}`)]).toEqual([[ping], true]);
});
