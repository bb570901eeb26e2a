import { type NotNull, sql } from 'kysely';
import type { ScheduleStore } from '../match/ports.js';
import { isOwned } from './expressions.js';
import type { Shards } from './shards.js';
import type { Database } from './tables.js';

export class SqlScheduleStore implements ScheduleStore {
  constructor(
    private readonly database: Database,
    private readonly shards: Shards,
  ) {}

  wakes(limit: number): Promise<{ id: string; at: number }[]> {
    return this.database.read((db) =>
      db
        .selectFrom('games')
        .select(['id', 'wake_at as at'])
        .where('wake_at', 'is not', null)
        .where(isOwned(this.shards))
        .orderBy('wake_at')
        .limit(limit)
        .$narrowType<{ at: NotNull }>()
        .execute(),
    );
  }

  async markAlive(at: number): Promise<void> {
    const { count, ids } = this.shards;
    await this.database.writeLightly((db) =>
      db
        .insertInto('heartbeats')
        .values(ids.map((shard) => ({ shard_count: count, shard, at })))
        .onConflict((conflict) => conflict.columns(['shard_count', 'shard']).doUpdateSet({ at }))
        .execute(),
    );
  }

  async lastAlive(): Promise<{ id: string; at: number }[]> {
    const { count } = this.shards;
    const rows = await this.database.read((db) =>
      db
        .selectFrom('games')
        .leftJoin('heartbeats', (join) =>
          join.on('shard_count', '=', count).on('shard', '=', sql<number>`shard_key % ${sql.lit(count)}`),
        )
        .select(['id', 'at'])
        .where('wake_at', 'is not', null)
        .where(isOwned(this.shards))
        .execute(),
    );
    // With no heartbeat, as after a change of layout, the whole wait is given back.
    return rows.map(({ id, at }) => ({ id, at: at ?? 0 }));
  }
}
