import { z } from 'zod';
import { ALL_TIME, dayAt, seasonOf } from '../../match/calendar.js';
import { type Participation, RESULTS } from '../../match/core.js';
import type { Match } from '../../match/match.js';
import { NEW_SKILL, REPEATS, ratingOf, type Skill, skillsAfter } from '../../match/rating.js';
import type { Queries, Tables } from '../tables.js';
import { currentNames, setName } from './name-store.js';
import { insertAll } from './scopes.js';
import { calendarOf } from './timetable-store.js';
import { addResults, takeBackResults } from './totals.js';

// Saves each person's part in a match, and all that follows from a result, in the match's own transaction.

export async function saveParticipations(
  db: Queries,
  match: Match,
  parts: readonly Participation[],
  rated = false,
): Promise<void> {
  const { id: game, scope, mode, variant, createdAt, ending } = match;
  const old = await db.selectFrom('players').selectAll().where('game', '=', game).execute();
  // A result is written once. Only an undo takes one back.
  const wanted = new Map(parts.map(({ user, result }) => [user, result]));
  const kept = new Set(old.flatMap(({ user, result }) => (wanted.get(user) === result ? user : [])));
  const gone = old.filter(({ user }) => !kept.has(user));
  const added = parts.filter(({ user }) => !kept.has(user));
  if (gone.length > 0)
    await db
      .deleteFrom('players')
      .where('game', '=', game)
      .where(
        'user',
        'in',
        gone.map(({ user }) => user),
      )
      .execute();
  await takeBackResults(db, gone);
  if (added.length === 0) return;
  const isOpen = added.every(({ result }) => result === 'open');
  const season = isOpen ? ALL_TIME : seasonOf(dayAt(await calendarOf(db, scope), ending?.at ?? match.since));
  const ratings = rated ? await rateDuel(db, match, added) : undefined;
  const rows = added.map((part) => ({
    ...part,
    ...{ game, scope, mode, variant, season, created_at: createdAt },
    ...{ counted: 1, ranked: Number(part.ranked), versus: Number(part.versus) },
    ...(ratings?.get(part.user) ?? { rating: null, rating_change: null, rated_games: null }),
  }));
  await addResults(db, rows);
  await insertAll(db, 'players', rows);
  const known = await currentNames(
    db,
    scope,
    added.map(({ user }) => user),
  );
  const names = new Map(
    [match.host, ...match.seats.map(({ person }) => person), ending?.by].map((one) => [one?.id, one?.name]),
  );
  for (const { user } of added) if (!known.has(user)) await setName(db, scope, user, names.get(user) ?? '');
}

type RatingColumns = Pick<Tables['players'], 'rating' | 'rating_change' | 'rated_games'>;

async function rateDuel(
  db: Queries,
  { scope, createdAt }: Match,
  parts: readonly Participation[],
): Promise<Map<string, RatingColumns>> {
  const [winner, loser] = ['won', 'lost'].map((wanted) => parts.find(({ result }) => result === wanted)?.user);
  const columns = new Map<string, RatingColumns>();
  if (!winner || !loser) return columns;
  const known = await db
    .selectFrom('ratings')
    .selectAll()
    .where('scope', '=', scope)
    .where('user', 'in', [winner, loser])
    .execute();
  const before = (user: string): Skill => known.find((row) => row.user === user) ?? NEW_SKILL;
  const repeats = await earlierWins(db, scope, winner, loser, createdAt - REPEATS.within);
  for (const [index, skill] of skillsAfter(before(winner), before(loser), repeats).entries()) {
    const user = index === 0 ? winner : loser;
    await db
      .insertInto('ratings')
      .values({ ...skill, user, scope })
      .onConflict((conflict) => conflict.columns(['user', 'scope']).doUpdateSet(skill))
      .execute();
    const rating = ratingOf(skill);
    columns.set(user, { rating, rating_change: rating - ratingOf(before(user)), rated_games: skill.games });
  }
  return columns;
}

async function earlierWins(db: Queries, scope: string, winner: string, loser: string, since: number): Promise<number> {
  const { count } = await db
    .selectFrom('players as won')
    .innerJoin('players as lost', 'lost.game', 'won.game')
    .select((eb) => eb.fn.countAll().as('count'))
    .where((eb) =>
      eb.and({
        'won.user': winner,
        'won.scope': scope,
        'won.result': 'won',
        'lost.user': loser,
        'lost.result': 'lost',
      }),
    )
    .where('won.created_at', '>', since)
    .where('won.rating', 'is not', null)
    .executeTakeFirstOrThrow();
  return Number(count);
}

export const resultSchema = z.enum(RESULTS);

export async function resultsOf(db: Queries, game: string): Promise<Participation[]> {
  const rows = await db.selectFrom('players').selectAll().where('game', '=', game).execute();
  return rows.map(({ user, result, counted, score, ranked, versus, stars, moves, attempt }) => ({
    ...{ user, score, stars, moves, attempt },
    ...{ result: counted ? resultSchema.parse(result) : 'unfinished', ranked: ranked === 1, versus: versus === 1 },
  }));
}
