import type { Post, PostKey, PostStore } from '../bot/ports.js';
import { dateOf, dayOf } from '../match/calendar.js';
import { DAILY } from '../match/match.js';
import { isOwned } from './expressions.js';
import { decodePost } from './formats/delivery-json.js';
import type { Shards } from './shards.js';
import { shardKey } from './shards.js';
import type { Database, Queries } from './tables.js';

export class SqlPostStore implements PostStore {
  constructor(
    private readonly database: Database,
    private readonly shards: Shards,
  ) {}

  async get({ scope, mode, variant }: PostKey): ReturnType<PostStore['get']> {
    const row = await this.database.read((db) =>
      db
        .selectFrom('posts')
        .select(['data', 'changes'])
        .where((eb) => eb.and({ scope, mode, variant }))
        .executeTakeFirst(),
    );
    return row && { post: decodePost(row.data), changes: row.changes };
  }

  async set({ scope, mode, variant }: PostKey, post: Post, done?: Parameters<PostStore['set']>[2]): Promise<void> {
    const key = { scope, mode, variant };
    const row = { data: JSON.stringify(post), due_at: 0 };
    await this.database.write(async (db) => {
      await db
        .insertInto('posts')
        .values({ ...key, ...row, shard_key: shardKey(scope), changes: 0 })
        .onConflict((conflict) => conflict.columns(['scope', 'mode', 'variant']).doUpdateSet(row))
        .execute();
      if (done)
        await db
          .updateTable('posts')
          .set({ due_at: done.next ?? null })
          .where((eb) => eb.and({ ...key, changes: done.changes }))
          .execute();
    });
  }

  due(now: number, limit: number): Promise<PostKey[]> {
    return this.database.read((db) =>
      db
        .selectFrom('posts')
        .select(['scope', 'mode', 'variant'])
        .where('due_at', '<=', now)
        .where(isOwned(this.shards))
        .orderBy('due_at')
        .limit(limit)
        .execute(),
    );
  }
}

/** Marks the posts that show a challenge's standings as behind. */
export async function touchStandings(db: Queries, { scope, mode, variant }: PostKey): Promise<void> {
  // A day's podium is on the next day's post, which a change of zone can put two days on.
  const later = mode === DAILY ? [1, 2].map((days) => dateOf(dayOf(variant) + days)) : [];
  await db
    .updateTable('posts')
    .set((eb) => ({ due_at: 0, changes: eb('changes', '+', 1) }))
    .where((eb) => eb.and({ scope, mode }))
    .where('variant', 'in', [variant, ...later])
    .execute();
}
