import { type SelectQueryBuilder, sql } from 'kysely';
import { z } from 'zod';
import type { ChallengeKey } from '../match/ports.js';
import {
  type PersonalRecord,
  type Ranking,
  RESULTS,
  type ScoreRow,
  type ScoreStore,
  type Standing,
  type Try,
} from '../match/ports.js';
import { IS_RANKED, newestGames } from './expressions.js';
import type { Database, Queries, Tables } from './tables.js';

const resultSchema = z.enum(RESULTS);
const WINS = sql<number>`count(case when result = 'won' then 1 end)`;

/**
 * A challenge ranks by one number, which is greater for fewer moves and then for an earlier try. The daily games of
 * format 1 have only their scores, which are all smaller.
 */
const TOP = 1_000_000_000;
const PER_MOVE = 10;
const BEST_TRY = sql<number>`max(case when attempt = 0 then score else coalesce(${sql.lit(TOP)} - ${sql.lit(PER_MOVE)} * moves - attempt, 0) end)`;

function bestTry(points: number): Standing['best'] {
  return points > TOP / 2
    ? { moves: Math.floor((TOP - points) / PER_MOVE), attempt: (TOP - points) % PER_MOVE }
    : undefined;
}

type Points = SelectQueryBuilder<Tables, never, { user: string; points: number }>;

/** A leaderboard's points by user. */
function pointsOf(db: Queries, scope: string, ranking: Ranking): Points {
  const ranked = db.selectFrom('players').select('user').where('scope', '=', scope).where(IS_RANKED).groupBy('user');
  if (ranking.by === 'winsAgainstPeople') return ranked.select(WINS.as('points')).where('versus', '=', 1);
  const best = ranked.select((eb) => eb.fn.max('score').as('points')).where('mode', '=', ranking.mode);
  if (ranking.by === 'fewestMoves')
    return ranked.select(BEST_TRY.as('points')).where('mode', '=', ranking.mode).where('variant', '=', ranking.variant);
  if (ranking.by === 'bestScore') return best.where('variant', '=', ranking.variant);
  return db
    .selectFrom(best.where('result', '=', 'won').groupBy('variant').as('best'))
    .select((eb) => ['user', eb.fn.sum<number>('points').as('points')])
    .groupBy('user');
}

export class SqlScoreStore implements ScoreStore {
  constructor(private readonly database: Database) {}

  async standings(scope: string, ranking: Ranking): Promise<Standing[]> {
    const rows = await this.database.read((db) =>
      db
        .selectFrom(pointsOf(db, scope, ranking).as('totals'))
        .leftJoin('people', (join) => join.onRef('people.user', '=', 'totals.user').on('people.scope', '=', scope))
        .select(['totals.user', 'name', 'points', sql<number>`rank() over (order by points desc)`.as('rank')])
        .where('points', '>', 0)
        .orderBy('rank')
        .orderBy('name')
        .execute(),
    );
    return rows.map(({ user, name, rank, points }) => ({
      user,
      name: name ?? '',
      rank: Number(rank),
      points: Number(points),
      best: ranking.by === 'fewestMoves' ? bestTry(Number(points)) : undefined,
    }));
  }

  async record(scope: string, user: string): Promise<PersonalRecord> {
    const { played, won, best } = await this.database.read((db) =>
      db
        .selectFrom('players')
        .select((eb) => [eb.fn.countAll().as('played'), WINS.as('won'), eb.fn.max('score').as('best')])
        .where((eb) => eb.and({ user, scope, counted: 1 }))
        .where('result', 'in', ['won', 'lost'])
        .executeTakeFirstOrThrow(),
    );
    return { played: Number(played), won: Number(won), best: Number(best) };
  }

  async scores(scope: string, limit: number): Promise<ScoreRow[]> {
    const rows = await this.database.read((db) =>
      newestGames(db, scope)
        .innerJoin('players', 'players.game', 'games.id')
        .leftJoin('people', (join) => join.onRef('people.user', '=', 'players.user').on('people.scope', '=', scope))
        .select(['game', 'score', 'mode', 'variant', 'games.created_at as at', 'result', 'ranked'])
        .select('name')
        .where('result', 'in', ['won', 'lost'])
        .limit(limit)
        .execute(),
    );
    return rows.map((row) => ({
      ...row,
      name: row.name ?? '',
      result: resultSchema.parse(row.result),
      ranked: row.ranked === 1,
    }));
  }

  async tries(scope: string, user: string, mode: string, variant?: string): Promise<Try[]> {
    const rows = await this.database.read((db) =>
      db
        .selectFrom('players')
        .innerJoin('games', 'games.id', 'players.game')
        .select(['id', 'variant', 'result', 'open', 'ranked', 'stars', 'moves', 'attempt'])
        .where((eb) => eb.and({ user, mode, variant, 'players.scope': scope }))
        // Whoever only stopped somebody else's game has not tried it.
        .where('result', '<>', 'watched')
        .execute(),
    );
    return rows.map((row) => ({
      ...row,
      result: resultSchema.parse(row.result),
      open: row.open === 1,
      ranked: row.ranked === 1,
    }));
  }

  async solved(scope: string, user: string): Promise<number> {
    const { count } = await this.database.read((db) =>
      db
        .selectFrom('players')
        .select((eb) => eb.fn.countAll().as('count'))
        .where((eb) => eb.and({ user, scope }))
        .where('stars', '>', 0)
        .executeTakeFirstOrThrow(),
    );
    return Number(count);
  }

  async entrants({ scope, mode, variant }: ChallengeKey): Promise<number> {
    const { count } = await this.database.read((db) =>
      db
        .selectFrom('players')
        .select((eb) => eb.fn.count('user').distinct().as('count'))
        .where((eb) => eb.and({ scope, mode, variant }))
        .where('attempt', '>', 0)
        .where(IS_RANKED)
        .executeTakeFirstOrThrow(),
    );
    return Number(count);
  }
}
