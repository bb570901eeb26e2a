import type { Generated, Kysely } from 'kysely';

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
    resting: Flag;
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
  picks: { game: string; seat: number; prompt: number; direction: number };
  storage: { scope: string; bytes: number };
  ratings: { user: string; scope: string; mu: number; sigma: number; games: number };
  totals: { user: string; scope: string; season: number; name: string; points: number; tier: number };
  timetables: { scope: string; shard_key: number; calendar: string; data: string; due_at: number | null };
  deliveries: { game: string; data: string };
  undelivered: { game: string; retry_at: Generated<number> };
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
    board: string | null;
    author: string | null;
  };
  posts: {
    scope: string;
    mode: string;
    variant: string;
    shard_key: number;
    data: string;
    due_at: number | null;
    changes: number;
  };
  erased_tries: { scope: string; mode: string; mark: string; expires_at: number };
  outages: { shard_count: number; shard: number; began_at: number; ended_at: number };
  heartbeats: { shard_count: number; shard: number; at: number };
}

export type Queries = Kysely<Tables>;

/** Tables with a `scope` column, tables that hang on `games`, and tables about shards. A new table belongs in one. */
export const SCOPE_TABLES = [
  'games',
  'people',
  'servers',
  'challenges',
  'posts',
  'timetables',
  'ratings',
  'totals',
  'erased_tries',
  'storage',
] as const;
export const GAME_TABLES = ['chapters', 'notes', 'players', 'picks', 'deliveries', 'undelivered'] as const;
export const SHARD_TABLES = ['heartbeats', 'outages'] as const;

/** A database that runs the stores' queries. Each call throws `StoreUnavailable` if it can't just now. */
export interface Database {
  read<Result>(work: (db: Queries) => Promise<Result>): Promise<Result>;
  /**
   * One transaction, which is on the disk when it returns. `work` may be run again if it was rolled back.
   * Those that give the same `turn` go one at a time, and must all write one row, which keeps other processes out.
   */
  write<Result>(work: (db: Queries) => Promise<Result>, turn?: string): Promise<Result>;
  /**
   * A transaction that does not wait for the disk. It is only for what is harmless to lose in a power cut, and is
   * kept apart only from transactions that write the same rows.
   */
  writeLightly<Result>(work: (db: Queries) => Promise<Result>): Promise<Result>;
  /** Like `write`, for deleting what must not linger in any file. */
  erase<Result>(work: (db: Queries) => Promise<Result>): Promise<Result>;
  /** Removes what is left of erased rows from the files, if another program was reading them at the time. */
  scrub(): Promise<void>;
  close(): void | Promise<void>;
}
