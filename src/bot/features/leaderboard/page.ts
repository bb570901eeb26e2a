import { dayAt, seasonOf } from '../../../match/calendar.js';
import type { Leaderboard } from '../../../match/modes/mode.js';
import type { Context } from '../../context.js';
import { LEADERBOARDS } from './view.js';

/** One leaderboard in one period. `present` is the day or the season that it is now. */
export interface Page {
  readonly board: Leaderboard;
  readonly period: number;
  readonly present: number;
}

/** With none asked for, the first that has anybody on it. */
export async function pageOf(
  { services: { store, clock }, scope }: Context,
  name: string | null | undefined,
  wanted = Infinity,
): Promise<Page | undefined> {
  const day = dayAt(await store.calendars.get(scope), clock.now());
  const pages = LEADERBOARDS.map((board) => {
    const present = board.period === 'day' ? day : seasonOf(day);
    return { board, present, period: Math.min(wanted, present) };
  });
  const named = pages.find(({ board }) => board.name === name);
  for (const page of named ? [] : pages)
    if ((await store.scores.standings(scope, page.board.ranking(page.period), 1)).length > 0) return page;
  return named ?? pages[0];
}
