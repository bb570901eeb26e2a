import type { Match, Note } from '../match.js';
import { awaited, isBlocked, isPrivate, isSolo, phaseOf } from '../phase.js';
import { type Command, close, note } from './command.js';
import { skipSlice } from './controls.js';

const SECOND = 1000;
const HOUR = 3600 * SECOND;
export const DAY = 24 * HOUR;

const IDLE_LIMIT = 30 * DAY;
const LOBBY_LIMIT = HOUR;
const FIRST_NUDGE = 30 * SECOND;
/** From this turn time on, people put the game away between moves. */
const SLOW_TURN = 10 * 60 * SECOND;
const BRIEF_OUTAGE = 60 * SECOND;
const MISSES_ALLOWED = 3;
/** The floor keeps one game well inside Discord's rate limit for a channel. */
const DELAY = { least: 1500, usual: 2000 };

function turnTime({ config }: Match): number {
  return (config.turntime ?? 0) * SECOND;
}

export function isSlow(match: Match): boolean {
  return turnTime(match) >= SLOW_TURN;
}

export function deadlineOf(match: Match): number | undefined {
  const running = turnTime(match) > 0 && phaseOf(match) === 'prompt' && !isBlocked(match);
  return running ? match.since + turnTime(match) : undefined;
}

/** When an unused lobby or a forgotten game closes. */
export function expiryOf(match: Match): number {
  return match.activeAt + (match.game ? IDLE_LIMIT : Math.max(LOBBY_LIMIT, 2 * turnTime(match)));
}

/** How long after a prompt each reminder is sent. */
function nudgeTimes(match: Match): number[] {
  const time = turnTime(match);
  if (time === 0) return isSolo(match) ? [] : [FIRST_NUDGE];
  const first = Math.min(time / 2, FIRST_NUDGE);
  return isSlow(match) ? [first, time * 0.75] : [first];
}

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
  if (isBlocked(match) || isPrivate(match)) return [expiry];
  if (phase === 'automatic' && match.drive === 'playing') {
    const delay = Math.max(DELAY.least, match.config.delay ?? DELAY.usual);
    return [expiry, [match.since + delay, () => ({ play: { actions: 1 } })]];
  }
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
