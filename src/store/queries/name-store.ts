import type { NameStore } from '../../bot/ports.js';
import { nameKey } from '../formats/name-key.js';
import type { Database, Queries } from '../tables.js';

export class SqlNameStore implements NameStore {
  constructor(private readonly database: Database) {}

  async isTaken(scope: string, user: string, name: string): Promise<boolean> {
    const other = await this.database.read((db) =>
      db
        .selectFrom('people')
        .select('user')
        .where('scope', '=', scope)
        .where('name_key', '=', nameKey(name))
        .where('user', '<>', user)
        .limit(1)
        .executeTakeFirst(),
    );
    return other !== undefined;
  }

  async rename(scope: string, user: string, name: string): Promise<void> {
    await this.database.writeLightly((db) => setName(db, scope, user, name));
  }
}

export async function currentNames(db: Queries, scope: string, users: readonly string[]): Promise<Map<string, string>> {
  // An empty list is not valid SQL everywhere.
  if (users.length === 0) return new Map();
  const rows = await db
    .selectFrom('people')
    .select(['user', 'name'])
    .where('scope', '=', scope)
    .where('user', 'in', users)
    .execute();
  return new Map(rows.flatMap(({ user, name }) => (name === null ? [] : [[user, name]])));
}

export async function setName(db: Queries, scope: string, user: string, name: string): Promise<void> {
  const row = { name, name_key: nameKey(name) };
  await db
    .insertInto('people')
    .values({ ...row, user, scope, pings: 1, text_only: 0 })
    .onConflict((conflict) => conflict.columns(['user', 'scope']).doUpdateSet(row))
    .execute();
}
