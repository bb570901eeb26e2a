import type { InsertObject } from 'kysely';
import { owns, type Shards } from './shards.js';
import { recountBytes } from './storage.js';
import { type Database, GAME_TABLES, type Queries, SCOPE_TABLES, type Tables } from './tables.js';

/** A statement takes a limited number of parameters. */
export const ROWS_PER_INSERT = 500;

/** Every scope that has data. */
export async function scopes(db: Queries): Promise<string[]> {
  const found = new Set<string>();
  for (const table of SCOPE_TABLES)
    for (const { scope } of await db.selectFrom(table).select('scope').distinct().execute()) found.add(scope);
  return [...found];
}

export async function eraseScope(db: Queries, scope: string): Promise<void> {
  for (const table of SCOPE_TABLES) await db.deleteFrom(table).where('scope', '=', scope).execute();
}

/**
 * Moves the scopes of some shards from one database to another, and returns how many. Each is copied and
 * committed before it is erased, so an interrupted move loses nothing and can be run again.
 */
export async function moveScopes(from: Database, to: Database, shards: Shards): Promise<number> {
  const moving = (await from.read(scopes)).filter((scope) => owns(shards, scope));
  for (const scope of moving) {
    await from.write(async (source) => {
      await to.write((destination) => copyScope(source, destination, scope));
      await eraseScope(source, scope);
    });
  }
  return moving.length;
}

/** Where both databases have a row, the one at the destination stays, unless it is an older save of a game. */
async function copyScope(from: Queries, to: Queries, scope: string): Promise<void> {
  for (const table of SCOPE_TABLES.filter((name) => name !== 'games'))
    await insertAll(to, table, await from.selectFrom(table).selectAll().where('scope', '=', scope).execute());
  for (const { id } of await from.selectFrom('games').select('id').where('scope', '=', scope).execute())
    await copyGame(from, to, id);
  await recountBytes(to, scope);
}

async function copyGame(from: Queries, to: Queries, id: string): Promise<void> {
  const game = await from.selectFrom('games').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  await to.deleteFrom('games').where('id', '=', id).where('revision', '<=', game.revision).execute();
  if (await to.selectFrom('games').select('id').where('id', '=', id).executeTakeFirst()) return;
  await insertAll(to, 'games', [game]);
  // Adding a game marks its board as behind, which is right only if it was so at the source.
  await to.deleteFrom('undelivered').where('game', '=', id).execute();
  for (const table of [...GAME_TABLES, 'undelivered'] as const)
    await insertAll(to, table, await from.selectFrom(table).selectAll().where('game', '=', id).execute());
}

export async function insertAll<Name extends keyof Tables>(
  db: Queries,
  table: Name,
  rows: InsertObject<Tables, Name>[],
): Promise<void> {
  for (let first = 0; first < rows.length; first += ROWS_PER_INSERT) {
    await db
      .insertInto(table)
      .values(rows.slice(first, first + ROWS_PER_INSERT))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
