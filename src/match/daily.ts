import type { Match } from './match.js';
import { DAY } from './timers.js';

/** The date in UTC, as `2026-01-31`. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function endOfDay(day: string): number {
  return Date.parse(day) + DAY;
}

/** A daily game gives away the day's board, so until the day ends only its player may see it. */
export function isSecret({ mode }: Match, now: number): boolean {
  return mode.kind === 'daily' && now < endOfDay(mode.day);
}

/** How many days in a row end with `last`. */
export function streak(days: readonly string[], last: string): number {
  const played = new Set(days);
  let length = 0;
  while (played.has(dayOf(Date.parse(last) - length * DAY))) length++;
  return length;
}
