// Where PostgreSQL is stricter than SQLite, or lets two transactions run at once.
import { expect, onTestFinished, test } from 'vitest';
import { PRIORITIES } from '../../src/match/due.js';
import { ALL_SHARDS } from '../../src/store/shards.js';
import { storesOn } from '../../src/store/stores.js';
import { gameId, runningBot } from '../support/bot.js';
import { CALM } from '../support/chat.js';
import { column, openDatabase } from '../support/database.js';

const NOTHING = { wakeAt: undefined, history: [], notes: [], participations: undefined };

/** A saved match, and the stores with no bot at work on them. */
async function atRest() {
  const bot = await runningBot();
  const match = bot.match(gameId(await bot.red.start(CALM)));
  await bot.stop();
  const database = await openDatabase(bot.file);
  onTestFinished(() => database.close());
  return { match, database, store: storesOn(database, ALL_SHARDS) };
}

test('a game’s id with a NUL in it is not found, like any other', async () => {
  const { red } = await runningBot();
  for (const command of ['history', 'board', 'stop'])
    expect((await red.run(command, { game: 'a\0b' })).content).toBe((await red.run(command, { game: 'ab' })).content);
});

test('a NUL in a nickname and a huge number in a button do no harm', async () => {
  const { red } = await runningBot();
  const board = await red.start(CALM);
  await red.fill(await red.run('leaderboard'), 'Set nickname', 'Ze\0bedee');
  expect((await red.run('leaderboard')).content).toContain('Ze bedee');
  const page = await red.run('history');
  for (const id of ['1::N:history:', '1::N:ranking:survive', `1:${gameId(board)}:N:turn:`]) {
    await red.pressId(page, id.replace('N', '9'.repeat(15)));
    expect(page.content).toMatch(/^###/);
  }
});

test('games of the same people that end at once are all rated, and a level’s stars count once', async () => {
  const { match, database, store } = await atRest();
  const shared = { score: 10, ranked: true, versus: true, moves: null, attempt: 0 };
  const parts = [
    { ...shared, user: '1', result: 'won', stars: 3 },
    { ...shared, user: '2', result: 'lost', stars: 0 },
  ];
  const ended = { ...match, revision: 1, variant: '1', ending: { reason: 'won', at: match.createdAt } };
  await Promise.all(
    [...'abcdef'].map((id, index) =>
      store.matches.save(
        { ...ended, id },
        { ...NOTHING, rated: true, participations: index % 2 ? parts : parts.toReversed() },
      ),
    ),
  );
  expect(column(database, 'SELECT games FROM ratings')).toEqual([6, 6]);
  expect(await store.scores.record(match.scope, '1')).toMatchObject({ played: 6, won: 6, stars: 3 });
});

test('a board stays behind when its match is saved while the last one is being marked as shown', async () => {
  const { match, store } = await atRest();

  for (let shown = match.revision; shown < match.revision + 40; shown++) {
    const both = [
      () => store.due.shown({ id: match.id, wanted: shown }),
      () => store.matches.save({ ...match, revision: shown + 1 }, NOTHING),
    ];
    await Promise.all((shown % 2 ? both : both.toReversed()).map((work) => work()));
    expect(await store.due.soonest(PRIORITIES.board, 1)).toMatchObject([{ id: match.id, at: 0 }]);
  }
});
