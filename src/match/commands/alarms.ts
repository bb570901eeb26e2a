import { isGivenUp } from '../duel.js';
import { BRIEF_OUTAGE, HOUR } from '../durations.js';
import type { Match } from '../match.js';
import { isSolo, phaseOf } from '../phase.js';
import {
  countdownOf,
  deadlineOf,
  delayOf,
  expiryOf,
  goesOnByItself,
  handOverTime,
  nudgeTimes,
  patienceOf,
} from '../timers.js';
import type { Alarm } from './command.js';
import { type Command, close, moveCountdown } from './command.js';
import { SKIP_SLICE, setSuspended } from './controls.js';
import { allHavePicked } from './crowd.js';
import { commandsOf } from './people.js';

/** What a match's players have been shown of it. */
export interface Showing {
  /** The latest prompt that reached them, and when it first did. */
  readonly prompt?: { readonly number: number; readonly at: number } | undefined;
  /** A change that is made now can be shown to them. */
  readonly reachable: boolean;
}

const nudge: Command = (match, now) => {
  match.nudges = nudgeTimes(match).filter((time) => match.since + time <= now).length;
  return {};
};

const expire: Command = (match, now) => close(match.attempt ? 'closed' : match.game ? 'idle' : 'unused')(match, now);

const playTurn: Command = (match, now) => {
  // A game that was asked to go this slowly is not idle.
  if (delayOf(match) >= HOUR) match.activeAt = now;
  return { play: { actions: 1 } };
};

const skipOn: Command = () => SKIP_SLICE;

/** Everything that will happen to a match unless somebody acts first, the weightiest first. */
function alarms(match: Match): Alarm[] {
  const phase = phaseOf(match);
  if (phase === 'ended') return [];
  // Any change ends it.
  if (isGivenUp(match)) return [{ at: 0, command: () => ({}), evenUnseen: true }];
  if (phase === 'automatic' && match.drive === 'skipping')
    return [{ at: match.since, command: skipOn, evenUnseen: true }];
  const expiry = { at: expiryOf(match), command: expire, evenUnseen: true };
  if (match.suspended) return [expiry];
  const { firstAlarm, timeOut } = commandsOf(match);
  const first = firstAlarm(match);
  if (first) return [first];
  if (phase === 'automatic' && match.drive === 'playing')
    return [expiry, { at: match.since + delayOf(match), command: playTurn }];
  if (phase !== 'prompt') return [expiry];
  const nextNudge = nudgeTimes(match)[match.nudges];
  return [
    expiry,
    { at: deadlineOf(match), command: timeOut },
    { at: nextNudge === undefined ? undefined : match.since + nextNudge, command: nudge },
  ];
}

function dueAlarm(match: Match, now: number): Alarm | undefined {
  return alarms(match).find(({ at }) => at !== undefined && at <= now);
}

export function wakeTime(match: Match): number | undefined {
  const times = alarms(match).flatMap(({ at }) => at ?? []);
  return times.length > 0 ? Math.min(...times) : undefined;
}

/** A prompt's time runs from when it was first shown. */
export function countFromShowing({ prompt }: Showing): Command {
  return (match, now) => {
    // A time still to come is from before the system's clock was set back.
    const later = prompt?.number === match.prompt && prompt.at > match.since && prompt.at <= now;
    if (!later || phaseOf(match) !== 'prompt') return 'already';
    match.since = prompt.at;
    return {};
  };
}

/**
 * Starts the clocks of a match that can be shown again. Where they keep stopping, a long turn would never run out,
 * so a prompt that its players have had in front of them for all that time becomes overdue.
 */
export function resume({ prompt }: Showing): Command {
  return (match, now) => {
    const seenFor = prompt?.number === match.prompt ? now - Math.max(prompt.at, match.activeAt) : 0;
    const effect = setSuspended(false)(match, now);
    if (typeof effect !== 'string') match.overdue = !isSolo(match) && seenFor >= patienceOf(match);
    return effect;
  };
}

/** Does what is due, if anything still is. No clock runs against a prompt that its players have not been shown. */
export function wake(showing: Showing): Command {
  return (match, now) => {
    const due = dueAlarm(match, now);
    if (!due) return 'stale';
    if (due.evenUnseen) return due.command(match, now);
    const unseen = phaseOf(match) === 'prompt' && showing.prompt?.number !== match.prompt;
    if (unseen || (!showing.reachable && goesOnByItself(match))) return setSuspended(true)(match, now);
    countFromShowing(showing)(match, now);
    return dueAlarm(match, now)?.command(match, now) ?? {};
  };
}

/**
 * Gives back the time since the clocks last ran. That covers a jump of the system's clock too: if it was set
 * back, `lastAlive` is still to come.
 */
export function creditDowntime(lastAlive: number): Command {
  return (match, now) => {
    if (match.ending) return 'ended';
    const outage = Math.max(0, now - lastAlive);
    const countdown = countdownOf(match);
    const deadline = deadlineOf(match) ?? handOverTime(match) ?? countdown;
    // Saving every slow game and editing its board after each brief reconnection would cost more than it gives.
    const slight =
      deadline === undefined ? (expiryOf(match) - now) / 100 : Math.min(BRIEF_OUTAGE, (deadline - now) / 100);
    // Only a save tells the scheduler of a crowd's turn whose last pick came just before a crash.
    const unplayed = allHavePicked(match);
    if (outage < slight && Math.max(match.since, match.activeAt) <= now && !unplayed) return 'already';
    const since = Math.min(now, match.since + outage);
    if (countdown !== undefined) moveCountdown(match, countdown + since - match.since);
    match.since = since;
    match.activeAt = Math.min(now, match.activeAt + outage);
    return {};
  };
}
