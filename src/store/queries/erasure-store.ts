import { isDirect } from '../../match/core.js';
import type { ErasureStore } from '../../match/ports.js';
import type { Database } from '../tables.js';
import { touchStandings } from './due-store.js';
import { eraseScope } from './scopes.js';

export class SqlErasureStore implements ErasureStore {
  constructor(private readonly database: Database) {}

  matchesOf(user: string): ReturnType<ErasureStore['matchesOf']> {
    return this.database.read((db) =>
      db
        .selectFrom('players')
        .select(['game as id', 'scope', 'mode', 'variant', 'result'])
        .where('user', '=', user)
        .execute(),
    );
  }

  async knows(user: string): Promise<boolean> {
    const rows = await this.database.read((db) =>
      db
        .selectFrom('people')
        .select('user')
        .where('user', '=', user)
        .union(db.selectFrom('players').select('user').where('user', '=', user))
        .execute(),
    );
    return rows.length > 0;
  }

  async eraseMatch(id: string): Promise<void> {
    await this.database.write((db) => db.deleteFrom('games').where('id', '=', id).execute());
  }

  eraseDirectMessages(user: string): Promise<void> {
    return this.database.write(async (db) => {
      const used = await db
        .selectFrom('players')
        .select('scope')
        .where('user', '=', user)
        .union(db.selectFrom('people').select('scope').where('user', '=', user))
        .execute();
      for (const { scope } of used) if (isDirect(scope)) await eraseScope(db, scope);
    });
  }

  eraseScope(scope: string): Promise<void> {
    return this.database.erase((db) => eraseScope(db, scope));
  }

  erasePerson(user: string): Promise<boolean> {
    return this.database.erase(async (db) => {
      if (await db.selectFrom('players').select('game').where('user', '=', user).limit(1).executeTakeFirst())
        return false;
      const set = await db
        .updateTable('challenges')
        .set({ author: '' })
        .where('author', '=', user)
        .returning(['scope', 'mode', 'variant'])
        .execute();
      for (const key of set) await touchStandings(db, key);
      for (const table of ['people', 'ratings', 'totals'] as const)
        await db.deleteFrom(table).where('user', '=', user).execute();
      return true;
    });
  }

  finishErasing(): Promise<void> {
    return this.database.scrub();
  }
}
