import { expect } from 'vitest';
import { runSql } from './database.js';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const bestOf = (rows, field) => Math.max(0, ...rows.map((row) => row[field]));
const distinct = (rows, key) => [...new Set(rows.map(key))].map((value) => rows.filter((row) => key(row) === value));
const sumOfBests = (rows, field) =>
  sum(distinct(rows, ({ mode, variant }) => `${mode} ${variant}`).map((tries) => bestOf(tries, field)));

/** One person's totals, from their results in the order of playing. */
function totalsOf(results) {
  const won = results.filter(({ result }) => result === 'won');
  const totals = [
    [0, 'played', results.length],
    [0, 'won', won.length],
    [0, 'solved', won.filter(({ stars }) => stars > 0).length],
    [
      0,
      'stars',
      sumOfBests(
        won.filter(({ variant }) => variant),
        'stars',
      ),
    ],
  ];
  for (const season of new Set([0, ...results.map((row) => row.season)])) {
    const within = results.filter((row) => season === 0 || row.season === season);
    const ranked = within.filter((row) => row.ranked);
    totals.push([season, 'rating', within.findLast(({ rating }) => rating !== null)?.rating]);
    totals.push([season, 'winsAgainstPeople', ranked.filter((row) => row.versus && won.includes(row)).length]);
    for (const rows of distinct(ranked, ({ mode }) => mode)) {
      const wins = rows.filter((row) => row.variant && won.includes(row));
      totals.push([
        season,
        `bestScore ${rows[0].mode}`,
        bestOf(
          rows.filter(({ variant }) => !variant),
          'score',
        ),
      ]);
      totals.push([season, `totalOfWins ${rows[0].mode}`, sumOfBests(wins, 'score')]);
    }
  }
  return totals.filter(([, , points]) => points);
}

/** Holds the running totals equal to a plain count of the results. */
export function expectTrueTotals(database) {
  const results = runSql(
    database,
    "SELECT * FROM players WHERE counted = 1 AND result IN ('won', 'lost') ORDER BY created_at",
  );
  const counted = distinct(results, ({ user, scope }) => `${user} ${scope}`).flatMap((own) =>
    totalsOf(own).map((total) => [own[0].user, own[0].scope, ...total].join()),
  );
  const stored = runSql(database, 'SELECT "user", scope, season, name, points FROM totals WHERE points <> 0');
  expect(counted).not.toEqual([]);
  expect(stored.map((row) => Object.values(row).join()).sort()).toEqual(counted.sort());
}
