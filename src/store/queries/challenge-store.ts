import { hash } from 'node:crypto';
import type { NotNull } from 'kysely';
import type { Challenge, ChallengeKey, ChallengeStore } from '../../match/ports.js';
import { decodePuzzle, encodePuzzle } from '../formats/puzzle-json.js';
import type { Database, Queries } from '../tables.js';
import { touchStandings } from './due-store.js';
import { currentNames, setName } from './name-store.js';

/** Marks are stored, so this never changes. */
function markOf({ scope, variant }: ChallengeKey, user: string): string {
  return hash('sha256', `${scope} ${user} ${variant}`, 'base64url');
}

export class SqlChallengeStore implements ChallengeStore {
  constructor(private readonly database: Database) {}

  find(key: ChallengeKey): Promise<Challenge | undefined> {
    return this.database.read((db) => findChallenge(db, key));
  }

  add(challenge: Challenge): Promise<Challenge> {
    const { scope, mode, variant, closesAt, author } = challenge;
    const row = { closes_at: closesAt, puzzle: encodePuzzle(challenge), author: author?.id ?? null };
    return this.database.write(async (db) => {
      await db
        .insertInto('challenges')
        .values({ ...row, scope, mode, variant })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      if (author) await setName(db, scope, author.id, author.name);
      return (await findChallenge(db, challenge)) ?? challenge;
    });
  }

  setByMembers(scope: string, now: number): Promise<{ author: string }[]> {
    return this.database.read((db) =>
      db
        .selectFrom('challenges')
        .select('author')
        .where('scope', '=', scope)
        .where('author', 'is not', null)
        .where('closes_at', '>', now)
        .$narrowType<{ author: NotNull }>()
        .execute(),
    );
  }

  setBy(user: string, now: number): Promise<ChallengeKey[]> {
    return this.database.read((db) =>
      db
        .selectFrom('challenges')
        .select(['scope', 'mode', 'variant'])
        .where('author', '=', user)
        .where('closes_at', '>', now)
        .execute(),
    );
  }

  close({ scope, mode, variant }: ChallengeKey, now: number): Promise<void> {
    const key = { scope, mode, variant };
    return this.database.write(async (db) => {
      await db
        .updateTable('challenges')
        .set({ closes_at: now })
        .where((eb) => eb.and(key))
        .where('closes_at', '>', now)
        .execute();
      const tries = db
        .selectFrom('players')
        .select('game')
        .where((eb) => eb.and({ ...key, result: 'open' }));
      await db.updateTable('due').set({ at: now }).where('job', '=', 'alarm').where('id', 'in', tries).execute();
      await touchStandings(db, key);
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

async function findChallenge(db: Queries, { scope, mode, variant }: ChallengeKey): Promise<Challenge | undefined> {
  const row = await db
    .selectFrom('challenges')
    .selectAll()
    .where((eb) => eb.and({ scope, mode, variant }))
    .executeTakeFirst();
  if (!row?.puzzle) return undefined;
  const { author: id, closes_at: closesAt } = row;
  const author = id === null ? undefined : { id, name: (await currentNames(db, scope, [id])).get(id) ?? '' };
  return { scope, mode, variant, ...decodePuzzle(row.puzzle), closesAt, author };
}

/** Moves the close of each member's challenge that closes after a time, in the scopes that `isOwned`. */
export async function postponeChallenges(
  db: Queries,
  isOwned: (scope: string) => boolean,
  openAt: number,
  by: number,
): Promise<void> {
  const open = await db
    .selectFrom('challenges')
    .select(['scope', 'mode', 'variant', 'closes_at'])
    .where('author', 'is not', null)
    .where('closes_at', '>', openAt)
    .execute();
  for (const { closes_at: old, ...key } of open.filter(({ scope }) => isOwned(scope))) {
    const { scope, mode } = key;
    await db
      .updateTable('challenges')
      .set({ closes_at: old + by })
      .where((eb) => eb.and(key))
      .execute();
    await db
      .updateTable('erased_tries')
      .set({ expires_at: old + by })
      .where((eb) => eb.and({ scope, mode, expires_at: old }))
      .execute();
    await touchStandings(db, key);
  }
}
