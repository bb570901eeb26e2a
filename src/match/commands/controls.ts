import { actionCost } from '../../game/ai/levels.js';
import type { Match, Person } from '../match.js';
import { phaseOf, takesPart } from '../phase.js';
import { type Command, close, type Effect, restartWait } from './command.js';

/** A skip is played and saved in slices of this much work, counted in classic actions. */
const SKIP_SLICE = { first: 50_000, later: 400_000 };

export function skipSlice(match: Match, slice: keyof typeof SKIP_SLICE): Effect {
  match.drive = 'skipping';
  return { play: { actions: Math.ceil(SKIP_SLICE[slice] / actionCost(match.config)) } };
}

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
    if (drive === match.drive && button !== 'next') return 'already';
    match.drive = drive;
    match.activeAt = now;
    restartWait(match, now);
    if (button === 'skip') return skipSlice(match, 'first');
    return button === 'next' ? { play: { actions: 1 } } : {};
  };
}

export function stop(person: Person, moderator: boolean): Command {
  return (match, now) => (moderator || person.id === match.host.id ? close('stopped')(match, now) : 'hostOrModerator');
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

export function moveToChannel(channel: string): Command {
  return (match) => {
    match.channel = channel;
    return {};
  };
}
