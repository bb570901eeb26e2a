import { isDuellist } from '../duel.js';
import { MINUTE } from '../durations.js';
import { mayRun } from '../hosting.js';
import type { Person, Place } from '../match.js';
import { phaseOf, takesPart } from '../phase.js';
import { countdownOf } from '../timers.js';
import { type Command, type Effect, markAbsent, moveCountdown, restartWait } from './command.js';

/** A skip is played and saved in slices of time. This many actions also end one, so that no save is large. */
export const SKIP_SLICE: Effect = { play: { actions: 100_000 } };

export const CONTROLS = ['next', 'play', 'pause', 'skip'] as const;

/**
 * The buttons of a game that waits for nobody. While it plays itself its prompt changes every moment, so
 * a press is judged stale only when it stands still.
 */
export function control(person: Person, button: (typeof CONTROLS)[number], prompt: number): Command {
  return (match, now) => {
    const phase = phaseOf(match);
    if (phase === 'ended') return 'ended';
    if (!takesPart(match, person)) return 'notPlaying';
    if (phase === 'deserted' && person.id !== match.host.id) return 'hostOnly';
    if (phase !== 'automatic' && !(phase === 'deserted' && button === 'skip')) return 'stale';
    if (match.drive === 'paused' && prompt !== match.prompt) return 'stale';
    const drive = ({ next: 'paused', play: 'playing', pause: 'paused', skip: 'skipping' } as const)[button];
    if (drive === match.drive && button !== 'next' && !match.suspended) return 'already';
    match.drive = drive;
    match.activeAt = now;
    restartWait(match, now);
    if (button === 'skip') return SKIP_SLICE;
    if (button === 'next') return { play: { actions: 1 } };
    // Somebody who came back during a skip is now to be asked for a move.
    return phaseOf(match) === 'prompt' ? { play: {} } : {};
  };
}

/** Ends a match for everybody. A duellist gives it up, and unlike one who left, keeps their place in a rematch. */
export function stop(person: Person, moderator: boolean): Command {
  return (match, now) => {
    if (!mayRun(match, person, moderator)) return person.id === match.host.id ? 'moderatorsOnly' : 'hostOrModerator';
    if (match.ending) return 'ended';
    if (isDuellist(match, person)) markAbsent(match, person, 'away');
    else match.ending = { reason: 'stopped', at: now, by: person };
    return {};
  };
}

export function markShared(person: Person, shared: boolean): Command {
  return (match) => {
    if (match.host.id !== person.id) return 'notPlaying';
    if (match.shared === shared) return 'already';
    match.shared = shared;
    return {};
  };
}

export function showAsText(person: Person, textOnly: boolean): Command {
  return (match) => {
    if (!takesPart(match, person)) return 'notPlaying';
    match.textOnly = textOnly;
    return {};
  };
}

/** Stops the clocks while a match can't be shown. When it can be again, they start afresh. */
export function setSuspended(suspended: boolean): Command {
  return (match, now) => {
    if (match.ending) return 'ended';
    if (suspended === match.suspended) return 'already';
    if (!suspended) moveCountdown(match, Math.max(countdownOf(match) ?? 0, now + MINUTE));
    if (!suspended) restartWait(match, now);
    match.suspended = suspended;
    return {};
  };
}

export function linkRematch(id: string): Command {
  return (match) => {
    match.rematch = id;
    return {};
  };
}

/** Lets a match have another rematch, in place of one that never began. */
export function unlinkRematch(id: string): Command {
  return (match) => {
    if (match.rematch !== id) return 'already';
    match.rematch = undefined;
    return {};
  };
}

export function moveTo({ channel, parentChannel }: Place): Command {
  return (match) => {
    match.channel = channel;
    match.parentChannel = parentChannel;
    return {};
  };
}
