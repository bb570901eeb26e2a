import { z } from 'zod';
import type { Timetable } from '../../bot/ports.js';
import type { Calendar } from '../../match/calendar.js';
import { HOUR } from '../../match/durations.js';

// A server's calendar and timetable as JSON. These are stored formats.

const calendarSchema: z.ZodType<Calendar> = z.object({
  zone: z.string(),
  kept: z
    .object({ day: z.number(), endsAt: z.number(), from: z.number().optional() })
    // Format 2 has no `from`. No day is longer than this, even with a change of zone.
    .transform(({ from, ...day }) => ({ ...day, from: from ?? day.endsAt - 50 * HOUR }))
    .optional(),
  shortDays: z.array(z.number()),
} satisfies Record<keyof Calendar, z.ZodType>);

const timetableSchema = z.object({
  dailyChannel: z.string().optional(),
  crowdChannel: z.string().optional(),
  weekday: z.number(),
  hour: z.number(),
  role: z.string().optional(),
  lastCrowd: z.number().optional(),
  nextCrowd: z.number().optional(),
  season: z.number().optional(),
} satisfies Record<Exclude<keyof Timetable, 'calendar'>, z.ZodType>);

export function decodeCalendar(text: string): Calendar {
  return calendarSchema.parse(JSON.parse(text));
}

export function encodeTimetable({ calendar, ...data }: Timetable): { calendar: string; data: string } {
  return { calendar: JSON.stringify(calendar), data: JSON.stringify(data) };
}

export function decodeTimetable({ calendar, data }: { calendar: string; data: string }): Timetable {
  return { ...timetableSchema.parse(JSON.parse(data)), calendar: decodeCalendar(calendar) };
}
