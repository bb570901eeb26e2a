import type { Timetable, TimetableStore } from '../bot/ports.js';
import type { Calendar } from '../match/calendar.js';
import { UTC_CALENDAR } from '../match/calendar.js';
import { DAY } from '../match/durations.js';
import { isOwned } from './expressions.js';
import { decodeCalendar, decodeTimetable, encodeTimetable } from './formats/timetable-json.js';
import type { Shards } from './shards.js';
import { shardKey } from './shards.js';
import type { Database, Queries } from './tables.js';

export class SqlTimetableStore implements TimetableStore {
  constructor(
    private readonly database: Database,
    private readonly shards: Shards,
  ) {}

  async get(scope: string): Promise<Timetable | undefined> {
    const row = await this.database.read((db) =>
      db.selectFrom('timetables').select(['calendar', 'data']).where('scope', '=', scope).executeTakeFirst(),
    );
    return row && decodeTimetable(row);
  }

  async set(scope: string, timetable: Timetable, dueAt: number | undefined): Promise<void> {
    const row = { ...encodeTimetable(timetable), due_at: dueAt ?? null };
    await this.database.write((db) =>
      db
        .insertInto('timetables')
        .values({ ...row, scope, shard_key: shardKey(scope) })
        .onConflict((conflict) => conflict.column('scope').doUpdateSet(row))
        .execute(),
    );
  }

  async due(now: number, limit: number): Promise<string[]> {
    const rows = await this.database.read((db) =>
      db
        .selectFrom('timetables')
        .select('scope')
        // No look is planned more than a day ahead, so a later one is from before the system's clock was set back.
        .where((eb) => eb.or([eb('due_at', '<=', now), eb('due_at', '>', now + DAY)]))
        .where(isOwned(this.shards))
        .orderBy('due_at')
        .limit(limit)
        .execute(),
    );
    return rows.map(({ scope }) => scope);
  }
}

export async function calendarOf(db: Queries, scope: string): Promise<Calendar> {
  const row = await db.selectFrom('timetables').select('calendar').where('scope', '=', scope).executeTakeFirst();
  return row ? decodeCalendar(row.calendar) : UTC_CALENDAR;
}
