import type { Chapter, ChapterUpdate } from '../game/history.js';
import type { Match, Mode, Note } from './match.js';

/** Thrown by a store that can't write just now: the disk is full, or another program holds the lock. */
export class StoreUnavailable extends Error {
  override readonly name = 'StoreUnavailable';
}

export const RESULTS = ['open', 'won', 'lost', 'unfinished', 'watched'] as const;

/** One person's part in one match, kept beside it for history and leaderboards. */
export interface Participation {
  readonly user: string;
  readonly name: string;
  readonly result: (typeof RESULTS)[number];
  readonly score: number;
  readonly ranked: boolean;
  /** People played on both sides. */
  readonly versus: boolean;
}

/** What is saved with a match, all or nothing. */
export interface Additions {
  readonly wakeAt: number | undefined;
  readonly history: readonly ChapterUpdate[];
  readonly notes: readonly Note[];
  /** Replaces the match's participations, when they have changed. */
  readonly participations: readonly Participation[] | undefined;
}

export interface HistoryQuery {
  readonly scope: string;
  /** Their open games come first. */
  readonly viewer: string;
  readonly player: string | undefined;
  readonly offset: number;
  readonly limit: number;
}

export interface MatchStore {
  /** Throws `DamagedSave` for a match that is there and can't be read. */
  load(id: string, scope?: string): Match | undefined;
  /** Fails unless the stored revision is the one before the match's. */
  save(match: Match, additions: Additions): void;
  /** Stops waking and counting a damaged match, and keeps its rows. */
  setAside(id: string): void;
  remove(id: string): void;
  chapter(id: string, turn: number): Chapter;
  notes(id: string, turn: number): Note[];
  history(query: HistoryQuery): string[];
  /** Open matches, newest first. */
  open(scope: string, filter?: { readonly channel?: string; readonly host?: string }): string[];
  /** A person's matches in every scope. */
  matchesOf(user: string): string[];
  /** Erases all that a person did in DMs with the bot, which concerns nobody else. */
  eraseDirectMessages(user: string): void;
  /** Erases a person's scores and preferences, and the traces of what was erased before. */
  erasePerson(user: string): void;
  /** Keeps a mark, with no id in it, of the daily games that a person has tried today. */
  markDailyTries(user: string, today: string): void;
  /** This process's matches that wake soonest. */
  wakes(limit: number): { id: string; at: number }[];
  /** Notes that this process is serving its matches. */
  markAlive(now: number): void;
  /** This process's open matches, and when each was last known to be served. */
  lastAlive(): { id: string; at: number }[];
}

/** A leaderboard. */
export type Ranking = Extract<Mode, { kind: 'preset' | 'daily' }> | { kind: 'campaign' } | { kind: 'versus' };

export interface Standing {
  readonly user: string;
  readonly name: string;
  /** Equal points share a rank. */
  readonly rank: number;
  readonly points: number;
}

export interface ScoreRow {
  readonly game: string;
  readonly name: string;
  readonly score: number;
  readonly mode: string;
  readonly at: number;
  readonly result: Participation['result'];
  readonly ranked: boolean;
}

export interface ScoreStore {
  standings(scope: string, ranking: Ranking): Standing[];
  record(scope: string, user: string): { played: number; won: number; best: number };
  /** Newest first. */
  scores(scope: string, limit: number): ScoreRow[];
  /** The highest campaign level won, or 0. */
  campaignProgress(scope: string, user: string): number;
  /** A person's tries at one day's game, oldest first. */
  dailyTries(scope: string, user: string, day: string): { id: string; open: boolean }[];
  /** Whether a person had a try that day, and then asked to be forgotten. */
  hasErasedTry(scope: string, user: string, day: string): boolean;
  purgeErasedTries(beforeDay: string): void;
  /** The days on which a person finished a daily game, latest first. */
  dailyDays(scope: string, user: string): string[];
  /** The day's seed. The first call of a day makes `fresh` that seed. */
  dailySeed(scope: string, day: string, fresh: number): number;
}
