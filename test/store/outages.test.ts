// Nobody pays for the bot's trouble with a streak, a clock or a locked server.
import { describe, expect, test, vi } from 'vitest';
import { solve } from '../../src/analysis/solve.js';
import { readConfig } from '../../src/game/config/read.js';
import { deadlineOf } from '../../src/match/clocks.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/match/durations.js';
import { memberChallenge } from '../../src/match/modes/puzzle/challenge.js';
import { daily, streakOf } from '../../src/match/modes/puzzle/daily.js';
import { ownFile } from '../../src/match/modes/table/tables.js';
import { StoreUnavailable } from '../../src/match/ports.js';
import { publish } from '../../src/match/runtime/publish.js';
import { CALM } from '../support/chat.js';
import { CLASSIC } from '../support/games.js';
import { BLUE, GOLD, originOf, RED, SCOPE, storedRuntime } from '../support/matches.js';
import { LEVEL } from '../support/puzzles.js';

/** It is noon, and the clocks are running. */
async function serving(options) {
  const table = await storedRuntime(options);
  await table.restart();
  const win = (match) => table.play(match, ...solve({ config: match.config }).moves);
  return {
    ...table,
    win,
    winDaily: async () => win(await table.begun(daily, [[RED]])),
    streak: () => streakOf(SCOPE, RED.id, table.store, { now: table.clock.now() }),
    setChallenge: () => publish(table.starter, originOf(GOLD), { config: readConfig(LEVEL).config, par: 8 }, 'one'),
  };
}

describe('a streak', () => {
  test.each([
    ['was off', (table) => table.restart(2 * DAY), 2],
    [
      'was off for an hour',
      (table) =>
        table
          .wait(DAY)
          .then(() => table.restart(HOUR))
          .then(() => table.wait(DAY)),
      2,
    ],
    [
      'was only restarted',
      (table) =>
        table
          .wait(DAY)
          .then(() => table.restart(5 * SECOND))
          .then(() => table.wait(DAY)),
      1,
    ],
    ['was on', (table) => table.wait(2 * DAY), 1],
  ])('across a day on which the bot %s', async (_, skipDay, length) => {
    const table = await serving();
    await table.winDaily();
    await skipDay(table);
    await table.winDaily();
    expect(await table.streak()).toBe(length);
  });

  test('is not excused for years by a clock that was ahead', async () => {
    const table = await serving();
    for (const offset of [900 * DAY, 0]) {
      table.clock.offset = offset;
      await table.wait(10 * SECOND);
    }
    await table.winDaily();
    await table.wait(2 * DAY);
    expect(await table.streak()).toBe(0);
  });

  test('counts a try for the day on which it was begun', async () => {
    const table = await serving();
    await table.winDaily();
    await table.wait(DAY + 11 * HOUR + 59 * MINUTE);
    const late = await table.begun(daily, [[RED]]);
    await table.wait(2 * MINUTE);
    expect([(await table.win(late)).results[0], await table.streak()]).toMatchObject([
      { result: 'won', ranked: false },
      2,
    ]);
  });
});

describe('a member’s challenge', () => {
  test('gets back the time for which the bot was off, and so do the tries at it', async () => {
    const table = await serving();
    const challenge = await table.setChallenge();
    const attempt = await table.begun(memberChallenge, [[RED]], challenge);
    await table.restart(30 * HOUR);
    await table.wait(7 * DAY - HOUR);
    expect((await table.store.challenges.find(challenge)).closesAt).toBe(challenge.closesAt + 30 * HOUR);
    expect((await table.win(attempt)).results[0]).toMatchObject({ result: 'won', ranked: true });
  });

  test('gets it once, even if a start is cut short', async () => {
    const table = await serving();
    const challenge = await table.setChallenge();
    for (const hours of [5, 6]) await table.store.outages.note(table.clock.now() + hours * HOUR);
    expect((await table.store.challenges.find(challenge)).closesAt).toBe(challenge.closesAt + 6 * HOUR);
  });

  test('keeps its time when the clock is set far ahead and put right', async () => {
    const table = await serving();
    const challenge = await table.setChallenge();
    for (const offset of [900 * DAY, 0]) {
      table.clock.offset = offset;
      await table.wait(10 * SECOND);
    }
    expect((await table.store.challenges.find(challenge)).closesAt).toBe(challenge.closesAt);
  });
});

test('a challenge that has closed stays closed when the clock is set back and put right', async () => {
  const table = await serving();
  const challenge = await table.setChallenge();
  await table.wait(10 * DAY);
  for (const offset of [-365 * DAY, 0]) {
    table.clock.offset = offset;
    await table.wait(10 * SECOND);
    expect((await table.store.challenges.find(challenge)).closesAt).toBeLessThan(table.clock.now());
  }
});

test('a try closes with its challenge, and is in no record', async () => {
  const table = await serving();
  const attempt = await table.begun(daily, [[RED]]);
  await table.wait(12 * HOUR - SECOND);
  expect((await table.find(attempt)).ending).toBeUndefined();
  await table.wait(SECOND);
  expect([(await table.find(attempt)).ending.reason, await table.results(attempt)]).toEqual([
    'closed',
    { Red: 'unfinished' },
  ]);
});

test('games that wait for one person with no clock take none of the server’s room', async () => {
  const table = await serving({ openGames: { person: 9, server: 1 } });
  await table.begun(daily, [[RED]]);
  await table.start({}, BLUE);
  const timed = () => table.starter.start(originOf(GOLD), ownFile, { file: { ...CLASSIC, ...CALM, turntime: 60 } });
  expect([(await timed()).refused, (await timed()).refused]).toEqual([undefined, 'openGames']);
});

test('clocks stop while nothing can be saved, even if nobody presses', async () => {
  const table = await serving();
  const match = await table.start({ turntime: 30 });
  await table.wait(10 * SECOND);
  const full = ['write', 'writeLightly'].map((name) =>
    vi.spyOn(table.database, name).mockRejectedValue(new StoreUnavailable()),
  );
  for (let seconds = 0; seconds < 60; seconds += 5) await table.wait(5 * SECOND);
  expect(table.scheduler.stalled).toBe(true);
  for (const spy of full) spy.mockRestore();
  await table.wait(5 * SECOND);
  expect([table.scheduler.stalled, deadlineOf(await table.find(match)) - table.clock.now()]).toEqual([
    false,
    20 * SECOND,
  ]);
});
