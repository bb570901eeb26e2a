import type { Generated, Kysely } from 'kysely';
import type { JobName } from '../match/due.js';

/** 0 or 1. */
type Flag = number;

/** The columns that the migrations leave. */
export interface Tables {
  games: {
    id: string;
    scope: string;
    shard_key: number;
    channel: string;
    parent_channel: string | null;
    host: string;
    open: Flag;
    revision: number;
    created_at: number;
    serial: number;
    wake_at: number | null;
    unattended: Flag;
    resting: Flag;
    bytes: Generated<number>;
    data: string;
    state: Uint8Array | null;
  };
  chapters: { game: string; first_turn: number; snapshot: Uint8Array; actions: Uint8Array };
  notes: { game: string; turn: number; serial: number; type: string; seat: number };
  players: {
    game: string;
    user: string;
    scope: string;
    mode: string;
    variant: string;
    created_at: number;
    result: string;
    score: number;
    counted: Flag;
    ranked: Flag;
    versus: Flag;
    stars: number;
    moves: number | null;
    attempt: number;
    season: number;
    rating: number | null;
    rating_change: number | null;
    rated_games: number | null;
  };

  storage: { scope: string; bytes: number };
  ratings: { user: string; scope: string; mu: number; sigma: number; games: number };
  totals: { user: string; scope: string; season: number; name: string; points: number; tier: number };
  timetables: { scope: string; calendar: string; data: string };
  due: {
    id: string;
    job: JobName;
    scope: string;
    shard_key: number;
    priority: number;
    at: number | null;
    wanted: Generated<number>;
    credit: Generated<number>;
    credited_at: Generated<number>;
    data: string | null;
  };
  people: {
    user: string;
    scope: string;
    nickname: string | null;
    name: string | null;
    name_key: string | null;
    pings: Flag;
    text_only: Flag;
    unlisted: Generated<Flag>;
  };
  servers: {
    scope: string;
    language: string | null;
    channels: Generated<string>;
    removed_at: number | null;
    removed_bot: string | null;
  };
  challenges: {
    scope: string;
    mode: string;
    variant: string;
    closes_at: number;
    puzzle: string | null;
    author: string | null;
  };
  erased_tries: { scope: string; mode: string; mark: string; expires_at: number };
  outages: { shard_count: number; shard: number; began_at: number; ended_at: number };
  logins: { bucket: number; at: number };
  heartbeats: { shard_count: number; shard: number; at: number };
}

export type Queries = Kysely<Tables>;

/** Tables with a `scope` column, tables that hang on `games`, and tables about shards. A new table belongs in one. */
export const SCOPE_TABLES = [
  'games',
  'people',
  'servers',
  'challenges',
  'due',
  'timetables',
  'ratings',
  'totals',
  'erased_tries',
  'storage',
] as const;
export const GAME_TABLES = ['chapters', 'notes', 'players'] as const;
export const SHARD_TABLES = ['heartbeats', 'outages', 'logins'] as const;

/** A database that runs the stores' queries. Each call throws `StoreUnavailable` if it can't just now. */
export interface Database {
  read<Result>(work: (db: Queries) => Promise<Result>): Promise<Result>;
  /**
   * One transaction, which is on the disk when it returns. Its statements may see what others commit meanwhile, except
   * that those with the same `lock` go one at a time.
   */
  write<Result>(work: (db: Queries) => Promise<Result>, lock?: string): Promise<Result>;
  /** One statement, which need not wait for the disk. It is only for what is harmless to lose in a power cut. */
  writeLightly<Result>(work: (db: Queries) => Promise<Result>): Promise<Result>;
  /** Like `write`, for deleting what must not linger in any file. */
  erase<Result>(work: (db: Queries) => Promise<Result>): Promise<Result>;
  /** Removes what is left of erased rows from the files, if another program was reading them at the time. */
  scrub(): Promise<void>;
  close(): void | Promise<void>;
}
