import { hash } from 'node:crypto';
import type { ChallengeKey, ChallengeStore } from '../match/ports.js';
import type { Database } from './tables.js';

/** Marks are stored, so this never changes. */
function markOf({ scope, variant }: ChallengeKey, user: string): string {
  return hash('sha256', `${scope} ${user} ${variant}`, 'base64url');
}

export class SqlChallengeStore implements ChallengeStore {
  constructor(private readonly database: Database) {}

  seed({ scope, mode, variant }: ChallengeKey, fresh: number): Promise<number> {
    return this.database.write(async (db) => {
      await db
        .insertInto('challenges')
        .values({ scope, mode, variant, seed: fresh })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      const { seed } = await db
        .selectFrom('challenges')
        .select('seed')
        .where((eb) => eb.and({ scope, mode, variant }))
        .executeTakeFirstOrThrow();
      return seed;
    });
  }

  async markErasedTry(challenge: ChallengeKey, user: string, until: number): Promise<void> {
    const row = { scope: challenge.scope, mode: challenge.mode, mark: markOf(challenge, user), expires_at: until };
    await this.database.write((db) =>
      db
        .insertInto('erased_tries')
        .values(row)
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
  }

  async hasErasedTry(challenge: ChallengeKey, user: string): Promise<boolean> {
    const key = { scope: challenge.scope, mode: challenge.mode, mark: markOf(challenge, user) };
    const rows = await this.database.read((db) =>
      db
        .selectFrom('erased_tries')
        .select('mark')
        .where((eb) => eb.and(key))
        .execute(),
    );
    return rows.length > 0;
  }

  async purgeErasedTries(now: number): Promise<void> {
    await this.database.write((db) => db.deleteFrom('erased_tries').where('expires_at', '<=', now).execute());
  }
}
