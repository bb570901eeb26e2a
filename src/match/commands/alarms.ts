import { MINUTE } from '../durations.js';
import type { Match, Note } from '../match.js';
import { awaited, phaseOf } from '../phase.js';
import { deadlineOf, delayOf, expiryOf, nudgeTimes } from '../timers.js';
import { type Command, close, note } from './command.js';
import { skipSlice } from './controls.js';

const BRIEF_OUTAGE = MINUTE;
const MISSES_ALLOWED = 3;

const nudge: Command = (match, now) => {
  match.nudges = nudgeTimes(match).filter((time) => match.since + time <= now).length;
  return {};
};

const timeOut: Command = (match) => {
  const late = awaited(match);
  const notes = late.map(({ seat }): Note => {
    if (++seat.misses >= MISSES_ALLOWED) seat.presence = 'away';
    return note(match, seat.presence === 'away' ? 'away' : 'timeout', seat);
  });
  // If they were the last ones here, the move that they missed is still made.
  return { notes, play: { picks: new Map(late.flatMap(({ agents }) => agents.map((id) => [id, 'ai']))), actions: 1 } };
};

/** Everything that will happen to a match unless somebody acts first, the weightiest first. */
function alarms(match: Match): [at: number | undefined, Command][] {
  const phase = phaseOf(match);
  if (phase === 'ended') return [];
  const expiry: [number, Command] = [expiryOf(match), close(phase === 'lobby' ? 'unused' : 'idle')];
  if (phase === 'automatic' && match.drive === 'skipping') return [[match.since, () => skipSlice(match, 'later')]];
  if (match.suspended) return [expiry];
  if (phase === 'automatic' && match.drive === 'playing')
    return [expiry, [match.since + delayOf(match), () => ({ play: { actions: 1 } })]];
  if (phase !== 'prompt') return [expiry];
  const nextNudge = nudgeTimes(match)[match.nudges];
  return [expiry, [deadlineOf(match), timeOut], [nextNudge === undefined ? undefined : match.since + nextNudge, nudge]];
}

export function wakeTime(match: Match): number | undefined {
  const times = alarms(match).flatMap(([at]) => at ?? []);
  return times.length > 0 ? Math.min(...times) : undefined;
}

/** Does what is due, if anything still is. */
export const wake: Command = (match, now) =>
  alarms(match).find(([at]) => at !== undefined && at <= now)?.[1](match, now) ?? 'stale';

/** Gives back the time for which the bot was out of reach. */
export function creditDowntime(lastAlive: number): Command {
  return (match, now) => {
    const due = match.game ? deadlineOf(match) : expiryOf(match);
    if (match.ending || due === undefined) return 'already';
    // Editing every slow game's board after each brief reconnection would cost more than it gives.
    if (now - lastAlive < Math.min(BRIEF_OUTAGE, (due - now) / 100)) return 'already';
    match.since = Math.min(now, match.since + now - lastAlive);
    if (!match.game) match.activeAt = Math.min(now, match.activeAt + now - lastAlive);
    return {};
  };
}
