import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { migrationFiles } from '../../src/store/migrations.js';
import { SqliteDatabase } from '../../src/store/sqlite/database.js';
import { formatOf, migrate } from '../../src/store/sqlite/migrate.js';
import { GAME_TABLES, SCOPE_TABLES, SHARD_TABLES } from '../../src/store/tables.js';
import { gameId, runningBot } from '../support/bot.js';
import { CALM, turnOf } from '../support/chat.js';
import { zombies } from '../support/cli.js';
import {
  column,
  everyRow,
  ON_POSTGRES,
  openDatabase,
  sqliteTest,
  tablesOf,
  testDatabase,
} from '../support/database.js';
import { scratchFolder } from '../support/discord.js';

sqliteTest('every open writes ahead and waits for the disk', async () => {
  const file = join(scratchFolder(), 'test.db');
  new SqliteDatabase(file).close();
  const database = new SqliteDatabase(file);
  await database.writeLightly(async () => undefined);
  expect(['journal_mode', 'synchronous'].map((name) => database.sqlite.pragma(name, { simple: true }))).toEqual([
    'wal',
    2,
  ]);
  database.close();
});

test('every table is listed', async () => {
  const database = await openDatabase(await testDatabase());
  const tables = tablesOf(database);
  // A table that is in neither list would be left behind when a server is moved or erased.
  expect(tables.sort()).toEqual([...SCOPE_TABLES, ...GAME_TABLES, ...SHARD_TABLES].sort());
  await database.close();
});

sqliteTest('a migration backs up first, and is all or nothing', () => {
  const folder = scratchFolder();
  const [file, good, bad] = ['test.db', 'good.sql', 'bad.sql'].map((name) => join(folder, name));
  writeFileSync(good, 'CREATE TABLE added (x);');
  writeFileSync(bad, 'DROP TABLE no_such_table;');
  new SqliteDatabase(file).close();
  const sqlite = new Sqlite(file);
  const today = migrationFiles();
  const hasTable = () => sqlite.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'added'").all().length === 1;
  expect(() => migrate(sqlite, file, [...today, good, bad])).toThrow('no_such_table');
  expect([formatOf(sqlite), hasTable(), existsSync(`${file}.format-${today.length}.bak`)]).toEqual([
    today.length,
    false,
    true,
  ]);
  migrate(sqlite, file, [...today, good]);
  expect([formatOf(sqlite), hasTable()]).toEqual([today.length + 1, true]);
  sqlite.close();
});

describe.each([
  ['/zombies forget', async ({ blue }) => blue.press(await blue.run('forget'), 'Erase')],
  ['zombies forget', ({ blue, file }) => zombies(['forget', blue.id], { env: { ZOMBIES_DB: file } })],
])('%s', (_, forget) => {
  test('erases every trace of a person, and keeps the others’ games whole', async () => {
    const table = await runningBot();
    const { red, blue, as, file, match, wait } = table;
    await blue.fill(await blue.run('leaderboard'), 'Set nickname', 'Zebedee');
    await as(blue.person.user, `14${blue.id.slice(2)}`).start(CALM);
    await blue.run('daily');
    await blue.start({ ...CALM, nhumans: 2, nhplayers: 2 });
    const board = await blue.start({ ...CALM, nhumans: 2, nhplayers: 2, moves: 'atonce' });
    for (const person of [red, blue]) await person.press(board, 'Join humans');
    await blue.press(board, 'Start');
    for (const person of [red, blue, red]) await person.press(board, '⬆️');

    await forget(table);
    await wait(10_000);
    expect([turnOf(board), match(gameId(board)).host.name]).toEqual([3, 'Red']);
    await red.press(board, '⬆️');
    expect((await red.run('history', { game: gameId(board) })).content).toMatch(/Turn 3.*A former player stayed/s);
    // PostgreSQL's own files keep deleted rows until it reuses their space.
    const stored = ON_POSTGRES
      ? everyRow(table.database)
      : [file, `${file}-wal`].map((path) => readFileSync(path, 'latin1')).join();
    expect([red.id, blue.id, 'Blue', 'Zebedee'].map((trace) => stored.includes(trace))).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });
});

test('being forgotten brings back no old board, seats no ghost, and gives no new ranked tries', async () => {
  const { red, blue, discord, database, wait } = await runningBot();
  const [pair, gone] = [await red.start({ ...CALM, nhumans: 2, nhplayers: 2, maxturns: 0 }), await blue.start(CALM)];
  for (const person of [red, blue]) await person.press(pair, 'Join humans');
  await red.press(pair, 'Start');
  await blue.run('stop');
  discord.messages.delete(gone);
  await blue.run('daily');
  await blue.press(await blue.run('forget'), 'Erase');
  expect(red.shared.filter(({ content }) => !content.startsWith('### 🧩'))).toEqual([pair]);
  expect((await red.press(pair, 'Rematch')).content).toContain('(1/2): Red\n');
  expect((await blue.run('daily')).content).toContain('not ranked');
  await wait(86_400_000);
  expect(column(database, 'SELECT mark FROM erased_tries')).toEqual([]);
});
