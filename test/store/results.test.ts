// What becomes of each seat, and what records, tables and ratings make of it.

import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test, vi } from 'vitest';
import { solve } from '../../src/analysis/solve.js';
import { Game } from '../../src/game/game.js';
import { ALL_TIME, dayAt, seasonOf, UTC_CALENDAR } from '../../src/match/calendar.js';
import { comeBack, leave, move, stop } from '../../src/match/commands.js';
import { newSeat } from '../../src/match/core.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/match/durations.js';
import { hurryCrowd } from '../../src/match/kinds/crowd/joining.js';
import { rewind, takeAdvice } from '../../src/match/kinds/puzzle/help.js';
import { handOver } from '../../src/match/kinds/table/absence.js';
import { control } from '../../src/match/kinds/table/watching.js';
import { crowd } from '../../src/match/modes/crowd/crowd.js';
import { campaign } from '../../src/match/modes/puzzle/campaign.js';
import { duel, party, survive } from '../../src/match/modes/table/tables.js';
import { NEW_SKILL, skillsAfter } from '../../src/match/rating.js';
import { forget } from '../../src/match/runtime/forget.js';
import { inRepo } from '../support/cli.js';
import { column, runSql } from '../support/database.js';
import { scratchFolder } from '../support/discord.js';
import { direction, drawn } from '../support/games.js';
import { BLUE, GOLD, originOf, RED, SCOPE, storedRuntime } from '../support/matches.js';
import { expectTrueTotals } from '../support/totals.js';

const TEAL = { id: '4', name: 'Teal' };
const stays = (count) => Array(count).fill('stay');
const RATINGS = { by: 'rating', season: ALL_TIME };

/** The human moves first, and is one step from the exit. */
const duelOf = (table, human, zombie, settings = {}, options = {}) =>
  table.begun(
    duel,
    [
      [human, 'humans'],
      [zombie, 'zombies'],
    ],
    { config: drawn(['EH..#Z'], { turntime: 60, ...settings }), options },
  );

/** The loser resigns as soon as that is possible. Gives the change to each rating. */
async function beat(table, winner, loser, options) {
  await table.wait(MINUTE);
  const match = await table.play(await duelOf(table, winner, loser, {}, options), ...stays(6));
  await table.change(match, stop(loser, false));
  const changes = await table.store.scores.ratingChanges(match.id);
  return [winner, loser].map(({ id }) => changes.get(id));
}

const recordsOf = (table, ...people) =>
  Promise.all(
    people.map(async ({ id }) => {
      const { played, won, rated } = await table.store.scores.record(SCOPE, id);
      return [played, won, rated?.rating];
    }),
  );
const namesOn = async (table, ranking, limit = 10, viewer) =>
  (await table.store.scores.standings(SCOPE, ranking, limit, viewer?.id)).map(({ rank, name }) => `${rank} ${name}`);

const WAYS_TO_GO = {
  leaving: (table, match) => table.change(match, leave(GOLD)),
  stopping: (table, match) => table.change(match, stop(GOLD, false)),
  async 'missing three deadlines'(table, match) {
    await table.restart();
    while (!(await table.find(match)).ending) {
      await table.play(match, 'stay');
      await table.wait(MINUTE);
    }
  },
};

