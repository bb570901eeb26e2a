import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  dateOf,
  dayAt,
  inZone,
  localTime,
  nextWeekly,
  today,
  UTC_CALENDAR,
  zoneNamed,
} from '../../src/match/calendar.js';
import { DAY, HOUR, MINUTE } from '../../src/match/durations.js';
import { streakOf } from '../../src/match/modes/puzzle/daily.js';

// Santiago, Havana and Beirut change their clocks at midnight.
const ZONES = [
  ...['UTC-12', 'UTC+14', 'UTC-11', 'UTC+13', 'UTC', 'UTC+1', 'UTC+5:45', 'UTC-3:30'],
  ...['Santiago', 'Havana', 'Beirut', 'Lisbon', 'Kathmandu', 'Lord Howe'],
]
  .map(zoneNamed)
  .concat('Etc/GMT+12');
const STARTS = ['03-06', '03-27', '04-03', '09-04', '10-23', '10-30'].map((date) => Date.parse(`2026-${date}`));

test('no changes of zone repeat a day, end one early, or cost a streak', async () => {
  const change = fc.record({ zone: fc.constantFrom(...ZONES), minutes: fc.integer({ min: 0, max: 40 * 60 }) });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...STARTS), fc.array(change, { maxLength: 8 }), async (start, changes) => {
      let calendar = UTC_CALENDAR;
      let now = start;
      let current = { ...today(calendar, now), began: start };
      const wholeDays = [];
      const passTo = (time) => {
        while (current.endsAt <= time) {
          const { day, began, endsAt } = current;
          if (endsAt - began >= 23 * HOUR) wholeDays.push(day);
          else expect(calendar.shortDays).toContain(day);
          expect(dayAt(calendar, endsAt - 1)).toBe(day);
          current = { ...today(calendar, endsAt), began: endsAt };
          expect([current.day > day, current.endsAt > endsAt]).toEqual([true, true]);
        }
        now = time;
      };
      for (const { zone, minutes } of changes) {
        passTo(now + minutes * MINUTE);
        calendar = inZone(calendar, zone, now);
        expect(current).toMatchObject(today(calendar, now));
      }
      passTo(now + 4 * DAY);
      expect(dateOf(current.day)).toBe(new Date(localTime(now, calendar.zone)).toISOString().slice(0, 10));
      const tries = wholeDays.map((day) => ({ variant: dateOf(day), result: 'won', ranked: true, attempt: 1 }));
      const records = {
        calendars: { get: async () => calendar },
        scores: { tries: async () => tries },
        outages: { of: async () => [] },
      };
      expect(await streakOf('', '', records, { now })).toBe(wholeDays.length);
    }),
    { seed: 1, numRuns: 80 },
  );
});

test('a zone that was set while the clock was years ahead does not hold the date there', () => {
  const now = Date.parse('2026-03-10T12:00Z');
  const calendar = inZone(UTC_CALENDAR, 'Asia/Tokyo', now + 2000 * DAY);
  expect(today(calendar, now)).toEqual({
    day: Date.parse('2026-03-10') / DAY,
    endsAt: Date.parse('2026-03-10T15:00Z'),
  });
});

test.each([
  ['is passed over', 2, '2026-03-23'],
  ['comes twice', 2, '2026-10-19'],
])('a weekly hour that %s comes once in its week', (_, hour, monday) => {
  const calendar = { ...UTC_CALENDAR, zone: 'Europe/Berlin' };
  const first = nextWeekly(calendar, 0, hour, Date.parse(monday));
  expect(new Date(first).toLocaleString('en', { timeZone: calendar.zone, weekday: 'long' })).toBe('Sunday');
  expect(first - Date.parse(monday)).toBeLessThan(7 * DAY);
  for (let minutes = 0; minutes <= 120; minutes += 15)
    expect(nextWeekly(calendar, 0, hour, first + minutes * MINUTE) - first).toBeGreaterThan(6 * DAY);
});

test.each([
  [' são paulo ', -3],
  ['new york', -5],
  ['asia/tokyo', 9],
  ['Kolkata', 5.5],
  ['Kyiv', 2],
  ['Buenos Aires', -3],
  ['utc', 0],
  ['UTC+0', 0],
  ['GMT −03:00', -3],
  ['+14', 14],
  ['UTC-12', -12],
  ['UTC+5:30', 5.5],
  ['+0545', 5.75],
  ['utc -3:30', -3.5],
])('the zone “%s” is %d hours ahead in January', (text, hours) => {
  const { day, endsAt } = today({ ...UTC_CALENDAR, zone: zoneNamed(text) }, Date.parse('2026-01-15'));
  expect([((day + 1) * DAY - endsAt) / HOUR, localTime(endsAt, zoneNamed(text)) % DAY]).toEqual([hours, 0]);
});

test.each(['', ' ', 'Atlantis', 'UTC+15', 'UTC-13', 'UTC+14:30', '+5:60', 'BST', 'IST', '東京'])(
  '“%s” is no zone',
  (text) => expect(zoneNamed(text)).toBeUndefined(),
);
