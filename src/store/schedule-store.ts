import { type NotNull, sql } from 'kysely';
import { BRIEF_OUTAGE } from '../match/durations.js';
import type { Outage, ScheduleStore } from '../match/ports.js';
import { postponeChallenges } from './challenge-store.js';
import { isOwned } from './expressions.js';
import { owns, type Shards, shardKey } from './shards.js';
import type { Database } from './tables.js';

/** It ends before it began if the system's clock was set back. */
const IS_LONG = sql<boolean>`abs(ended_at - began_at) >= ${sql.lit(BRIEF_OUTAGE)}`;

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

  noteOutage(now: number): Promise<void> {
    const { count, ids } = this.shards;
    return this.database.write(async (db) => {
      const beats = await db.selectFrom('heartbeats').selectAll().execute();
      for (const shard of ids) {
        const key = { shard_count: count, shard };
        // Under another layout, some other shard has been serving these servers.
        const times = beats.flatMap((beat) => (beat.shard_count !== count || beat.shard === shard ? beat.at : []));
        const began = times.length > 0 ? Math.max(...times) : now;
        const own = db
          .selectFrom('outages')
          .select('ended_at')
          .where((eb) => eb.and({ ...key, began_at: began }));
        // An earlier start that did not get as far as a heartbeat has given back the time up to then.
        const from = (await own.where(IS_LONG).executeTakeFirst())?.ended_at ?? began;
        if (Math.abs(now - began) >= BRIEF_OUTAGE)
          await postponeChallenges(
            db,
            (scope) => owns({ count, ids: [shard] }, scope),
            Math.min(from, now),
            now - from,
          );
        // A brief one is kept only until the next, and one that ends in the future is from a clock that was ahead.
        await db
          .deleteFrom('outages')
          .where((eb) => eb.and(key))
          .where((eb) => eb.or([eb.not(IS_LONG), eb('began_at', '=', began), eb('ended_at', '>', now)]))
          .execute();
        await db
          .insertInto('outages')
          .values({ ...key, began_at: began, ended_at: now })
          .execute();
      }
    });
  }

  outages(scope: string): Promise<Outage[]> {
    return this.database.read((db) =>
      db
        .selectFrom('outages')
        .select(['began_at as from', 'ended_at as to'])
        .where('shard', '=', sql<number>`cast(${shardKey(scope)} as bigint) % shard_count`)
        .where(IS_LONG)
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
