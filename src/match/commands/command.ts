import type { AdvanceRequest } from '../../game/advance.js';
import type { Ending, Match, Note, Seat } from '../match.js';

export type Refusal =
  | 'notFound'
  | 'damaged'
  | 'ended'
  | 'stale'
  | 'late'
  | 'already'
  | 'picked'
  | 'notYourMove'
  | 'notPlaying'
  | 'absent'
  | 'hostOnly'
  | 'hostOrModerator'
  | 'started'
  | 'sideFull'
  | 'soloOnly'
  | 'locked';

/** What follows from a change, beyond the fields that it set. */
export interface Effect {
  /** Runs the engine. `actions` is how far it may go with nobody to wait for. */
  readonly play?: { readonly picks?: AdvanceRequest['picks']; readonly actions?: number };
  readonly notes?: readonly Note[];
}

/** A change to a match. It gets a copy fresh from the store, and the copy is thrown away on a refusal. */
export type Command = (match: Match, now: number) => Effect | Refusal;

export function note(match: Match, type: Note['type'], seat: Seat): Note {
  return { type, turn: match.game?.world.nextTurn ?? 0, seat: match.seats.indexOf(seat) };
}

/** Starts the wait for a prompt or an automatic turn afresh. */
export function restartWait(match: Match, now: number): void {
  match.since = now;
  match.nudges = 0;
}

export function close(reason: Ending): Command {
  return (match, now) => {
    if (match.ending) return 'ended';
    match.ending = { reason, at: now };
    return {};
  };
}
