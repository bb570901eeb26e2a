// What matches need from a database. Every call is async, so nothing waits for a lock on the event loop.

import type { Chapter, ChapterUpdate } from '../game/history.js';
import type { Puzzle } from '../game/puzzle.js';
import type { Calendar } from './calendar.js';
import type { Note, Participation, Person, Result } from './core.js';
import type { DueStore } from './due.js';
import type { Match } from './match.js';
import type { Restriction } from './restrictions.js';

/** Thrown by a store that can't be used just now: the disk is full, or another program holds the lock. */
export class StoreUnavailable extends Error {
  override readonly name = 'StoreUnavailable';
}

/** Another process changed the match first. Nothing is wrong with the store. */
export class SaveConflict extends Error {
  override readonly name = 'SaveConflict';
}

/** The database has gone away. What was being saved just then may have been, or not. */
export class StoreAway extends StoreUnavailable {}

/** What is saved with a match, all or nothing. */
export interface Additions {
  readonly wakeAt: number | undefined;
  /** Nobody is there to move, so its due work comes last. */
  readonly unattended?: boolean;
  /** It waits for one person, with no clock. */
  readonly resting?: boolean;
  readonly history: readonly ChapterUpdate[];
  readonly notes: readonly Note[];
  /** Replaces the match's participations, when they have changed. */
  readonly participations: readonly Participation[] | undefined;
  /** Its result changes the ratings of its two players. */
  readonly rated?: boolean;
  /** The id of somebody whom the match no longer names. */
  readonly erased?: string | undefined;
}

export interface OpenMatch {
  readonly id: string;
  readonly channel: string;
  readonly parentChannel: string | null;
  /** Those that its board was last shown under. */
  readonly restrictions: readonly Restriction[];
}

export interface MatchStore {
  /** Its people have their current names. Throws `DamagedSave` for a match that is there and can't be read. */
  load(ref: MatchRef, at: number, quota: number): Promise<Match | undefined>;
  /** Fails unless the stored revision is the one before the match's. */
  save(match: Match, additions: Additions): Promise<void>;
  /** How many bytes a scope's games and their histories hold. */
  storedBytes(scope: string): Promise<number>;
  /** Those of the fullest scope. */
  mostStoredBytes(): Promise<number>;
  /** Stops waking and counting a damaged match, and keeps its rows. */
  setAside(id: string): Promise<void>;
  /** Newest first. */
  open(scope: string): Promise<OpenMatch[]>;
  /** How many open matches count against a scope's limit, and how many a person hosts there. */
  openCounts(scope: string, host: string): Promise<{ server: number; person: number }>;
  /** How many matches this process has open. */
  openCount(): Promise<number>;
}

export interface HistoryQuery {
  readonly scope: string;
  /** Their open games come first. */
  readonly viewer: string;
  readonly player: string | undefined;
  readonly offset: number;
  readonly limit: number;
}

export interface HistoryStore {
  /** The ids of matches, newest first. */
  list(query: HistoryQuery): Promise<string[]>;
  chapter(id: string, turn: number): Promise<Chapter>;
  notes(id: string, turn: number): Promise<Note[]>;
}

export interface Outage {
  readonly from: number;
  readonly to: number;
}

export interface OutageStore {
  /** Notes that this process is serving its matches. */
  markAlive(now: number): Promise<void>;
  /** Notes that they have not been served since then, and credits that time to them and to members' challenges. */
  note(now: number): Promise<void>;
  /** When a scope has gone unserved for more than a moment. */
  of(scope: string): Promise<Outage[]>;
  /** Takes the first time at which a bucket of shards may log in: now, or a gap after the last that was taken. */
  bookLogin(bucket: number, now: number, gap: number): Promise<number>;
}

export interface ErasureStore {
  /** A person's matches in every scope. */
  matchesOf(user: string): Promise<(Pick<Match, 'id' | 'scope' | 'mode' | 'variant'> & { result: string })[]>;
  knows(user: string): Promise<boolean>;
  eraseMatch(id: string): Promise<void>;
  eraseScope(scope: string): Promise<void>;
  /** Removes what is left of erased rows from the files, if that could not be done at the time. */
  finishErasing(): Promise<void>;
  /** Erases all that a person did in DMs with the bot, which concerns nobody else. */
  eraseDirectMessages(user: string): Promise<void>;
  /** Erases a person's scores and preferences. It does nothing, and gives false, if any match still names them. */
  erasePerson(user: string): Promise<boolean>;
}

/** Which results a leaderboard counts, and how. */
export type Ranking =
  /** `totalOfWins` adds up the best winning score in each of a mode's variants. */
  | { readonly by: 'bestScore' | 'totalOfWins'; readonly mode: string; readonly season: number }
  | { readonly by: 'rating'; readonly season: number }
  /** A challenge's wins, by moves and then by tries. */
  | { readonly by: 'fewestMoves'; readonly mode: string; readonly variant: string };

