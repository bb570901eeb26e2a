import { sql } from 'kysely';
import type { Delivery, DeliveryStore } from '../bot/ports.js';
import { isOwned } from './expressions.js';
import { decodeDelivery, encodeDelivery } from './formats/delivery-json.js';
import type { Shards } from './shards.js';
import type { Database } from './tables.js';

export class SqlDeliveryStore implements DeliveryStore {
  constructor(
    private readonly database: Database,
    private readonly shards: Shards,
  ) {}

  async get(id: string): Promise<{ delivery: Delivery; revision: number } | undefined> {
    const row = await this.database.read((db) =>
      db
        .selectFrom('games')
        .leftJoin('deliveries', 'game', 'id')
        .select(['revision', 'deliveries.data'])
        .where('id', '=', id)
        .executeTakeFirst(),
    );
    return row && { delivery: decodeDelivery(row.data), revision: row.revision };
  }

  set(id: string, delivery: Delivery, shown?: number, retryAt?: number): Promise<void> {
    const data = encodeDelivery(delivery);
    // If this is lost, the board is only sent once more.
    return this.database.writeLightly(async (db) => {
      // The game may have been erased since.
      const game = db.selectFrom('games').select('id').where('id', '=', id);
      await db
        .insertInto('deliveries')
        .columns(['game', 'data'])
        .expression(game.select(sql.val(data).as('data')))
        .onConflict((conflict) => conflict.column('game').doUpdateSet((eb) => ({ data: eb.ref('excluded.data') })))
        .execute();
      if (shown === undefined) return;
      // A save that comes meanwhile writes this row too, so its mark is never taken off.
      const current = game.where('revision', '=', shown);
      await db.deleteFrom('undelivered').where('game', 'in', current).execute();
      if (retryAt !== undefined)
        await db
          .insertInto('undelivered')
          .columns(['game', 'retry_at'])
          .expression(current.select(sql`cast(${Math.ceil(retryAt)} as bigint)`.as('retry_at')))
          .onConflict((conflict) => conflict.column('game').doNothing())
          .execute();
    });
  }

  async behind(now: number, limit: number): Promise<string[]> {
    const rows = await this.database.read((db) =>
      db
        .selectFrom('undelivered')
        .select('game')
        .where('retry_at', '<=', now)
        .where((eb) =>
          eb.exists(eb.selectFrom('games').select('id').whereRef('id', '=', 'game').where(isOwned(this.shards))),
        )
        .orderBy(sql`random()`)
        .limit(limit)
        .execute(),
    );
    return rows.map(({ game }) => game);
  }
}
