import { isDirect } from '../match/match.js';
import type { ChallengeKey, ErasureStore } from '../match/ports.js';
import { touchPost } from './post-store.js';
import { eraseScope } from './scopes.js';
import type { Database } from './tables.js';

export class SqlErasureStore implements ErasureStore {
  constructor(private readonly database: Database) {}

  matchesOf(user: string): ReturnType<ErasureStore['matchesOf']> {
    return this.database.read((db) =>
      db.selectFrom('players').select(['game as id', 'scope', 'mode', 'variant']).where('user', '=', user).execute(),
    );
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

  async erasePerson(user: string, postsOf: (key: ChallengeKey) => ChallengeKey[]): Promise<void> {
    await this.database.write(async (db) => {
      // Their name comes off the standings, and off the challenges that they set.
      const posted = await db
        .selectFrom('players')
        .select(['scope', 'mode', 'variant'])
        .where('user', '=', user)
        .where('attempt', '>', 0)
        .union(db.selectFrom('challenges').select(['scope', 'mode', 'variant']).where('author', '=', user))
        .execute();
      for (const key of posted.flatMap(postsOf)) await touchPost(db, key);
      await db.updateTable('challenges').set({ author: '' }).where('author', '=', user).execute();
      for (const table of ['people', 'players', 'ratings', 'totals'] as const)
        await db.deleteFrom(table).where('user', '=', user).execute();
    });
    await this.database.scrub();
  }
}