/** A person's rating, and what one game did to it. */
export interface Rated {
  readonly rating: number;
  readonly provisional: boolean;
  readonly change?: number;
}

export interface Standing {
  readonly user: string;
  readonly name: string;
  /** Equal points share a rank. */
  readonly rank: number;
  readonly points: number;
  readonly provisional?: boolean | undefined;
  /** In a ranking by moves, the best try. */
  readonly best?: { readonly moves: number; readonly attempt: number } | undefined;
}

export interface ScoreRow
  extends Pick<Participation, 'user' | 'score' | 'result' | 'ranked'>,
    Pick<Match, 'mode' | 'variant'> {
  readonly name: string;
  readonly game: string;
  readonly at: number;
  readonly season: number;
  /** After a rated game. */
  readonly rating: number | null;
}

/** One of a person's games in a mode. */
export interface Try extends Pick<Participation, 'stars' | 'moves' | 'attempt' | 'ranked'> {
  readonly id: string;
  readonly variant: string;
  readonly result: Result;
  readonly open: boolean;
}

export interface PersonalRecord {
  readonly played: number;
  readonly won: number;
  /** Of their ranked games. */
  readonly best: number;
  readonly stars: number;
  /** By the mode's id: their best score, or in puzzles the total of their best scores. */
  readonly scores: ReadonlyMap<string, number>;
  readonly winsAgainstPeople: number;
  readonly rated: Rated | undefined;
  /** A moderator has taken them off the tables. */
  readonly unlisted: boolean;
}

export type Entrants = Readonly<Record<'tried' | 'won' | 'atPar', number>>;

export interface ScoreStore {
  /** The first so many, and after them the viewer if they are further down. */
  standings(scope: string, ranking: Ranking, limit: number, viewer?: string): Promise<Standing[]>;
  /** Takes somebody off a scope's tables, or puts them back. Their results stay. */
  setUnlisted(scope: string, user: string, unlisted: boolean): Promise<void>;
  unlisted(scope: string): Promise<Person[]>;
  /** A person's ranked games with the highest scores. */
  bestGames(scope: string, user: string, limit: number): Promise<{ id: string; score: number }[]>;
  /** By user, for a finished game. */
  ratingChanges(game: string): Promise<Map<string, Rated>>;
  record(scope: string, user: string): Promise<PersonalRecord>;
  /** Wins and losses, newest first. */
  scores(scope: string, limit: number): Promise<ScoreRow[]>;
  tries(scope: string, user: string, mode: string, variant?: string): Promise<Try[]>;
  /** How many puzzles a person has solved, in any mode. */
  solved(scope: string, user: string): Promise<number>;
  /** How many people have made a ranked try at a challenge, and how many of them have won, and in so few moves. */
  entrants(challenge: ChallengeKey, par?: number): Promise<Entrants>;
}

export type ChallengeKey = Pick<Match, 'scope' | 'mode' | 'variant'>;

/** One puzzle that everybody in a scope gets to try in private, until it closes. */
export interface Challenge extends ChallengeKey, Puzzle {
  readonly closesAt: number;
  /** The member who set it. */
  readonly author: Person | undefined;
}

export interface ChallengeStore {
  find(challenge: ChallengeKey): Promise<Challenge | undefined>;
  /** Gives back the challenge that has this key, which is an earlier one if there was one. */
  add(challenge: Challenge): Promise<Challenge>;
  /** The open challenges that members have set in a scope. */
  setByMembers(scope: string, now: number): Promise<{ author: string }[]>;
  /** A person's open challenges in every scope. */
  setBy(user: string, now: number): Promise<ChallengeKey[]>;
  /** Brings its close forward, for its standings and its open tries too. */
  close(challenge: ChallengeKey, now: number): Promise<void>;
  /** Keeps a mark, with no id in it, that a person who is being forgotten has seen the board. */
  markErasedTry(challenge: ChallengeKey, user: string, until: number): Promise<void>;
  hasErasedTry(challenge: ChallengeKey, user: string): Promise<boolean>;
  purgeErasedTries(now: number): Promise<void>;
}

export interface CalendarStore {
  get(scope: string): Promise<Calendar>;
}

export interface MatchStores {
  readonly calendars: CalendarStore;
  readonly matches: MatchStore;
  readonly history: HistoryStore;
  readonly due: DueStore;
  readonly outages: OutageStore;
  readonly erasure: ErasureStore;
  readonly scores: ScoreStore;
  readonly challenges: ChallengeStore;
}

/** Names a match. With a scope, a match from any other scope is not found. */
export interface MatchRef {
  readonly id: string;
  readonly scope?: string;
}
