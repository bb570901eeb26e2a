import type { Journal } from '../game/advance.js';
import type { Config } from '../game/config/config.js';
import type { Game } from '../game/game.js';
import { PUZZLE_DIFFICULTIES } from '../game/puzzle.js';
import type { Action, Side } from '../game/world.js';
import type { Delivery } from './delivery.js';

export const DIFFICULTIES = PUZZLE_DIFFICULTIES;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Someone who plays. Both fields are empty once they have asked to be forgotten. */
export interface Person {
  readonly id: string;
  readonly name: string;
}

export const SEAT_OUTCOMES = ['won', 'lost', 'unfinished'] as const;
/** What became of a seat. One that is unfinished is in no record. */
export type SeatOutcome = (typeof SEAT_OUTCOMES)[number];

/** `open` until their seats are settled, and `watched` for somebody who only hosted or stopped it. */
export const RESULTS = ['open', ...SEAT_OUTCOMES, 'watched'] as const;
export type Result = (typeof RESULTS)[number];

/** One person's part in one match. Endings, records, tables and exports all read these rows. */
export interface Participation {
  readonly user: string;
  readonly result: Result;
  readonly score: number;
  readonly ranked: boolean;
  /** People played on both sides. */
  readonly versus: boolean;
  readonly stars: number;
  /** How many moves a solved puzzle took. */
  readonly moves: number | null;
  /** Which try at a challenge it was, or 0. */
  readonly attempt: number;
}

/** One person's place on one side. A host who plays both sides has two. */
export interface Seat {
  person: Person;
  readonly side: Side;
  readonly agents: readonly number[];
  /** `away` after too many missed deadlines. The AI plays for whoever is not `here`. */
  presence: 'here' | 'away' | 'left';
  /** Set when it happens. Only a puzzle's undo ever takes it back. */
  outcome?: SeatOutcome | undefined;
  /** The AI had made most of its moves by then, so it does not rank. */
  carried?: boolean | undefined;
  /** The prompt during which they last came back. */
  returnedOn?: number | undefined;
  /** How many prompts they have answered themselves. */
  moves: number;
  /** How many deadlines in a row they have missed. */
  misses: number;
  lastMoveTurn: number;
  /** For a latecomer to a crowd, the last turn that the AI played for their agent before they came. */
  readonly joinedAfter?: number | undefined;
}

export const NOTE_TYPES = ['timeout', 'away', 'left', 'back', 'handedOver'] as const;

/** Something that happened to a seat. It names the seat by number, so that it holds nothing personal. */
export interface Note {
  readonly type: (typeof NOTE_TYPES)[number];
  readonly turn: number;
  readonly seat: number;
}

/**
 * `won`: a side has won. `out`: no player's agent is left, in a mode that ends then. `resigned` and `aborted`: somebody
 * gave up a duel. `challenged`: its puzzle was made a challenge. `closed`: its challenge has closed.
 */
export const END_REASONS = [
  'won',
  'out',
  'resigned',
  'aborted',
  'stopped',
  'idle',
  'unused',
  'channelGone',
  'actionLimit',
  'unseenLobby',
  'challenged',
  'closed',
] as const;
export type EndReason = (typeof END_REASONS)[number];

export interface Ending {
  readonly reason: EndReason;
  readonly at: number;
  /** Who stopped it. */
  readonly by?: Person | undefined;
  /** The seat that gave up a duel. */
  readonly seat?: number | undefined;
}

/** Where a match is played. */
export type Place = Pick<Core, 'channel' | 'parentChannel'>;

/** What every game with people has, whatever its kind. */
export interface Core {
  readonly id: string;
  /** Whose data it is: a server's, or a private chat's. */
  readonly scope: string;
  channel: string;
  /** Set where the channel is a thread. */
  parentChannel?: string | undefined;
  host: Person;
  /** The id of its `Mode`. */
  readonly mode: string;
  /** Which of that mode's games it is, such as a level or a date. Empty where there is only one. */
  readonly variant: string;
  config: Config;
  /** Absent while people are in the lobby. */
  game: Game | undefined;
  readonly difficulty?: Difficulty | undefined;
  ranked: boolean;
  /** Counts saves. */
  revision: number;
  /** Counts the engine's advances. A move that was chosen for another prompt is stale. */
  prompt: number;
  seats: Seat[];
  /** Private choices for the coming turn. */
  picks: [agent: number, direction: number][];
  /** When the present wait began: in the lobby, for a prompt or for an automatic turn. */
  since: number;
  log: (Action | Note)[];
  journal: Journal;
  /** The starting distance, where it falls short of `safestart`. */
  unsafeStart?: number | undefined;
  readonly language: string;
  textOnly: boolean;
  readonly createdAt: number;
  /** When a person last did something. */
  activeAt: number;
  /** How much of the bot's time off has been given back to those two times. */
  credited: number;
  ending?: Ending | undefined;
  /** Empty until it ends. Those who have been forgotten have none. */
  results: readonly Participation[];
  readonly found: Circumstances;
}

/** What is loaded with a match and never saved with it. */
export interface Circumstances {
  readonly at: number;
  readonly delivery: Readonly<Delivery>;
  /** The board had yet to show the match as it was. */
  readonly behind: boolean;
  /** The share of its quota that the scope has used. */
  readonly fullness: number;
}

/** Why a request changed nothing. */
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
  | 'scheduled'
  | 'hostOrModerator'
  | 'started'
  | 'sideFull'
  | 'lobbyFull'
  | 'emptySide'
  | 'tooSoon'
  | 'noSuchLevel'
  | 'soloOnly'
  | 'locked'
  | 'notForPuzzles'
  | 'atParAlready'
  | 'authorOrModerator'
  | 'openElsewhere'
  | 'notForCrowds'
  | 'nobodyJoined'
  | 'noZombieFree'
  | 'notJoined'
  | 'escaped'
  | 'moderatorsOnly'
  | 'noUndo'
  | 'noTriesLeft'
  | 'tooManyChallenges'
  | 'noRoomForLarge'
  | 'noRoomForAutomatic'
  | 'noRoom';

export function newSeat(person: Person, side: Side): Seat {
  return { person, side, agents: [], presence: 'here', moves: 0, misses: 0, lastMoveTurn: 0 };
}

/** A scope is a server's id, or `dm:` or `group:` and the id of a private chat. */
export function isServer(scope: string): boolean {
  return /^\d+$/.test(scope);
}

/** One person's chat with the bot, where there is nobody to compete with. */
export function isDirect(scope: string): boolean {
  return scope.startsWith('dm:');
}

/** Somebody who has been forgotten, and the host of a game that the schedule started. */
export const NOBODY: Person = { id: '', name: '' };

/** The id of the daily puzzle's mode. Its variants are dates. */
export const DAILY = 'daily';
