import { z } from 'zod';
import { type Delivery, type DeliveryStore, deliverySchema } from '../bot/ports.js';
import type { Database } from './database.js';
import { ownedGames, type Shards } from './shards.js';

const DELIVERY_ROW = z.object({ data: z.string() });

export class SqlDeliveryStore implements DeliveryStore {
  constructor(
    private readonly db: Database,
    private readonly shards: Shards,
  ) {}

  get(id: string): Delivery {
    const row = this.db.get(DELIVERY_ROW, 'SELECT data FROM deliveries WHERE game = :id AND json_valid(data)', { id });
    return deliverySchema.safeParse(JSON.parse(row?.data ?? 'null')).data ?? { posts: 0 };
  }

  set(id: string, delivery: Delivery, revision?: number): void {
    // If this is lost, the board is only sent once more.
    this.db.lightTransaction(() => {
      this.db.run('REPLACE INTO deliveries SELECT id, :data FROM games WHERE id = :id', {
        id,
        data: JSON.stringify(delivery),
      });
      this.db.run(
        'DELETE FROM undelivered WHERE game = :id AND :revision >= (SELECT revision FROM games WHERE id = :id)',
        {
          id,
          revision: revision ?? null,
        },
      );
    });
  }

  isBehind(id: string): boolean {
    const sql = `SELECT id FROM undelivered CROSS JOIN games ON id = game WHERE game = :id AND ${ownedGames(this.shards)}`;
    return this.db.ids(sql, { id }).length > 0;
  }

  behind(limit: number): string[] {
    const sql = `SELECT id FROM undelivered CROSS JOIN games ON id = game WHERE ${ownedGames(this.shards)} ORDER BY random() LIMIT :limit`;
    return this.db.ids(sql, { limit });
  }
}