describe('a duel', () => {
  test.each(Object.keys(WAYS_TO_GO))('is lost at once and for good by %s', async (way) => {
    const table = await storedRuntime();
    const match = await table.play(await duelOf(table, BLUE, GOLD), ...stays(6));
    await WAYS_TO_GO[way](table, match);
    for (const command of [leave(BLUE), comeBack(GOLD), stop(GOLD, false)])
      expect((await table.matches.change(match, command)).refused).toBe('ended');
    expect([(await table.find(match)).ending.reason, await table.results(match)]).toEqual([
      'resigned',
      { Blue: 'won', Gold: 'lost' },
    ]);
    expect(await recordsOf(table, BLUE, GOLD)).toEqual([
      [1, 1, 1105],
      [1, 0, 895],
    ]);
    expect(await namesOn(table, { by: 'winsAgainstPeople', season: ALL_TIME })).toEqual(['1 Blue']);
  });

  test.each(Object.keys(WAYS_TO_GO))(
    'is aborted by %s before both have made three moves, and is in no record',
    async (way) => {
      const table = await storedRuntime();
      const match = await table.play(await duelOf(table, BLUE, GOLD), ...stays(4));
      await WAYS_TO_GO[way](table, match);
      expect((await table.find(match)).ending.reason).toBe('aborted');
      expect([await recordsOf(table, BLUE, GOLD), await table.store.scores.scores(SCOPE, 9)]).toEqual([
        Array(2).fill([0, 0, undefined]),
        [],
      ]);
    },
  );

  test('that the rules end counts, however short it was', async () => {
    const table = await storedRuntime();
    await table.play(await duelOf(table, BLUE, GOLD), 'w');
    expect(await recordsOf(table, BLUE, GOLD)).toEqual([
      [1, 1, 1105],
      [1, 0, 895],
    ]);
  });

  test('that a moderator stops is unfinished for both', async () => {
    const table = await storedRuntime();
    const match = await table.play(await duelOf(table, BLUE, GOLD), ...stays(6));
    await table.change(match, stop(RED, true));
    expect(await table.results(match)).toEqual({ Blue: 'unfinished', Gold: 'unfinished' });
  });

  test('is won, with its rating, from somebody who asks to be forgotten', async () => {
    const table = await storedRuntime();
    await table.play(await duelOf(table, BLUE, GOLD), ...stays(6));
    await forget(table.matches, table.store, GOLD.id, table.clock.now());
    expect(await recordsOf(table, BLUE, GOLD)).toEqual([
      [1, 1, 1105],
      [0, 0, undefined],
    ]);
  });

  test('with no clock is given up by keeping it waiting three times, and not once', async () => {
    const table = await storedRuntime();
    const match = await table.play(await duelOf(table, BLUE, GOLD, { turntime: 0 }), ...stays(6));
    await table.restart();
    const endings = [];
    for (let time = 0; time < 3; time++) {
      const { prompt } = await table.play(match, 'stay');
      await table.wait(HOUR);
      endings.push((await table.change(match, handOver(BLUE, prompt))).ending?.reason);
    }
    expect(endings).toEqual([undefined, undefined, 'resigned']);
  });
});

describe('in a party', () => {
  /** Its town is the one that is drawn here. */
  async function partyOn(map, ...players) {
    const table = await storedRuntime();
    const fit = vi
      .spyOn(party.seating, 'fit')
      .mockReturnValue(drawn(map, { moves: 'atonce', bitten: 'keep', maxturns: 6 }));
    const match = await table.begun(party, players).finally(() => fit.mockRestore());
    return { table, match };
  }

  test('an escape is a win, whatever follows', async () => {
    const { table, match } = await partyOn(
      ['EH#HZ#H'],
      [RED, 'zombies'],
      [GOLD, 'humans'],
      [BLUE, 'humans'],
      [TEAL, 'humans'],
    );
    await table.play(match, 'w', 'w', 'stay', 'stay');
    expect(await recordsOf(table, GOLD)).toEqual([[1, 1, undefined]]);
    await table.change(match, leave(GOLD));
    await table.change(match, stop(BLUE, true));
    expect(await table.results(match)).toEqual({ Red: 'lost', Gold: 'won', Blue: 'lost', Teal: 'unfinished' });
    expect(await recordsOf(table, GOLD, RED, TEAL)).toEqual([
      [1, 1, undefined],
      [1, 0, undefined],
      [0, 0, undefined],
    ]);
  });

  test('the bitten have lost as humans, even if the zombie then leaves', async () => {
    const { table, match } = await partyOn(['HZH#h#E'], [RED, 'zombies'], [GOLD, 'humans'], [BLUE, 'humans']);
    await table.play(match, 'w', 'stay', 'stay', 'e', 'stay', 'stay');
    await table.change(match, leave(RED));
    await table.play(match, ...stays(8));
    expect(await table.results(match)).toEqual({ Red: 'unfinished', Gold: 'lost', Blue: 'lost' });
  });

  test('it counts for those who played, when one leaves on turn 2', async () => {
    const { table, match } = await partyOn(
      ['EH#H#H#Z'],
      [RED, 'zombies'],
      [GOLD, 'humans'],
      [BLUE, 'humans'],
      [TEAL, 'humans'],
    );
    await table.play(match, ...stays(4));
    await table.change(match, leave(TEAL));
    await table.play(match, 'stay', 'w', 'stay', ...stays(8));
    expect(await table.results(match)).toEqual({ Red: 'lost', Gold: 'won', Blue: 'lost', Teal: 'unfinished' });
    expect(await namesOn(table, { by: 'bestScore', mode: party.id, season: ALL_TIME })).toEqual(['1 Gold']);
  });
});

