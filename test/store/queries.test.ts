import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { isOutOfReach } from '../../src/match/clocks.js';
import { GAME_TABLES, SCOPE_TABLES } from '../../src/store/tables.js';
import { gameId, MINUTE, runningBot } from '../support/bot.js';
import { CALM, turnOf } from '../support/chat.js';
import { inRepo } from '../support/cli.js';
import { column, runSql, sqliteTest, storedDelivery, storedMatch } from '../support/database.js';
import { scratchFolder } from '../support/discord.js';
import { matchRuntime } from '../support/matches.js';

/** Uses every table, and gives back a board that has had one move and one timeout. */
async function useEverything({ red, blue, wait }) {
  const board = await red.start({ ...CALM, turntime: 60 });
  await red.press(board, '⬆️');
  await wait(MINUTE);
  await red.press(await red.run('settings'), 'own language', 'en');
  await blue.fill(await blue.run('leaderboard'), 'Set nickname', 'Navy');
  for (const mode of ['escape', 'party', 'rating', 'daily']) await blue.run('leaderboard', { mode });
  for (const command of ['start', 'daily', 'campaign', 'history', 'board']) await blue.run(command);
  await red.press(await red.run('history', { player: red.id }), 'Export CSV');
  await red.run('history', { game: gameId(red.shared[0]) });
  await blue.press(await blue.run('forget'), 'Erase');
  return red.shared[0];
}

test('a new column in every table breaks no query', async () => {
  const table = await runningBot();
  for (const name of [...SCOPE_TABLES, ...GAME_TABLES, 'heartbeats'])
    runSql(table.database, `ALTER TABLE ${name} ADD COLUMN added TEXT`);
  expect(turnOf(await useEverything(table))).toBe(3);
});

sqliteTest(
  'no query that serves a person reads every game, and open games are found without the finished ones',
  async () => {
    const table = await runningBot();
    const { sqlite } = table.database;
    const prepare = vi.spyOn(sqlite, 'prepare');
    await useEverything(table);
    const queries = prepare.mock.calls.map(([text]) => text).filter((text) => /^(select|update|delete)/.test(text));
    prepare.mockRestore();
    const planOf = (text) =>
      sqlite
        .prepare(`EXPLAIN QUERY PLAN ${text}`)
        .all([...text.matchAll(/\?/g)].map(() => 1))
        .map(({ detail }) => detail)
        .join('\n');
    expect(queries.length).toBeGreaterThan(20);
    expect(queries.filter((text) => /SCAN (due|games|players|chapters|notes)/.test(planOf(text)))).toEqual([]);
    const ofOpenGames = queries.filter((text) => text.includes('games.open = 1'));
    expect(new Set(ofOpenGames.map((text) => planOf(text).includes('games_open')))).toEqual(new Set([true]));
  },
);

sqliteTest('the upgrade from format 1 keeps missing permissions and erased tries', async () => {
  const file = join(scratchFolder(), 'old.db');
  copyFileSync(inRepo('test/fixtures/formats/1.db'), file);
  const old = new Sqlite(file);
  const { scope, day } = old.prepare('SELECT * FROM daily_seeds').get();
  const id = old.prepare('SELECT id FROM games WHERE open = 1').pluck().get();
  old.exec(`UPDATE games SET data = json_set(data, '$.lacks', json('["send","attach"]')) WHERE id = '${id}';
    UPDATE games SET data = '{' WHERE id = (SELECT max(id) FROM games WHERE open = 1 AND id <> '${id}');
    INSERT INTO erased_tries VALUES ('${scope}', '${day}', 'mark')`);
  old.close();

  const { database } = matchRuntime({ file });
  expect(isOutOfReach(storedMatch(database, id))).toBe(true);
  expect(storedDelivery(database, id).restrictions).toEqual(['send', 'attach']);
  expect(column(database, 'SELECT expires_at FROM erased_tries')).toEqual([Date.parse('2026-03-11')]);
});

sqliteTest('the upgrade from format 1 gives everybody a name that can be seen and told apart', async () => {
  const file = join(scratchFolder(), 'old.db');
  copyFileSync(inRepo('test/fixtures/formats/1.db'), file);
  const old = new Sqlite(file);
  for (const [user, name] of Object.entries({ 11111: 'João', 22222: 'JOAO', 33333: '\u3164' }))
    old.prepare("INSERT INTO people VALUES (?, '7', ?, 1, 0)").run(user, name);
  old.close();
  const { database, store } = matchRuntime({ file });
  expect(column(database, "SELECT name FROM people WHERE scope = '7' ORDER BY user")).toEqual([
    'João',
    'JOAO #2222',
    '#3333',
  ]);
  expect(await store.names.isTaken('7', '4', 'joão')).toBe(true);
});
