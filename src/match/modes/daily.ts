import { DAY } from '../commands/timers.js';
import type { Match } from '../match.js';
import type { ScoreStore } from '../ports.js';

/** The date in UTC, as `2026-01-31`. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

function endOfDay(day: string): number {
  return Date.parse(day) + DAY;
}

/** A daily game gives away the day's board, so until the day ends only its player may see it. */
export function isSecret({ mode }: Match, now: number): boolean {
  return mode.kind === 'daily' && now < endOfDay(mode.day);
}

/** How many days in a row end with `last`. */
function streak(days: readonly string[], last: string): number {
  const played = new Set(days);
  let length = 0;
  while (played.has(dayOf(Date.parse(last) - length * DAY))) length++;
  return length;
}

/** The player's run of daily games up to a finished one. For any other match, 0. */
export function streakOf(scores: ScoreStore, { mode, scope, host, ending }: Match): number {
  return mode.kind === 'daily' && ending ? streak(scores.dailyDays(scope, host.id), mode.day) : 0;
}
