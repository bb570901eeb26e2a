import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { StoreUnavailable } from '../../src/match/ports.js';
import { PostgresClaim } from '../../src/store/postgres/claim.js';
import { PostgresDatabase } from '../../src/store/postgres/database.js';
import { ALL_SHARDS } from '../../src/store/shards.js';
import { claimSqlite } from '../../src/store/sqlite/claim.js';
import { eventually, scratchFolder } from '../support/discord.js';
import { freshPostgres, POSTGRES } from '../support/postgres.js';

async function opened(url, claim) {
  const database = await PostgresDatabase.open(url, claim);
  onTestFinished(() => database.close());
  return database;
}

async function claimPostgres(url, shards) {
  const claim = new PostgresClaim(url, shards);
  onTestFinished(() => claim.release());
  return (await claim.take()) ? claim : undefined;
}

async function checkOverlaps(claimOn) {
  const claim = (id, count) => claimOn({ count, ids: [id] });
  const odd = await claim(1, 2);
  for (const [id, count] of [
    [1, 2],
    [0, 1],
    [3, 4],
    [0, 3],
  ])
    expect(await claim(id, count)).toBeUndefined();
  const others = [await claim(0, 4), await claim(2, 4)];
  await odd.release();
  others.push(await claim(3, 4));
  expect(others.map(({ standing }) => standing)).toEqual(['held', 'held', 'held']);
  for (const other of others) await other.release();
}

test('on SQLite, shards with a server in common exclude each other whatever their counts', async () => {
  const file = join(scratchFolder(), 'test.db');
  writeFileSync(file, '');
  await checkOverlaps((shards) => claimSqlite(file, shards));
});

describe.skipIf(!POSTGRES)('on PostgreSQL', () => {
  test('shards with a server in common exclude each other whatever their counts', async () => {
    const url = await freshPostgres();
    await opened(url);
    await checkOverlaps((shards) => claimPostgres(url, shards));
  });

  test('a process can’t write once its claim is gone, even before it has heard', async () => {
    const url = await freshPostgres();
    const other = await opened(url);
    const claim = await claimPostgres(url, ALL_SHARDS);
    const database = await opened(url, claim);
    const add = (scope) => database.write((db) => db.insertInto('servers').values({ scope }).execute());
    await add('1');
    await other.write((db) => db.deleteFrom('zombies_claims').execute());
    await expect(add('2')).rejects.toThrow(StoreUnavailable);
    await eventually(() => expect(claim.standing).toBe('lost'));
    expect(await other.read((db) => db.selectFrom('servers').select('scope').execute())).toEqual([{ scope: '1' }]);
  });

  test('writes with one lock that read and change one row at once lose nothing', async () => {
    const database = await opened(await freshPostgres());
    await database.write((db) => db.insertInto('servers').values({ scope: '1', removed_at: 0 }).execute());
    const count = (db) => db.selectFrom('servers').select('removed_at').executeTakeFirst();
    const addOne = async (db) =>
      db
        .updateTable('servers')
        .set({ removed_at: (await count(db)).removed_at + 1 })
        .execute();
    await Promise.all(Array.from({ length: 40 }, () => database.write(addOne, 'a lock')));
    expect(await database.read(count)).toEqual({ removed_at: 40 });
  });
});