test('in a crowd, a zombie wins by a bite of its own, and ranks however long the game then goes on', async () => {
  const table = await storedRuntime();
  await table.restart();
  const { match } = await table.starter.start(originOf(RED), crowd);
  await table.change(match, hurryCrowd(RED, false));
  // Red now has the zombie, whose player is away while the AI bites the first bystander.
  const game = Game.start(drawn(['#hZh#H#E'], { moves: 'atonce', bitten: 'keep', maxturns: 12, turntime: 20 }));
  await table.change(match, (own) => {
    const seats = [
      { ...newSeat(RED, 'zombies'), agents: [0], presence: 'away' },
      { ...newSeat(BLUE, 'humans'), agents: [3] },
    ];
    Object.assign(own, { seats, game, config: game.config });
    return {};
  });
  await table.wait(20 * SECOND);
  const { prompt, seats } = await table.change(match, comeBack(RED));
  expect([game.config.nhumans - (await table.find(match)).game.world.count('human'), seats[0].outcome]).toEqual([
    1,
    undefined,
  ]);
  await table.change(match, move({ person: RED, prompt, direction: direction('e') }));
  while (!(await table.find(match)).ending) await table.wait(20 * SECOND);
  expect((await table.find(match)).results).toContainEqual(
    expect.objectContaining({ user: RED.id, result: 'won', ranked: true }),
  );
});

