import { type SelectQueryBuilder, sql } from 'kysely';
import { z } from 'zod';
import { ALL_TIME } from '../match/calendar.js';
import type { ChallengeKey, Rated } from '../match/ports.js';
import {
  type PersonalRecord,
  type Ranking,
  RESULTS,
  type ScoreRow,
  type ScoreStore,
  type Standing,
  type Try,
} from '../match/ports.js';
import { SETTLED_AFTER } from '../match/rating.js';
import { IS_RANKED, newestGames } from './expressions.js';
import { currentNames } from './name-store.js';
import type { Database, Queries, Tables } from './tables.js';
import { totalName } from './totals.js';

const resultSchema = z.enum(RESULTS);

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
  if (ranking.by !== 'fewestMoves') {
    const key = { scope, name: totalName(ranking), season: ranking.season };
    return db
      .selectFrom('totals')
      .select(['user', 'points'])
      .where((eb) => eb.and(key));
  }
  const key = { scope, mode: ranking.mode, variant: ranking.variant };
  return db
    .selectFrom('players')
    .select(['user', BEST_TRY.as('points')])
    .where((eb) => eb.and(key))
    .where(IS_RANKED)
    .groupBy('user');
}

async function totalsOf(db: Queries, scope: string, user: string): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('totals')
    .select(['name', 'points'])
    .where((eb) => eb.and({ user, scope, season: ALL_TIME }))
    .execute();
  return new Map(rows.map(({ name, points }) => [name, points]));
}

async function provisionalAmong(db: Queries, scope: string, users: readonly string[]): Promise<Set<string>> {
  const rows = await db
    .selectFrom('ratings')
    .select('user')
    .where('scope', '=', scope)
    .where('user', 'in', users)
    .where('games', '<', SETTLED_AFTER)
    .execute();
  return new Set(rows.map(({ user }) => user));
}

export class SqlScoreStore implements ScoreStore {
  constructor(private readonly database: Database) {}

  standings(scope: string, ranking: Ranking, limit: number, viewer = ''): Promise<Standing[]> {
    return this.database.read(async (db) => {
      const table = db.selectFrom(pointsOf(db, scope, ranking).as('ranked')).where('points', '>', 0);
      const top = await table.selectAll().orderBy('points', 'desc').orderBy('user', 'desc').limit(limit).execute();
      const rows = top.map((row) => ({ ...row, rank: 1 + top.findIndex(({ points }) => points === row.points) }));
      const own = top.some(({ user }) => user === viewer)
        ? undefined
        : await table.selectAll().where('user', '=', viewer).executeTakeFirst();
      if (own) {
        const { ahead } = await table
          .select((eb) => eb.fn.countAll().as('ahead'))
          .where('points', '>', own.points)
          .executeTakeFirstOrThrow();
        rows.push({ ...own, rank: Number(ahead) + 1 });
      }
      const users = ['', ...rows.map(({ user }) => user)];
      const names = await currentNames(db, scope, users);
      const provisional = ranking.by === 'rating' ? await provisionalAmong(db, scope, users) : undefined;
      return rows
        .map((row) => ({
          ...row,
          name: names.get(row.user) ?? '',
          provisional: provisional?.has(row.user),
          best: ranking.by === 'fewestMoves' ? bestTry(row.points) : undefined,
        }))
        .sort((a, b) => a.rank - b.rank || Number(a.name > b.name) - Number(a.name < b.name));
    });
  }

  record(scope: string, user: string): Promise<PersonalRecord> {
    return this.database.read(async (db) => {
      const totals = await totalsOf(db, scope, user);
      const total = (name: string): number => totals.get(name) ?? 0;
      const rated = totals.has('rating')
        ? { rating: total('rating'), provisional: (await provisionalAmong(db, scope, [user])).has(user) }
        : undefined;
      return { played: total('played'), won: total('won'), best: total('best'), stars: total('stars'), rated };
    });
  }

  bestGames(scope: string, user: string, limit: number): Promise<{ id: string; score: number }[]> {
    return this.database.read((db) =>
      db
        .selectFrom('players')
        .select(['game as id', 'score'])
        .where((eb) => eb.and({ user, scope }))
        .where(IS_RANKED)
        .where('score', '>', 0)
        .orderBy('score', 'desc')
        .orderBy('game', 'desc')
        .limit(limit)
        .execute(),
    );
  }

  async ratingChanges(game: string): Promise<Map<string, Rated>> {
    const rows = await this.database.read((db) =>
      db
        .selectFrom('players')
        .select(['user', 'rating', 'rating_change', 'rated_games'])
        .where('game', '=', game)
        .where('rating', 'is not', null)
        .execute(),
    );
    return new Map(
      rows.map((row) => [
        row.user,
        {
          rating: Number(row.rating),
          change: Number(row.rating_change),
          provisional: Number(row.rated_games) < SETTLED_AFTER,
        },
      ]),
    );
  }

  async scores(scope: string, limit: number): Promise<ScoreRow[]> {
    const rows = await this.database.read((db) =>
      newestGames(db, scope)
        .innerJoin('players', 'players.game', 'games.id')
        .leftJoin('people', (join) => join.onRef('people.user', '=', 'players.user').on('people.scope', '=', scope))
        .select(['game', 'players.user', 'score', 'mode', 'variant', 'games.created_at as at', 'result', 'ranked'])
        .select(['name', 'season', 'rating'])
        .where('result', 'in', ['won', 'lost'])
        .orderBy('players.user')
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
        .orderBy('variant')
        .orderBy('players.game')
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
    return (await this.database.read((db) => totalsOf(db, scope, user))).get('solved') ?? 0;
  }

  async entrants({ scope, mode, variant }: ChallengeKey): Promise<{ tried: number; won: number }> {
    const { tried, won } = await this.database.read((db) =>
      db
        .selectFrom('players')
        .select((eb) => [
          eb.fn.count('user').distinct().as('tried'),
          eb.fn
            .count(eb.case().when('result', '=', 'won').then(eb.ref('user')).end())
            .distinct()
            .as('won'),
        ])
        .where((eb) => eb.and({ scope, mode, variant }))
        .where('attempt', '>', 0)
        .where(IS_RANKED)
        .executeTakeFirstOrThrow(),
    );
    return { tried: Number(tried), won: Number(won) };
  }
}
