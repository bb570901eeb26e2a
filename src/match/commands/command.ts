import type { AdvanceRequest } from '../../game/advance.js';
import type { Config } from '../../game/config/config.js';
import type { EndReason, Match, Note, Person, Refusal, Seat } from '../match.js';
import { seatsOf } from '../phase.js';

/** What follows from a change, beyond the fields that it set. */
export interface Effect {
  /** Sets up a new game for the match, before any is played. */
  readonly open?: Config;
  /** Runs the engine. `actions` is how far it may go with nobody to wait for. */
  readonly play?: Partial<Pick<AdvanceRequest, 'picks' | 'script' | 'actions'>>;
  readonly notes?: readonly Note[];
  /** Somebody has taken a seat in a game that is under way. */
  readonly seated?: boolean;
  /** The id of somebody whom the match no longer names. */
  readonly erased?: string;
}

/** One change to a match, which it gets fresh from the store. A command that refuses leaves the match untouched. */
export type Command = (match: Match, now: number) => Effect | Refusal;

/** A command that is due at a time. Most wait until the players have been shown the match. */
export interface Alarm {
  readonly at: number | undefined;
  readonly command: Command;
  readonly evenUnseen?: boolean;
}

export function refuse(refusal: Refusal): Command {
  return (match) => (match.ending ? 'ended' : refusal);
}

export function note(match: Match, type: Note['type'], seat: Seat): Note {
  return { type, turn: match.game?.world.nextTurn ?? 0, seat: match.seats.indexOf(seat) };
}

/** Starts the wait for a prompt or an automatic turn afresh. */
export function restartWait(match: Match, now: number): void {
  match.since = now;
  match.nudges = 0;
  match.overdue = false;
}

export function moveCountdown({ crowd }: Match, to: number): void {
  if (crowd) crowd.startsAt = to;
}

/** Gives a person's seat to the AI, or both if they play both sides. */
export function markAbsent(match: Match, person: Person, presence: 'away' | 'left'): void {
  for (const seat of seatsOf(match, person)) seat.presence = presence;
}

export function close(reason: EndReason): Command {
  return (match, now) => {
    if (match.ending) return 'ended';
    match.ending = { reason, at: now };
    return {};
  };
}
