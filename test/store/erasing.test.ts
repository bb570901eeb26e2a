// Erasing is complete, and moving erases nothing.
import { copyFileSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test, vi } from 'vitest';
import { ownFile } from '../../src/match/modes/table/tables.js';
import { forget } from '../../src/match/runtime/forget.js';
import { copyAll, Occupied } from '../../src/store/copy.js';
import { backUp } from '../../src/store/sqlite/maintenance.js';
import { CALM } from '../support/chat.js';
import { inRepo, zombies } from '../support/cli.js';
import { everyRow, sqliteTest } from '../support/database.js';
import { scratchFolder } from '../support/discord.js';
import { CLASSIC } from '../support/games.js';
import { matchRuntime, originOf, RED, SCOPE, storedRuntime } from '../support/matches.js';

const ZEBEDEE = { id: '1357924680', name: 'Zebedee' };
/** Blue of the fixtures, whose nickname is Navy. */
const NAVY = '1300000000000000002';

const filesHolding = (folder, trace) =>
  readdirSync(folder).filter(
    (name) => statSync(join(folder, name)).isFile() && readFileSync(join(folder, name)).includes(trace),
  );

function copyOf(fixture) {
  const folder = scratchFolder();
  const file = join(folder, 'games.db');
  copyFileSync(inRepo(`test/fixtures/formats/${fixture}.db`), file);
  return { folder, file, run: (...args) => zombies(args, { cwd: folder, env: { ZOMBIES_DB: file } }) };
}

test('a game that somebody starts while they are being forgotten is erased too', async () => {
  const { matches, store, database, start } = await storedRuntime();
  await start({}, ZEBEDEE);
  const erasePerson = store.erasure.erasePerson.bind(store.erasure);
  vi.spyOn(store.erasure, 'erasePerson').mockImplementationOnce((user) =>
    start({}, ZEBEDEE).then(() => erasePerson(user)),
  );
  expect(await forget(matches, store, ZEBEDEE.id, 0)).toBe(2);
  expect(everyRow(database)).not.toMatch(/Zebedee|1357924680/);
});

describe('no file holds somebody who is forgotten', () => {
  sqliteTest.each([
    ['the bot’s next heartbeat', ({ store }) => store.erasure.finishErasing()],
    ['the end of a backup', (_, file) => backUp(file, join(scratchFolder(), 'copy.db'))],
  ])('while another program was reading, from %s', async (_, finish) => {
    const folder = scratchFolder();
    const file = join(folder, 'games.db');
    const table = matchRuntime({ file });
    await table.start({}, ZEBEDEE);
    const reader = new Sqlite(file).exec('BEGIN; SELECT count(*) FROM games');
    await forget(table.matches, table.store, ZEBEDEE.id, 0);
    expect(filesHolding(folder, 'Zebedee')).not.toEqual([]);
    reader.close();
    await finish(table, file);
    expect(filesHolding(folder, 'Zebedee')).toEqual([]);
  });

  sqliteTest('in a backup', async () => {
    const table = matchRuntime({ file: join(scratchFolder(), 'games.db') });
    for (let game = 0; game < 150; game++) await table.start({ maxturns: 0 }, game % 3 ? ZEBEDEE : RED);
    const folder = scratchFolder();
    table.database.sqlite.prepare('VACUUM INTO ?').run(join(folder, 'copy.db'));
    await zombies(['forget', ZEBEDEE.id], { cwd: folder, env: { ZOMBIES_DB: 'copy.db' } });
    expect([ZEBEDEE.id, 'Zebedee', 'Red'].map((trace) => filesHolding(folder, trace))).toEqual([[], [], ['copy.db']]);
  });

  sqliteTest.each([1, 2])('after an upgrade from format %i, whose copy only its owner can read', async (format) => {
    const { folder, file, run } = copyOf(format);
    matchRuntime({ file }).database.close();
    expect(statSync(`${file}.format-${format}.bak`).mode & 0o777).toBe(0o600);
    await run('forget', NAVY);
    expect([filesHolding(folder, NAVY), filesHolding(folder, 'Navy'), readdirSync(folder)]).toEqual([
      [],
      [],
      ['games.db'],
    ]);
  });

  sqliteTest('even in a game that an earlier erasure had missed', async () => {
    const { folder, file, run } = copyOf(2);
    new Sqlite(file).exec(`DELETE FROM players WHERE user = '${NAVY}'`).close();
    await run('forget', NAVY);
    expect(filesHolding(folder, NAVY)).toEqual([]);
  });
});

sqliteTest('forget finds the copy from before an upgrade through a link, and says if nobody has the id', async () => {
  const { folder, file, run } = copyOf(2);
  expect((await run('forget', '7')).stdout).toContain('Nobody');
  expect(readdirSync(folder)).toContain('games.db.format-2.bak');
  const link = join(scratchFolder(), 'link.db');
  symlinkSync(file, link);
  await zombies(['forget', NAVY], { env: { ZOMBIES_DB: link } });
  expect(filesHolding(folder, NAVY)).toEqual([]);
});

sqliteTest('the admin can erase a server, and is told if there is no such server', async () => {
  const { folder, file, run } = copyOf(2);
  const old = new Sqlite(file);
  const scope = old.prepare('SELECT scope FROM games').pluck().get();
  old.close();
  expect(await run('forget', '--server', NAVY)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('nothing of a server'),
  });
  expect((await run('forget', '--server', scope)).code).toBe(0);
  expect(filesHolding(folder, scope)).toEqual([]);
});

sqliteTest('only its owner can read a new database', () => {
  const file = join(scratchFolder(), 'games.db');
  matchRuntime({ file });
  expect([file, `${file}-wal`].filter((path) => statSync(path, { throwIfNoEntry: false })?.mode & 0o077)).toEqual([]);
});

describe('a move', () => {
  async function holding(...scopes) {
    const table = await storedRuntime();
    for (const scope of scopes)
      await table.starter.start({ ...originOf(RED), scope }, ownFile, { file: { ...CLASSIC, ...CALM, maxturns: 0 } });
    return table;
  }
  const move = (from, to, replace = false) => from.database.write((db) => copyAll(db, to.database, replace));
  const played = ({ store }, scopes) =>
    Promise.all(scopes.map(async (scope) => (await store.scores.record(scope, RED.id)).played));

  test('adds the servers that the destination lacks, can be run again, and leaves the source as it was', async () => {
    const [from, to] = [await holding('1', '1', '2'), await holding('3')];
    const before = everyRow(from.database);
    expect([(await move(from, to)).games, (await move(from, to)).games]).toEqual([3, 0]);
    expect([await played(to, ['1', '2', '3']), everyRow(from.database)]).toEqual([[2, 1, 1], before]);
  });

  test('is refused whole if both have a server, and only a restore replaces it', async () => {
    const [from, to] = [await holding('1', SCOPE, SCOPE), await holding(SCOPE, '3')];
    const before = everyRow(to.database);
    await expect(move(from, to)).rejects.toEqual(new Occupied(SCOPE));
    expect(everyRow(to.database)).toBe(before);
    await move(from, to, true);
    expect(await played(to, ['1', SCOPE, '3'])).toEqual([1, 2, 0]);
  });
});
