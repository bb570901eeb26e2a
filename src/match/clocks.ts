// A clock runs from when its prompt was shown, and only while the board can be kept up. Nothing about it is saved.

import type { Core } from './core.js';
import { reachableUntil } from './delivery.js';
import { DAY, HOUR, MINUTE, SECOND } from './durations.js';
import { isPrompting } from './seats.js';

const IDLE_LIMIT = 30 * DAY;
const LOBBY_LIMIT = HOUR;
/** From this turn time on, people put the game away between moves. */
const SLOW_TURN = 10 * MINUTE;
/** A board that took no longer than this to arrive is not edited again for the sake of its deadline. */
export const PROMPTLY = 2 * SECOND;

export function turnTime({ config }: Core): number {
  return (config.turntime ?? 0) * SECOND;
}

export function isSlow(match: Core): boolean {
  return turnTime(match) >= SLOW_TURN;
}

export function isOutOfReach({ found }: Core): boolean {
  return found.at >= reachableUntil(found.delivery);
}

export function isPromptShown({ found, prompt }: Core): boolean {
  return found.delivery.shown?.number === prompt;
}

/** A time still to come is from before the system's clock was set back. */
function past({ found }: Core, time = 0): number {
  return time <= found.at ? time : 0;
}

/** Since when the players have had the present prompt before them. */
export function seenSince(match: Core): number {
  return Math.max(match.since, isPromptShown(match) ? past(match, match.found.delivery.shown?.at) : 0);
}

/** When the board last came back after being out of reach, or 0. */
export function resumedAt(match: Core): number {
  return past(match, match.found.delivery.resumedAt);
}

export function clockStart(match: Core): number {
  return Math.max(seenSince(match), resumedAt(match));
}

/** The deadline that players are told. The true one is never earlier. */
export function deadlineOf(match: Core): number | undefined {
  if (turnTime(match) === 0 || !isPrompting(match) || isOutOfReach(match)) return undefined;
  const start = clockStart(match);
  return (start - match.since > PROMPTLY ? start : match.since) + turnTime(match);
}

/** When an unused lobby or a forgotten game closes. */
export function expiryOf(match: Core): number {
  return match.activeAt + (match.game ? IDLE_LIMIT : Math.max(LOBBY_LIMIT, 2 * turnTime(match)));
}

/** All the time for which the bot has been off during a match's life, and when that last ended. */
export interface TimeOff {
  readonly total: number;
  readonly until: number;
}

/** Gives a match back the time off that it has not had yet. No wait comes to begin after the bot came back. */
export function creditTimeOff(match: Core, { total, until }: TimeOff): void {
  const owed = total - match.credited;
  if (owed <= 0) return;
  const start = isPrompting(match) ? clockStart(match) : match.since;
  match.since = Math.min(until, (start <= until ? start : match.since) + owed);
  match.activeAt = Math.min(until, match.activeAt + owed);
  match.credited = total;
}
