import { setImmediate as yieldToEvents } from 'node:timers/promises';
import { type NotNull, type SelectQueryBuilder, sql } from 'kysely';
import type { Known, Preferences, ServerSettings, SettingsStore } from '../../bot/ports.js';
import { isServer } from '../../match/core.js';
import { owns, type Shards } from '../shards.js';
import type { Database, Queries, Tables } from '../tables.js';
import { compiledOnce } from './compiled.js';
import { CHAPTER_BYTES, countBytes } from './match-store.js';
import { eraseScope } from './scopes.js';

/** Deleting holds the database, so a purge takes a few steps, and each deletes no more than this. */
const PURGE = { steps: 8, games: 25, chapters: 500, bytes: 2 ** 20 };

const findKnown = compiledOnce<{ scope: string; user: string }>()((db, arg) =>
  db
    // One row, whichever of the two are missing.
    .selectFrom(sql`(select 1)`.as('asked'))
    .leftJoin('people', (join) => join.on('user', '=', arg('user')).on('people.scope', '=', arg('scope')))
    .leftJoin('servers', (join) => join.on('servers.scope', '=', arg('scope')))
    .select(['name', 'nickname', 'pings', 'text_only', 'language', 'channels', 'removed_at']),
);

export class SqlSettingsStore implements SettingsStore {
  constructor(
    private readonly database: Database,
    private readonly shards: Shards,
  ) {}

  async lookUp(scope: string, user = ''): Promise<Known> {
    const [row] = (await this.database.read((db) => findKnown(db, { scope, user }))).rows;
    if (!row) throw new TypeError('A join on one row gave none.');
    return {
      name: row.name ?? undefined,
      preferences: { nickname: row.nickname ?? undefined, pings: row.pings !== 0, textOnly: row.text_only === 1 },
      server: {
        language: row.language ?? undefined,
        channels: row.channels?.split(' ').filter(Boolean) ?? [],
        removed: row.removed_at !== null,
      },
    };
  }

  async setPreferences(scope: string, user: string, { nickname, pings, textOnly }: Preferences): Promise<void> {
    const row = { nickname: nickname ?? null, pings: Number(pings), text_only: Number(textOnly) };
    await this.database.write((db) =>
      db
        .insertInto('people')
        .values({ ...row, user, scope })
        .onConflict((conflict) => conflict.columns(['user', 'scope']).doUpdateSet(row))
        .execute(),
    );
  }

  async setServer(scope: string, { language, channels }: ServerSettings): Promise<void> {
    const row = { language: language ?? null, channels: channels.join(' '), removed_at: null };
    await this.database.write((db) =>
      db
        .insertInto('servers')
        .values({ ...row, scope })
        .onConflict((conflict) => conflict.column('scope').doUpdateSet(row))
        .execute(),
    );
  }

  async markRemoved(scope: string, bot: string, at: number): Promise<void> {
    const row = { removed_at: at, removed_bot: bot };
    await this.database.write((db) =>
      db
        .insertInto('servers')
        .values({ scope, ...row })
        .onConflict((conflict) => conflict.column('scope').doUpdateSet(row).where('servers.removed_at', 'is', null))
        .execute(),
    );
  }

  async markPresent(scope: string): Promise<void> {
    await this.database.write((db) =>
      db
        .updateTable('servers')
        .set({ removed_at: null })
        .where('scope', '=', scope)
        .where('removed_at', 'is not', null)
        .execute(),
    );
  }

  async servers(): Promise<string[]> {
    const rows = await this.database.read((db) => db.selectFrom('storage').select('scope').execute());
    return rows.map(({ scope }) => scope).filter((scope) => isServer(scope) && owns(this.shards, scope));
  }

  async removed(): ReturnType<SettingsStore['removed']> {
    const rows = await this.database.read((db) =>
      markedServers(db).select(['removed_bot as bot', 'removed_at as at']).$narrowType<{ at: NotNull }>().execute(),
    );
    return rows.filter(({ scope }) => owns(this.shards, scope));
  }

  async purge(scope: string): Promise<boolean> {
    const isMarked = (db: Queries): Promise<unknown> => markedServers(db).where('scope', '=', scope).executeTakeFirst();
    for (let step = 0; step < PURGE.steps; step++) {
      if (await this.database.erase(async (db) => (await isMarked(db)) !== undefined && purgeSome(db, scope)))
        return true;
      await yieldToEvents();
    }
    return false;
  }
}

/** Deletes a few of a scope's games, or a part of their chapters if those are many. True once nothing is left. */
async function purgeSome(db: Queries, scope: string): Promise<boolean> {
  const games = await db.selectFrom('games').select('id').where('scope', '=', scope).limit(PURGE.games).execute();
  // An empty list is not valid SQL everywhere, and no id is empty.
  const ids = ['', ...games.map(({ id }) => id)];
  const chapters = await db
    .selectFrom('chapters')
    .select(['game', 'first_turn', CHAPTER_BYTES.as('bytes')])
    .where('game', 'in', ids)
    .orderBy('game')
    .orderBy('first_turn')
    .limit(PURGE.chapters)
    .execute();
  const upTo = new Map<string, number>();
  let bytes = 0;
  for (const [index, chapter] of chapters.entries()) {
    upTo.set(chapter.game, chapter.first_turn);
    bytes += chapter.bytes;
    if (bytes < PURGE.bytes && index + 1 < PURGE.chapters) continue;
    for (const [game, turn] of upTo) {
      await db.deleteFrom('chapters').where('game', '=', game).where('first_turn', '<=', turn).execute();
      await countBytes(db, game);
    }
    return false;
  }
  await db.deleteFrom('games').where('id', 'in', ids).execute();
  if (games.length < PURGE.games) await eraseScope(db, scope);
  return games.length < PURGE.games;
}

function markedServers(db: Queries): SelectQueryBuilder<Tables, 'servers', { scope: string }> {
  return db.selectFrom('servers').select('scope').where('removed_at', 'is not', null);
}
