import { type SelectQueryBuilder, sql } from 'kysely';
import { z } from 'zod';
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

type Points = SelectQueryBuilder<Tables, never, { user: string; points: number }>;

/** A leaderboard's points by user. */
function pointsOf(db: Queries, scope: string, ranking: Ranking): Points {
  const ranked = db.selectFrom('players').select('user').where('scope', '=', scope).where(IS_RANKED).groupBy('user');
  if (ranking.by === 'winsAgainstPeople') return ranked.select(WINS.as('points')).where('versus', '=', 1);
  const best = ranked.select((eb) => eb.fn.max('score').as('points')).where('mode', '=', ranking.mode);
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

  async tries(scope: string, user: string, mode: string): Promise<Try[]> {
    const rows = await this.database.read((db) =>
      db
        .selectFrom('players')
        .innerJoin('games', 'games.id', 'players.game')
        .select(['id', 'variant', 'result', 'open'])
        .where((eb) => eb.and({ user, mode, 'players.scope': scope }))
        .execute(),
    );
    return rows.map((row) => ({ ...row, result: resultSchema.parse(row.result), open: row.open === 1 }));
  }
}
