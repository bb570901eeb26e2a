// What follows from a delivery's record.

import type { Showing } from '../../match/commands/alarms.js';
import { MINUTE, SECOND } from '../../match/durations.js';
import type { Match } from '../../match/match.js';
import { goesOnByItself } from '../../match/timers.js';
import type { Delivery } from '../ports.js';
import { needsRetry, type Restriction } from '../restrictions.js';

/** This long before its last token expires, a board says that its clocks have stopped, while it still can. */
const LAST_CALL = 30 * SECOND;
/** A reminder waits its turn in memory. After a restart, the sweep finds it this much later. */
const OWED_PING = 5 * MINUTE;
const RETRY = { first: MINUTE, longest: 30 * MINUTE };

/** The board can be reached only by interactions' tokens, and not through its channel. */
export function isTokenOnly({ board, restrictions }: Delivery): boolean {
  return board?.hidden === true || restrictions.includes('membership');
}

/** Until when a change can be shown with nobody pressing. */
function reachableUntil(delivery: Delivery): number {
  return isTokenOnly(delivery) ? (delivery.board?.token?.expiresAt ?? 0) - LAST_CALL : Infinity;
}

export function showingOf(delivery: Delivery | undefined, now: number): Showing {
  return { prompt: delivery?.shown, reachable: delivery !== undefined && now < reachableUntil(delivery) };
}

/**
 * Takes in what has been found out about the channel. Returns true if it is time to try again what Discord
 * has been refusing, each time after a longer wait.
 */
export function updateRestrictions(
  delivery: Delivery,
  found: readonly Restriction[] | undefined,
  now: number,
): boolean {
  // Neither an interaction nor the gateway tells of a limit on uploads.
  if (found)
    delivery.restrictions = [...new Set([...found, ...delivery.restrictions.filter((name) => name === 'uploads')])];
  const { retry } = delivery;
  if (!needsRetry(delivery.restrictions)) return false;
  const due = retry !== undefined && retry.at <= now;
  const tries = due ? retry.tries + 1 : 0;
  if (due || !retry) delivery.retry = { tries, at: now + Math.min(RETRY.longest, RETRY.first * 2 ** tries) };
  if (due) delivery.restrictions = delivery.restrictions.filter((name) => name !== 'attach' && !needsRetry([name]));
  return due;
}

/** When the board must be looked at again, even if its match does not change. */
export function nextLook(delivery: Delivery, match: Match, now: number, owesPing: boolean): number | undefined {
  if (match.ending) return undefined;
  const lastCall = goesOnByItself(match) && !match.suspended ? Math.max(now, reachableUntil(delivery)) : Infinity;
  const next = Math.min(delivery.retry?.at ?? Infinity, lastCall, owesPing ? now + OWED_PING : Infinity);
  return next === Infinity ? undefined : next;
}
