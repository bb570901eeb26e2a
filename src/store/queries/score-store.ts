import { type Expression, type SelectQueryBuilder, sql } from 'kysely';
import { ALL_TIME } from '../../match/calendar.js';
import type { Person } from '../../match/core.js';
import type {
  ChallengeKey,
  Entrants,
  PersonalRecord,
  Ranking,
  Rated,
  ScoreRow,
  ScoreStore,
  Standing,
  Try,
} from '../../match/ports.js';
import { SETTLED_AFTER } from '../../match/rating.js';
import type { Database, Queries, Tables } from '../tables.js';
import { touchStandings } from './due-store.js';
import { IS_RANKED, newestGames } from './expressions.js';
import { currentNames } from './name-store.js';
import { resultSchema } from './results.js';
import { totalName } from './totals.js';

/** A challenge ranks by one number, which is greater for fewer moves and then for an earlier try. A win with no moves to its name ranks by its score, which is smaller. */
const TOP = 1_000_000_000;
const PER_MOVE = 10;
const BEST_TRY = sql<number>`max(case when attempt = 0 then score else coalesce(${sql.lit(TOP)} - ${sql.lit(PER_MOVE)} * moves - attempt, 0) end)`;

function bestTry(points: number): Standing['best'] {
  return points > TOP / 2
    ? { moves: Math.floor((TOP - points) / PER_MOVE), attempt: (TOP - points) % PER_MOVE }
    : undefined;
}

type Points = SelectQueryBuilder<Tables, never, { user: string; points: number; tier: number }>;

/** Whether the person of a row is on the scope's tables. */
function isListed(scope: string, user: string): Expression<boolean> {
  return sql`${sql.ref(user)} not in (select "user" from people where scope = ${scope} and unlisted = 1)`;
}

/** A leaderboard's points by user. */
function pointsOf(db: Queries, scope: string, ranking: Ranking): Points {
  if (ranking.by !== 'fewestMoves') {
    const key = { scope, name: totalName(ranking), season: ranking.season };
    return db
      .selectFrom('totals')
      .select(['user', 'points', 'tier'])
      .where((eb) => eb.and(key));
  }
  const key = { scope, mode: ranking.mode, variant: ranking.variant };
  return db
    .selectFrom('players')
    .select(['user', BEST_TRY.as('points'), sql.lit(0).as('tier')])
    .where((eb) => eb.and(key))
    .where(IS_RANKED)
    .groupBy('user');
}

async function totalsOf(
  db: Queries,
  scope: string,
  user: string,
): Promise<Map<string, { points: number; tier: number }>> {
  const rows = await db
    .selectFrom('totals')
    .select(['name', 'points', 'tier'])
    .where((eb) => eb.and({ user, scope, season: ALL_TIME }))
    .execute();
  return new Map(rows.map((row) => [row.name, row]));
}

export class SqlScoreStore implements ScoreStore {
  constructor(private readonly database: Database) {}

  standings(scope: string, ranking: Ranking, limit: number, viewer = ''): Promise<Standing[]> {
    return this.database.read(async (db) => {
      const table = db
        .selectFrom(pointsOf(db, scope, ranking).as('ranked'))
        .where('points', '>', 0)
        .where(isListed(scope, 'ranked.user'));
      const top = await table
        .selectAll()
        .orderBy('tier', 'desc')
        .orderBy('points', 'desc')
        .orderBy('user', 'desc')
        .limit(limit)
        .execute();
      const rows = top.map((row) => ({
        ...row,
        rank: 1 + top.findIndex(({ points, tier }) => points === row.points && tier === row.tier),
      }));
      const own = top.some(({ user }) => user === viewer)
        ? undefined
        : await table.selectAll().where('user', '=', viewer).executeTakeFirst();
      if (own) {
        const { ahead } = await table
          .select((eb) => eb.fn.countAll().as('ahead'))
          .where((eb) => eb(eb.refTuple('tier', 'points'), '>', eb.tuple(own.tier, own.points)))
          .executeTakeFirstOrThrow();
        rows.push({ ...own, rank: Number(ahead) + 1 });
      }
      const users = ['', ...rows.map(({ user }) => user)];
      const names = await currentNames(db, scope, users);
      return rows
        .map(({ tier, ...row }) => ({
          ...row,
          name: names.get(row.user) ?? '',
          provisional: ranking.by === 'rating' ? tier === 0 : undefined,
          best: ranking.by === 'fewestMoves' ? bestTry(row.points) : undefined,
        }))
        .sort((a, b) => a.rank - b.rank || Number(a.name > b.name) - Number(a.name < b.name));
    });
  }