describe('a table', () => {
  const ALONE = drawn(['H#z'], { maxturns: 4, humanai: 'smart', turntime: 60 });
  const SURVIVE = { by: 'bestScore', mode: survive.id, season: ALL_TIME };

  test('leaves out a chosen seed, and so does the best score of a record', async () => {
    const table = await storedRuntime();
    await table.play(await table.begun(survive, [[RED]], { config: ALONE }), ...stays(4));
    await table.play(
      await table.begun(survive, [[RED]], { config: { ...ALONE, maxturns: 6 }, options: { seed: 1 } }),
      ...stays(6),
    );
    const [{ points }] = await table.store.scores.standings(SCOPE, SURVIVE, 1);
    expect([points, await table.store.scores.record(SCOPE, RED.id)]).toMatchObject([140, { played: 2, best: 140 }]);
  });

  test.each([
    [2, ['1 Red']],
    [1, []],
  ])('after %i moves of four, with the rest made by the AI, has %j', async (own, names) => {
    const table = await storedRuntime();
    await table.restart();
    const match = await table.begun(survive, [[RED]], { config: ALONE });
    await table.wait(MINUTE);
    await table.play(match, ...stays(own));
    for (let missed = 0; missed < 3 - own; missed++) await table.wait(MINUTE);
    expect([await table.results(match), await namesOn(table, SURVIVE)]).toEqual([{ Red: 'won' }, names]);
  });

  test('has no place for a game that the AI finished', async () => {
    const table = await storedRuntime();
    const match = await table.play(await table.begun(survive, [[RED]], { config: ALONE }), ...stays(3));
    await table.change(match, leave(RED));
    await table.change(match, control(RED, 'skip', match.prompt));
    expect([await table.results(match), await namesOn(table, SURVIVE)]).toEqual([{ Red: 'unfinished' }, []]);
  });

  test('has no place for a win with a hint or an undo, which keeps its stars', async () => {
    const table = await storedRuntime();
    const helps = new Map([
      [RED, (match) => match],
      [BLUE, (match) => table.change(match, takeAdvice(BLUE, match.prompt, { kind: 'goBack', moves: 1 }))],
      [GOLD, async (match) => table.change(match, rewind(GOLD, (await table.play(match, 'stay')).prompt, 1))],
    ]);
    for (const [person, help] of helps) {
      const match = await table.begun(campaign, [[person]], { variant: '1' });
      const [first, ...rest] = solve({ config: match.config }).moves;
      await table.play(await help(await table.play(match, first)), ...rest);
    }
    expect(await namesOn(table, { by: 'totalOfWins', mode: campaign.id, season: ALL_TIME })).toEqual(['1 Red']);
    expect(await table.store.scores.record(SCOPE, BLUE.id)).toMatchObject({ won: 1, stars: 2 });
    expectTrueTotals(table.database);
  });

  test('ranks provisional ratings below settled ones, as they stood in its season', async () => {
    const table = await storedRuntime();
    for (const blueWins of [true, true, false, true, true, false])
      await beat(table, ...(blueWins ? [BLUE, GOLD] : [GOLD, BLUE]));
    await beat(table, RED, TEAL);
    const march = { by: 'rating', season: seasonOf(dayAt(UTC_CALENDAR, table.clock.now())) };
    const standings = await table.store.scores.standings(SCOPE, march, 10);
    expect(standings.map(({ name, provisional }) => [name, provisional]).slice(2)).toEqual([
      ['Red', true],
      ['Teal', true],
    ]);
    expect(standings[2].points).toBeGreaterThan(standings[0].points);
    expect((await namesOn(table, march, 1, RED))[1]).toBe('3 Red');
    await table.wait(30 * DAY);
    for (let game = 0; game < 4; game++) await beat(table, RED, TEAL);
    expect([await table.store.scores.standings(SCOPE, march, 10), (await namesOn(table, RATINGS))[0]]).toEqual([
      standings,
      '1 Red',
    ]);
  });

  test('goes without somebody whom a moderator has taken off, until they are put back', async () => {
    const table = await storedRuntime();
    const { scores } = table.store;
    await beat(table, BLUE, GOLD);
    const shown = async () => [
      await namesOn(table, RATINGS, 10, BLUE),
      (await scores.scores(SCOPE, 9)).map(({ ranked }) => ranked),
    ];
    await scores.setUnlisted(SCOPE, BLUE.id, true);
    expect([await shown(), await scores.unlisted(SCOPE)]).toEqual([[['1 Gold'], [false, true]], [BLUE]]);
    await scores.setUnlisted(SCOPE, BLUE.id, false);
    expect(await shown()).toEqual([
      ['1 Blue', '2 Gold'],
      [true, true],
    ]);
  });
});

