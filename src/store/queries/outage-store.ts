import { type SelectQueryBuilder, sql } from 'kysely';
import { PRIORITIES, UNATTENDED } from '../../match/due.js';
import { BRIEF_OUTAGE, DAY } from '../../match/durations.js';
import type { Outage, OutageStore } from '../../match/ports.js';
import { owns, type Shards, shardKey } from '../shards.js';
import type { Database, Queries, Tables } from '../tables.js';
import { postponeChallenges } from './challenge-store.js';
import { isOwned } from './expressions.js';
import { insertAll } from './scopes.js';

/** No turn is longer. */
const LONGEST_TURN = 8 * DAY;

export class SqlOutageStore implements OutageStore {
  constructor(
    private readonly database: Database,
    private readonly shards: Shards,
  ) {}

  markAlive(at: number): Promise<void> {
    return this.database.writeLightly((db) => beat(db, this.shards, at));
  }

  note(now: number): Promise<void> {
    const { count, ids } = this.shards;
    return this.database.write(async (db) => {
      const beats = await db.selectFrom('heartbeats').selectAll().execute();
      for (const shard of ids) {
        const [key, own] = [
          { shard_count: count, shard },
          { count, ids: [shard] },
        ];
        // Under another layout, some other shard has been serving these servers.
        const times = beats.flatMap((one) => (one.shard_count !== count || one.shard === shard ? one.at : []));
        const began = times.length > 0 ? Math.max(...times) : now;
        if (began !== now) await credit(db, own, now - began, now);
        if (Math.abs(now - began) < BRIEF_OUTAGE) continue;
        await postponeChallenges(db, (scope) => owns(own, scope), Math.min(began, now), now - began);
        // One that ends in the future is from a clock that was ahead.
        await db
          .deleteFrom('outages')
          .where((eb) => eb.and(key))
          .where('ended_at', '>', now)
          .execute();
        await insertAll(db, 'outages', [{ ...key, began_at: began, ended_at: now }]);
      }
      await beat(db, this.shards, now);
    });
  }

  async bookLogin(bucket: number, now: number, gap: number): Promise<number> {
    const next = sql<number>`case when logins.at > ${now - gap} then logins.at + ${gap} else ${now} end`;
    const { at } = await this.database.write((db) =>
      db
        .insertInto('logins')
        .values({ bucket, at: now })
        .onConflict((conflict) => conflict.column('bucket').doUpdateSet({ at: next }))
        .returning('at')
        .executeTakeFirstOrThrow(),
    );
    return at;
  }

  of(scope: string): Promise<Outage[]> {
    return this.database.read((db) =>
      db
        .selectFrom('outages')
        .select(['began_at as from', 'ended_at as to'])
        .where('shard', '=', sql<number>`cast(${shardKey(scope)} as bigint) % shard_count`)
        .execute(),
    );
  }
}

async function beat(db: Queries, { count, ids }: Shards, at: number): Promise<void> {
  await db
    .insertInto('heartbeats')
    .values(ids.map((shard) => ({ shard_count: count, shard, at })))
    .onConflict((conflict) => conflict.columns(['shard_count', 'shard']).doUpdateSet({ at }))
    .execute();
}

/** Notes time off beside each open match, which takes it when it is next loaded. It is negative if the clock was set back. */
async function credit(db: Queries, shards: Shards, off: number, now: number): Promise<void> {
  const owned = db.updateTable('due').where(isOwned(shards));
  const waking = (before: number): SelectQueryBuilder<Tables, 'due', { id: string }> =>
    db.selectFrom('due').select('id').where('priority', 'in', [PRIORITIES.alarm, UNATTENDED]).where('at', '<', before);
  if (off < 0)
    await owned
      .set({ at: sql`at + ${off}` })
      .where('at', '>', -off)
      .execute();
  const boards = owned.where('job', '=', 'board');
  await boards
    .set({ credit: sql`credit + ${Math.max(1, off)}`, credited_at: now })
    .where('id', 'in', waking(Number.MAX_SAFE_INTEGER))
    .execute();
  // To edit every slow game's board after each brief reconnection would cost more than it gives.
  const noticeable = Math.abs(off) < BRIEF_OUTAGE ? 100 * Math.abs(off) : LONGEST_TURN;
  await boards
    .set({ at: now })
    .where((eb) => eb.or([eb('at', 'is', null), eb('at', '>', now)]))
    .where('id', 'in', waking(now + noticeable))
    .execute();
}
