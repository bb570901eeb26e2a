import type { Timetable, TimetableStore } from '../../bot/ports.js';
import { type Calendar, UTC_CALENDAR } from '../../match/calendar.js';
import { decodeCalendar, decodeTimetable, encodeTimetable } from '../formats/timetable-json.js';
import type { Database, Queries } from '../tables.js';

export class SqlTimetableStore implements TimetableStore {
  constructor(private readonly database: Database) {}

  async get(scope: string): Promise<Timetable | undefined> {
    const row = await this.database.read((db) =>
      db.selectFrom('timetables').select(['calendar', 'data']).where('scope', '=', scope).executeTakeFirst(),
    );
    return row && decodeTimetable(row);
  }

  async set(scope: string, timetable: Timetable): Promise<void> {
    const row = encodeTimetable(timetable);
    await this.database.write((db) =>
      db
        .insertInto('timetables')
        .values({ ...row, scope })
        .onConflict((conflict) => conflict.column('scope').doUpdateSet(row))
        .execute(),
    );
  }
}

export async function calendarOf(db: Queries, scope: string): Promise<Calendar> {
  const row = await db.selectFrom('timetables').select('calendar').where('scope', '=', scope).executeTakeFirst();
  return row ? decodeCalendar(row.calendar) : UTC_CALENDAR;
}
