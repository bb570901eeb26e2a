import { Cron } from 'croner';
import { DAY, MINUTE } from './durations.js';

// A scope's days, weeks and months. Days are numbered from 1970, and seasons in months from the year 0.

export interface Calendar {
  readonly zone: string;
  /** The day on which the zone was last changed keeps its end. That holds from the time of the change. */
  readonly kept?: (Day & { readonly from: number }) | undefined;
  /** Days that a change of zone cut short or passed over. To miss one breaks no streak. */
  readonly shortDays: readonly number[];
}

export interface Day {
  readonly day: number;
  readonly endsAt: number;
}

export const UTC_CALENDAR: Calendar = { zone: 'UTC', shortDays: [] };
/** The season that stands for all of them. */
export const ALL_TIME = 0;

const SHORT_DAYS_KEPT = 200;
const REGIONS = ['Africa', 'America', 'Asia', 'Atlantic', 'Europe', 'Pacific'];
const FIELDS = {
  year: 'numeric',
  month: 'numeric',
  day: 'numeric',
  hour: 'numeric',
  minute: 'numeric',
  hourCycle: 'h23',
} as const;
const formats = new Map<string, Intl.DateTimeFormat>();

/** The minutes by which a zone such as `UTC+5:30` is ahead. `Intl` takes no offsets before Node 22. */
function offsetOf(zone: string): number | undefined {
  const [, sign, hours, minutes = 0] = /^UTC([+-])(\d+)(?::(\d\d))?$/.exec(zone) ?? [];
  return sign ? Number(`${sign}1`) * (60 * Number(hours) + Number(minutes)) : undefined;
}

/** What a clock there shows, as if that were the time in UTC. */
export function localTime(time: number, timeZone: string): number {
  const offset = offsetOf(timeZone);
  if (offset !== undefined) return time + offset * MINUTE;
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('en', { timeZone, ...FIELDS });
  formats.set(timeZone, format);
  const parts = new Map(format.formatToParts(time).map(({ type, value }) => [type, Number(value)]));
  const [year = 0, month = 1] = [parts.get('year'), parts.get('month')];
  return Date.UTC(year, month - 1, parts.get('day'), parts.get('hour'), parts.get('minute'));
}

function localDay(time: number, zone: string): number {
  return Math.floor(localTime(time, zone) / DAY);
}

function nextRun(pattern: string, timezone: string, after: number): number {
  const offset = offsetOf(timezone);
  const shift = (offset ?? 0) * MINUTE;
  const cron = new Cron(pattern, { timezone: offset === undefined ? timezone : 'UTC' });
  return (cron.nextRun(new Date(after + shift))?.getTime() ?? Infinity) - shift;
}

/** The day that it is. No change of zone makes it go back. */
export function dayAt({ zone, kept }: Calendar, now: number): number {
  // A change that is still to come was made while the system's clock was ahead.
  if (!kept || now < kept.from) return localDay(now, zone);
  return now < kept.endsAt ? kept.day : Math.max(localDay(now, zone), kept.day + 1);
}

export function today(calendar: Calendar, now: number): Day {
  const { zone, kept } = calendar;
  if (kept && kept.from <= now && now < kept.endsAt) return { day: kept.day, endsAt: kept.endsAt };
  const day = dayAt(calendar, now);
  let endsAt = now;
  while (localDay(endsAt, zone) <= day) endsAt = nextRun('0 0 * * *', zone, endsAt);
  return { day, endsAt };
}

/** Today ends when it was going to, so that nobody gets a second daily puzzle. Tomorrow is the longer or the shorter. */
export function inZone(calendar: Calendar, zone: string, now: number): Calendar {
  const kept = today(calendar, now);
  const begun = Math.max(0, localDay(kept.endsAt - 1, zone) - kept.day);
  const cut = Array.from({ length: begun }, (_, index) => kept.day + 1 + index);
  return {
    zone,
    kept: { ...kept, from: now },
    shortDays: [...calendar.shortDays.filter((day) => day <= kept.day), ...cut].slice(-SHORT_DAYS_KEPT),
  };
}

/** `weekday` counts from Sunday. */
export function nextWeekly({ zone }: Calendar, weekday: number, hour: number, after: number): number {
  return nextRun(`0 ${hour} * * ${weekday}`, zone, after);
}

/** As `2026-01-31`. */
export function dateOf(day: number): string {
  return new Date(day * DAY).toISOString().slice(0, 10);
}

export function dayOf(date: string): number {
  return Date.parse(date) / DAY;
}

export function seasonOf(day: number): number {
  const date = new Date(day * DAY);
  return 12 * date.getUTCFullYear() + date.getUTCMonth();
}

export function firstDayOf(season: number): number {
  return Date.UTC(Math.floor(season / 12), season % 12) / DAY;
}

/** The zone that somebody means by its name, its city, or an offset such as `UTC+5:30`. */
export function zoneNamed(text: string): string | undefined {
  const plain = (name: string): string =>
    name
      .normalize('NFD')
      .replace(/[^a-z]/gi, '')
      .toLowerCase();
  const [, sign, hours, minutes = '00'] = /^(?:utc|gmt)?\s*([+−-])\s*(\d\d?)(?::?([0-5]\d))?$/i.exec(text.trim()) ?? [];
  const city = Intl.supportedValuesOf('timeZone').find((zone) => plain(zone.split('/').at(-1) ?? '') === plain(text));
  const name = text.trim().replaceAll(' ', '_');
  if (hours) {
    const zone = `UTC${sign === '+' ? '+' : '-'}${Number(hours)}${minutes === '00' ? '' : `:${minutes}`}`;
    const offset = offsetOf(zone) ?? 0;
    return offset >= -12 * 60 && offset <= 14 * 60 ? zone : undefined;
  }
  // Abbreviations mean different things to different people: to `Intl`, BST is Bangladesh.
  if (/^(?!utc|gmt)[a-z]{3}$/i.test(name)) return undefined;
  // Cities that have been renamed, such as Kolkata and Kyiv, are listed by their old names alone.
  return [city ?? name, ...REGIONS.map((region) => `${region}/${name}`)].map(knownZone).find(Boolean);
}

function knownZone(timeZone: string): string | undefined {
  try {
    const known = new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
    // An abbreviation such as EST says nothing of daylight saving.
    return /^(\w+\/|utc$|gmt$)/i.test(timeZone) ? known : undefined;
  } catch {
    return undefined;
  }
}
