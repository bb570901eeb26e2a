import type { AdvanceRequest } from '../game/advance.js';
import type { Config } from '../game/config/config.js';
import type { Direction } from '../game/direction.js';
import type { Note, Person, Refusal, Seat } from './core.js';
import type { Match } from './match.js';
import type { Worth } from './outcomes.js';

/** What follows from a change, beyond the fields that it set. */
export interface Effect {
  /** Sets up a new game for the match, before any is played. */
  readonly open?: Config;
  /** Runs the engine. `actions` is how far it may go with nobody to wait for. */
  readonly play?: Partial<Pick<AdvanceRequest, 'picks' | 'script' | 'actions' | 'oneSlice'>>;
  /** Nobody is waiting for it. */
  readonly automatic?: boolean;
  readonly notes?: readonly Note[];
  /** The id of somebody whom the match no longer names. */
  readonly erased?: string;
}

export type Change = Effect | Refusal;

/** One change to a match, which it gets fresh from the store. A command that refuses leaves the match untouched. */
export type Command<Of = Match> = (match: Of, now: number) => Change;

export interface Move {
  readonly person: Person;
  readonly prompt: number;
  readonly direction: Direction;
  /** Which of the person's agents, when several are asked at once. By default the first. */
  readonly agent?: number | undefined;
}

/** Something that will happen to a match unless somebody acts first. */
export interface Alarm {
  readonly at: number;
  /** It waits for a board that can be kept up, or for its players to have been shown the prompt too. */
  readonly needs: 'nothing' | 'board' | 'prompt';
  ring(now: number): Change;
}

/** The rules in which the kinds of match differ. Those that change a match are called only while it is open. */
export interface Rules<Of extends Match = Match> {
  /** The first change of a new match, with the seats that its mode asks for. */
  start(match: Of, seats: readonly Seat[], now: number): Change;
  move(match: Of, move: Move, now: number): Change;
  leave(match: Of, person: Person, now: number): Change;
  comeBack(match: Of, person: Person, now: number): Change;
  stop(match: Of, person: Person, now: number): Change;
  /** Whether somebody who is no moderator may stop it. */
  mayStop(match: Of, person: Person): boolean;
  /** Called when its host is being forgotten. */
  replaceHost(match: Of, now: number): void;
  /** The weightiest first. */
  alarms(match: Of): Alarm[];
  /** How long after a prompt's clock starts each reminder is sent. */
  reminders(match: Of): number[];
  /** Its board is shown to its player alone. */
  isPrivate(match: Of): boolean;
  /** It ends at the moment when its last player's agent is out, in place of playing on by itself. */
  endsWithItsPlayers(match: Of): boolean;
  /** Draws the conclusions from a change, such as outcomes. `turn` is the last that had been played before it. */
  settle(match: Of, turn: number, now: number): void;
  worth(match: Of): (seat: Seat) => Worth;
  isRated(match: Of): boolean;
}
