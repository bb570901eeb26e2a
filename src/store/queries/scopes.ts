import type { InsertObject } from 'kysely';
import { type Queries, SCOPE_TABLES, type Tables } from '../tables.js';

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
