import { piecesIn } from '../../../game/config/config.js';
import type { Piece } from '../../../game/tiles.js';
import type { Catalogue } from '../../../text/index.js';
import { dateOf, dayAt, dayOf, today } from '../../calendar.js';
import { DAILY, type Difficulty } from '../../core.js';
import type { Match } from '../../match.js';
import type { Challenge } from '../../ports.js';
import type { Mode, PlanContext, Records } from '../mode.js';
import { attemptAt } from './challenge.js';
import { asPuzzle } from './puzzles.js';

/** From Sunday, as `getUTCDay` counts: each day's difficulty, and its piece. */
export const WEEK = [
  ['hard', 'runner'],
  ['easy', undefined],
  ['easy', 'pit'],
  ['normal', 'crate'],
  ['normal', 'runner'],
  ['normal', 'pit'],
  ['hard', 'crate'],
] as const satisfies [Difficulty, Piece | undefined][];

/** Its date, and what it is about. */
export function dailyTitle({ variant, config }: Pick<Match, 'variant' | 'config'>, t: Catalogue): string {
  const pieces = piecesIn(config).map((piece) => t.game.pieces[piece]);
  return `${t.daily.title({ day: t.date(Date.parse(variant)) })} · ${pieces.join(' + ') || t.daily.noPiece}`;
}

/**
 * For how many days in a row, up to a day or the one before it, a person has played a try to its end. A day that was
 * cut short, or on which the bot was off, breaks no streak.
 */
export async function streakOf(
  scope: string,
  user: string,
  records: Records,
  upTo: { day: number } | { now: number },
): Promise<number> {
  const calendar = await records.calendars.get(scope);
  const tries = await records.scores.tries(scope, user, DAILY);
  const finished = tries.filter(({ result }) => result === 'won' || result === 'lost');
  const outages = await records.outages.of(scope);
  const daysOff = outages.map(({ from, to }) => [dayAt(calendar, from), dayAt(calendar, to)] as const);
  const isExcused = (day: number): boolean =>
    calendar.shortDays.includes(day) || daysOff.some(([first, last]) => first <= day && day <= last);
  const played = new Set(finished.map(({ variant }) => dayOf(variant)));
  const last = 'day' in upTo ? upTo.day : dayAt(calendar, upTo.now);
  let length = 0;
  for (let day = last; played.has(day) || day === last || isExcused(day); day--) length += Number(played.has(day));
  return length;
}

export function streakAt({ scope, host, variant }: Match, records: Records): Promise<number> {
  return streakOf(scope, host.id, records, { day: dayOf(variant) });
}

/** A scope's puzzle for today. The first call chooses it. */
export async function todaysChallenge(
  scope: string,
  { now, records: { challenges, calendars }, puzzles }: Pick<PlanContext, 'now' | 'records' | 'puzzles'>,
): Promise<Challenge> {
  const { day, endsAt: closesAt } = today(await calendars.get(scope), now);
  const key = { scope, mode: DAILY, variant: dateOf(day) };
  const known = await challenges.find(key);
  if (known) return known;
  const [difficulty, piece] = WEEK[new Date(key.variant).getUTCDay()] ?? WEEK[0];
  const { config: drawn, par } = puzzles.take(difficulty, piece, true);
  const config = asPuzzle({ ...drawn, title: undefined });

  return challenges.add({ ...key, config, par, closesAt, author: undefined });
}

/** One challenge a day for each scope. The variant is the date. */
export const daily: Mode = {
  id: DAILY,
  kind: 'puzzle',
  async plan(context) {
    const { origin, records, variant } = context;
    const challenge = variant
      ? await records.challenges.find({ scope: origin.scope, mode: DAILY, variant })
      : await todaysChallenge(origin.scope, context);
    return challenge ? attemptAt(context, challenge) : 'notFound';
  },
  title: dailyTitle,
  leaderboards: [
    {
      name: DAILY,
      title: (t) => t.daily.leaderboard,
      period: 'day',
      ranking: (day) => ({ by: 'fewestMoves', mode: DAILY, variant: dateOf(day) }),
    },
    {
      name: 'dailies',
      title: (t) => t.daily.season,
      period: 'season',
      ranking: (season) => ({ by: 'totalOfWins', mode: DAILY, season }),
    },
  ],
};