  async record(scope: string, user: string): Promise<PersonalRecord> {
    const totals = await this.database.read((db) => totalsOf(db, scope, user));
    const total = (name: string): number => totals.get(name)?.points ?? 0;
    const rating = totals.get('rating');
    return {
      ...{ played: total('played'), won: total('won'), stars: total('stars') },
      scores: new Map(
        [...totals].flatMap(([name, { points }]) => (name.includes(' ') ? [[name.split(' ')[1] ?? '', points]] : [])),
      ),
      winsAgainstPeople: total('winsAgainstPeople'),
      best: (await this.bestGames(scope, user, 1))[0]?.score ?? 0,
      rated: rating && { rating: rating.points, provisional: rating.tier === 0 },
      unlisted: (await this.unlisted(scope)).some(({ id }) => id === user),
    };
  }

  setUnlisted(scope: string, user: string, unlisted: boolean): Promise<void> {
    return this.database.write(async (db) => {
      await db
        .updateTable('people')
        .set({ unlisted: Number(unlisted) })
        .where((eb) => eb.and({ user, scope }))
        .execute();
      const tried = await db
        .selectFrom('players')
        .select(['scope', 'mode', 'variant'])
        .distinct()
        .where((eb) => eb.and({ user, scope }))
        .where('attempt', '>', 0)
        .execute();
      for (const key of tried) await touchStandings(db, key);
    });
  }

  async unlisted(scope: string): Promise<Person[]> {
    const rows = await this.database.read((db) =>
      db
        .selectFrom('people')
        .select(['user', 'name'])
        .where('scope', '=', scope)
        .where(sql<boolean>`unlisted = 1`)
        .orderBy('name')
        .execute(),
    );
    return rows.map(({ user, name }) => ({ id: user, name: name ?? '' }));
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
        .select(['name', 'season', 'rating', 'unlisted'])
        .where('counted', '=', 1)
        .where('result', 'in', ['won', 'lost'])
        .orderBy('players.user')
        .limit(limit)
        .execute(),
    );
    return rows.map(({ unlisted, ...row }) => ({
      ...row,
      name: row.name ?? '',
      result: resultSchema.parse(row.result),
      ranked: row.ranked === 1 && !unlisted,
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
    return (await this.database.read((db) => totalsOf(db, scope, user))).get('solved')?.points ?? 0;
  }

  async entrants({ scope, mode, variant }: ChallengeKey, par = 0): Promise<Entrants> {
    const { tried, won, atPar } = await this.database.read((db) =>
      db
        .selectFrom('players')
        .select((eb) => [
          eb.fn.count('user').distinct().as('tried'),
          eb.fn
            .count(eb.case().when('result', '=', 'won').then(eb.ref('user')).end())
            .distinct()
            .as('won'),
          eb.fn
            .count(eb.case().when('moves', '<=', par).then(eb.ref('user')).end())
            .distinct()
            .as('atPar'),
        ])
        .where((eb) => eb.and({ scope, mode, variant }))
        .where('attempt', '>', 0)
        .where(IS_RANKED)
        .where(isListed(scope, 'players.user'))
        .executeTakeFirstOrThrow(),
    );
    return { tried: Number(tried), won: Number(won), atPar: Number(atPar) };
  }
}