describe('a rating', () => {
  test('is provisional for five games, and gains less from each win over a friend', async () => {
    const table = await storedRuntime();
    let before = { rating: 1000, change: Infinity };
    for (let game = 1; game <= 5; game++) {
      const [after, losers] = await beat(table, BLUE, GOLD);
      expect([after.rating - before.rating, losers.change, after.provisional]).toEqual([
        after.change,
        -after.change,
        game < 5,
      ]);
      expect(after.change).toBeLessThanOrEqual(Math.ceil(0.6 * before.change));
      before = after;
    }
    expect((await beat(table, BLUE, RED))[0].change).toBeGreaterThan(5 * before.change);
    await table.wait(31 * DAY);
    expect((await beat(table, BLUE, GOLD))[0].change).toBeGreaterThan(3 * before.change);
    expect(await beat(table, BLUE, GOLD, { seed: 1 })).toEqual([undefined, undefined]);
    expectTrueTotals(table.database);
  });

  // The figures are those of OpenSkill 5, on which stored ratings rest.
  test.each([
    [NEW_SKILL, NEW_SKILL, [27.635389493140497, 8.06590141354368, 22.364610506859503, 8.06590141354368]],
    [
      { mu: 30, sigma: 4 },
      { mu: 20, sigma: 7 },
      [30.43064568115028, 3.9755148740993143, 18.681532940617128, 6.7594538829311395],
    ],
    [
      { mu: 12, sigma: 0.8 },
      { mu: 41, sigma: 8 },
      [12.06154162379471, 0.8043182096458917, 34.91123715633481, 7.898395474887444],
    ],
  ])('of %j, after a win over %j, moves as it always has', (winner, loser, figures) => {
    expect(skillsAfter(winner, loser, 0).flatMap(({ mu, sigma }) => [mu, sigma])).toEqual(
      figures.map((figure) => expect.closeTo(figure, 12)),
    );
  });
});

describe('a game that was open in format 2', () => {
  /** Stores it as that format did, with some changes to its seats. */
  function asFormat2({ database }, { id }, ...changes) {
    const stored = JSON.parse(column(database, 'SELECT data FROM games WHERE id = :id', { id })[0]);
    const seats = stored.seats.map(({ outcome, ...seat }, index) => ({ ...seat, relieved: false, ...changes[index] }));
    runSql(database, 'UPDATE games SET data = :data WHERE id = :id', {
      id,
      data: JSON.stringify({ ...stored, format: 2, seats }),
    });
  }

  test('is lost by the first who had left it, if it is a duel', async () => {
    const table = await storedRuntime();
    const match = await table.play(await duelOf(table, BLUE, GOLD), ...stays(6));
    asFormat2(table, match, { presence: 'left', absentSince: 12 }, { presence: 'left', absentSince: 11 });
    expect((await table.matches.change(match, comeBack(GOLD))).refused).toBe('ended');
    await table.restart();
    expect(await table.results(match)).toEqual({ Blue: 'won', Gold: 'lost' });
  });

  test('stays won for somebody who had escaped and then left', async () => {
    const table = await storedRuntime();
    const match = await table.play(await table.seated(drawn(['EH#H']), [RED, 'humans'], [BLUE, 'humans']), 'w');
    asFormat2(table, match, { presence: 'left' });
    await table.change(match, stop(GOLD, true));
    expect(await table.results(match)).toEqual({ Red: 'won', Blue: 'unfinished' });
  });
});

test('the results and ratings of format 2 stay as they are, and one that counted for nobody is in no export', async () => {
  const file = join(scratchFolder(), 'old.db');
  copyFileSync(inRepo('test/fixtures/formats/2.db'), file);
  const old = new Sqlite(file).exec("UPDATE players SET counted = 0 WHERE mode = 'file' AND result = 'lost'");
  const queries = ['players ORDER BY game, "user"', 'ratings ORDER BY "user"'].map((rows) => `SELECT * FROM ${rows}`);
  const before = queries.map((query) => old.prepare(query).all());
  old.close();
  const { database, store, find } = await storedRuntime({ file });
  expect(queries.map((query) => runSql(database, query))).toEqual(before);
  const { game, scope, user, score } = before[0].find(({ rating }) => rating > 1000);
  expect((await find({ id: game })).results).toContainEqual(expect.objectContaining({ user, result: 'won', score }));
  expect((await store.scores.scores(scope, 99)).map(({ mode }) => mode).sort()).toEqual([
    'challenge',
    'preset:duel',
    'preset:duel',
  ]);
});
