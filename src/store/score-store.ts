import { hash } from 'node:crypto';
import { z } from 'zod';
import type { Mode } from '../match/match.js';
import { type Ranking, RESULTS, type ScoreRow, type ScoreStore, type Standing } from '../match/ports.js';
import { type Database, flag } from './database.js';

const STANDING_ROW = z.object({ user: z.string(), name: z.string(), rank: z.number(), points: z.number() });
const RECORD_ROW = z.object({ played: z.number(), won: z.number(), best: z.number() });
const NUMBER_ROW = z.object({ value: z.number() });
const TRY_ROW = z.object({ id: z.string(), open: flag });
const SCORE_ROW = z.object({
  game: z.string(),
  name: z.string(),
  score: z.number(),
  mode: z.string(),
  at: z.number(),
  result: z.enum(RESULTS),
  ranked: flag,
});

export function modeKey(mode: Mode): string {
  if (mode.kind === 'file') return mode.kind;
  return `${mode.kind}:${mode.kind === 'preset' ? mode.name : mode.kind === 'daily' ? mode.day : mode.level}`;
}

export function tryMark(scope: string, user: string, day: string): string {
  return hash('sha256', `${scope} ${user} ${day}`, 'base64url');
}

/** Each leaderboard's points by user. */
const BEST_SCORE = 'SELECT user, max(score) AS points FROM ranked WHERE mode = :mode GROUP BY user';
const POINTS: Readonly<Record<Ranking['kind'], string>> = {
  preset: BEST_SCORE,
  daily: BEST_SCORE,
  campaign: `SELECT user, sum(best) AS points FROM (
               SELECT user, max(score) AS best FROM ranked WHERE mode GLOB 'campaign:*' AND result = 'won' GROUP BY user, mode
             ) GROUP BY user`,
  versus: `SELECT user, sum(result = 'won') AS points FROM ranked WHERE versus = 1 GROUP BY user`,
};

export class SqlScoreStore implements ScoreStore {
  constructor(private readonly db: Database) {}

  standings(scope: string, ranking: Ranking): Standing[] {
    return this.db.all(
      STANDING_ROW,
      `WITH ranked AS (SELECT * FROM players WHERE scope = :scope AND ranked = 1), totals AS (${POINTS[ranking.kind]})
       SELECT user, points, rank() OVER (ORDER BY points DESC) AS rank, coalesce(
         (SELECT nickname FROM people WHERE user = totals.user AND scope = :scope),
         (SELECT name FROM players WHERE user = totals.user AND scope = :scope ORDER BY created_at DESC LIMIT 1)
       ) AS name
       FROM totals ORDER BY rank, name`,
      { scope, mode: ranking.kind === 'preset' || ranking.kind === 'daily' ? modeKey(ranking) : null },
    );
  }

  record(scope: string, user: string): { played: number; won: number; best: number } {
    const sql = `SELECT count(*) AS played, total(result = 'won') AS won, coalesce(max(score), 0) AS best
                 FROM players WHERE user = :user AND scope = :scope AND result IN ('won', 'lost')`;
    return this.db.get(RECORD_ROW, sql, { scope, user }) ?? { played: 0, won: 0, best: 0 };
  }

  scores(scope: string, limit: number): ScoreRow[] {
    return this.db.all(
      SCORE_ROW,
      `SELECT game, coalesce(nickname, name) AS name, score, mode, games.created_at AS at, result, ranked
       FROM games CROSS JOIN players ON game = id
       LEFT JOIN people ON people.user = players.user AND people.scope = games.scope
       WHERE games.scope = :scope ORDER BY games.created_at DESC LIMIT :limit`,
      { scope, limit },
    );
  }

  campaignProgress(scope: string, user: string): number {
    const sql = `SELECT coalesce(max(CAST(substr(mode, length('campaign:') + 1) AS INTEGER)), 0) AS value
                 FROM players WHERE user = :user AND scope = :scope AND mode GLOB 'campaign:*' AND result = 'won'`;
    return this.db.get(NUMBER_ROW, sql, { scope, user })?.value ?? 0;
  }

  dailyTries(scope: string, user: string, day: string): { id: string; open: boolean }[] {
    const sql = `SELECT id, open FROM players CROSS JOIN games ON id = game
                 WHERE user = :user AND players.scope = :scope AND mode = :mode ORDER BY games.created_at, games.rowid`;
    return this.db.all(TRY_ROW, sql, { scope, user, mode: modeKey({ kind: 'daily', day }) });
  }

  hasErasedTry(scope: string, user: string, day: string): boolean {
    const sql = 'SELECT mark AS id FROM erased_tries WHERE day = :day AND scope = :scope AND mark = :mark';
    return this.db.ids(sql, { scope, day, mark: tryMark(scope, user, day) }).length > 0;
  }

  purgeErasedTries(beforeDay: string): void {
    this.db.run('DELETE FROM erased_tries WHERE day < :beforeDay', { beforeDay });
  }

  dailyDays(scope: string, user: string): string[] {
    return this.db.ids(
      `SELECT DISTINCT substr(mode, length('daily:') + 1) AS id FROM players
       WHERE user = :user AND scope = :scope AND mode GLOB 'daily:*' AND result IN ('won', 'lost') ORDER BY id DESC`,
      { scope, user },
    );
  }

  dailySeed(scope: string, day: string, fresh: number): number {
    this.db.run('INSERT INTO daily_seeds VALUES (:scope, :day, :fresh) ON CONFLICT DO NOTHING', { scope, day, fresh });
    const sql = 'SELECT seed AS value FROM daily_seeds WHERE scope = :scope AND day = :day';
    return this.db.get(NUMBER_ROW, sql, { scope, day })?.value ?? fresh;
  }
}
