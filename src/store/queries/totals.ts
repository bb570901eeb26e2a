import { sql } from 'kysely';
import { ALL_TIME } from '../../match/calendar.js';
import type { Ranking } from '../../match/ports.js';
import { SETTLED_AFTER } from '../../match/rating.js';
import type { Queries, Tables } from '../tables.js';
import { ROWS_PER_INSERT } from './scopes.js';

// Running totals, so that a leaderboard or a record costs the same however many games have been played.

type Result = Tables['players'];
type Total = Tables['totals'];

/** How a new result changes a total. */
const MERGES = {
  add: sql<number>`totals.points + excluded.points`,
  best: sql<number>`case when excluded.points > totals.points then excluded.points else totals.points end`,
  latest: sql<number>`excluded.points`,
};
type Changes = Record<keyof typeof MERGES, Total[]>;

/** The name of the total that a leaderboard ranks. These names are stored. */
export function totalName(ranking: { by: Ranking['by']; mode?: string }): string {
  return ranking.mode ? `${ranking.by} ${ranking.mode}` : ranking.by;
}

function isCounted({ result, counted }: Result): boolean {
  return counted === 1 && (result === 'won' || result === 'lost');
}

/** Call it before the results themselves are saved. */
export async function addResults(db: Queries, results: readonly Result[]): Promise<void> {
  const changes: Changes = { add: [], best: [], latest: [] };
  for (const result of results.filter(isCounted)) {
    const { user, scope, mode, variant, score, stars, rating } = result;
    const won = result.result === 'won';
    const total = (name: string, points: number, season = ALL_TIME): Total => ({
      user,
      scope,
      season,
      name,
      points,
      tier: 0,
    });
    const earlier = won && variant ? await earlierWins(db, result) : [];
    changes.add.push(total('played', 1), total('won', Number(won)));
    if (stars > 0) changes.add.push(total('solved', 1));
    if (stars > 0 && variant)
      changes.add.push(
        total(
          'stars',
          gain(
            stars,
            earlier.map((one) => one.stars),
          ),
        ),
      );
    for (const season of [result.season, ALL_TIME]) {
      if (rating !== null)
        changes.latest.push({
          ...total('rating', rating, season),
          tier: Number(Number(result.rated_games) >= SETTLED_AFTER),
        });
      if (!result.ranked) continue;
      const scores = earlier.flatMap((one) =>
        one.ranked && (season === ALL_TIME || one.season === season) ? one.score : [],
      );
      if (won && result.versus) changes.add.push(total('winsAgainstPeople', 1, season));
      if (!variant) changes.best.push(total(totalName({ by: 'bestScore', mode }), score, season));
      else if (won) changes.add.push(total(totalName({ by: 'totalOfWins', mode }), gain(score, scores), season));
    }
  }
  for (const how of ['add', 'best', 'latest'] as const) await merge(db, how, changes[how]);
}

/** The only result that is ever taken back is a lost puzzle, which counted as played and nothing else. */
export function takeBackResults(db: Queries, results: readonly Result[]): Promise<void> {
  return merge(
    db,
    'add',
    results
      .filter(isCounted)
      .map(({ user, scope }) => ({ user, scope, season: ALL_TIME, name: 'played', points: -1, tier: 0 })),
  );
}

function gain(value: number, earlier: readonly number[]): number {
  return value - Math.min(value, Math.max(0, ...earlier));
}

function earlierWins(db: Queries, { user, scope, mode, variant }: Result): Promise<Result[]> {
  return db
    .selectFrom('players')
    .selectAll()
    .where((eb) => eb.and({ user, scope, mode, variant, result: 'won' }))
    .execute();
}

async function merge(db: Queries, how: keyof Changes, rows: readonly Total[]): Promise<void> {
  for (let first = 0; first < rows.length; first += ROWS_PER_INSERT)
    await db
      .insertInto('totals')
      .values(rows.slice(first, first + ROWS_PER_INSERT))
      .onConflict((conflict) =>
        conflict
          .columns(['user', 'scope', 'season', 'name'])
          .doUpdateSet({ points: MERGES[how], tier: sql`excluded.tier` }),
      )
      .execute();
}
