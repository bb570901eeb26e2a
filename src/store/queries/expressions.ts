// Pieces that several queries share.
import { type AliasedRawBuilder, type Expression, type SelectQueryBuilder, sql } from 'kysely';
import type { Shards } from '../shards.js';
import type { Queries, Tables } from '../tables.js';

// A partial index is used only where its condition is written out, and not passed as a parameter.
export const IS_OPEN: Expression<boolean> = sql`games.open = 1`;
export const IS_RANKED: Expression<boolean> = sql`ranked = 1`;

export const NEXT_SERIAL: AliasedRawBuilder<number, 'serial'> = sql<number>`coalesce(max(serial), 0) + 1`.as('serial');

/** The same test as `owns`, for rows with a `shard_key`. */
export function isOwned({ count, ids }: Shards): Expression<boolean> {
  return sql`shard_key % ${sql.lit(count)} in (${sql.join(ids.map(sql.lit))})`;
}

export function newestGames(db: Queries, scope: string): SelectQueryBuilder<Tables, 'games', object> {
  return db
    .selectFrom('games')
    .where('games.scope', '=', scope)
    .orderBy('games.created_at', 'desc')
    .orderBy('games.serial', 'desc');
}
