import { DAY } from '../durations.js';
import type { Difficulty, Match } from '../match.js';
import type { Challenge } from '../ports.js';
import { boardKey, isSolved, ranks } from '../puzzle.js';
import { wasPlayedOut } from '../result.js';
import { attemptAt, attemptOffers, CHALLENGE_RULES, isLastAttempt, placeLines } from './challenge.js';
import type { Mode, Offer, PlanContext, Records } from './mode.js';
import { asPuzzle } from './puzzles.js';

const ID = 'daily';

/** From Sunday, as `getUTCDay` counts: each day's difficulty, and how high a par to take within it. */
const WEEK = [
  ['hard', 1],
  ['easy', 0.25],
  ['easy', 1],
  ['normal', 0.25],
  ['normal', 0.6],
  ['normal', 1],
  ['hard', 0.25],
] as const satisfies [Difficulty, number][];

/** The date in UTC, as `2026-01-31`. */
function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** For how many days in a row, up to this match's, its player has finished a try in time. */
export async function streakOf({ scope, host, variant }: Match, { scores }: Records): Promise<number> {
  const tries = await scores.tries(scope, host.id, ID);
  const finished = tries.filter(
    ({ result, ranked, attempt }) => (result === 'won' || result === 'lost') && (ranked || attempt === 0),
  );
  const played = new Set(finished.map((one) => one.variant));
  let length = 0;
  while (played.has(dayOf(Date.parse(variant) - length * DAY))) length++;
  return length;
}

/** A scope's puzzle for today. The first call chooses it. */
export async function todaysChallenge(
  scope: string,
  { now, records: { challenges }, puzzles }: Pick<PlanContext, 'now' | 'records' | 'puzzles'>,
): Promise<Challenge> {
  const key = { scope, mode: ID, variant: dayOf(now) };
  const known = await challenges.find(key);
  if (known) return known;
  const [difficulty, rank] = WEEK[new Date(key.variant).getUTCDay()] ?? WEEK[0];
  const { config: drawn, par } = puzzles.take(difficulty, rank);
  const config = asPuzzle({ ...drawn, title: undefined });
  const closesAt = Date.parse(key.variant) + DAY;
  return challenges.add({ ...key, config, par, board: boardKey(config), closesAt, author: undefined });
}

/** One challenge a day for each scope. The variant is the date. */
export const daily: Mode = {
  ...CHALLENGE_RULES,
  id: ID,
  async plan(context) {
    const { origin, records, variant } = context;
    const challenge = variant
      ? await records.challenges.find({ scope: origin.scope, mode: ID, variant })
      : await todaysChallenge(origin.scope, context);
    return challenge ? attemptAt(context, challenge) : 'notFound';
  },
  title: ({ variant }, t) => t.daily.title(variant),
  leaderboards: [
    {
      name: ID,
      title: (t) => t.daily.leaderboard,
      periods: { at: (now) => Math.floor(now / DAY), title: (day, t) => t.daily.title(dayOf(day * DAY)) },
      ranking: (day) => ({ by: 'fewestMoves', mode: ID, variant: dayOf(day * DAY) }),
    },
  ],
  closingLines: async (match, records, t) => [
    ...(await placeLines(match, records, t)),
    ...(wasPlayedOut(match) && (ranks(match) || !match.attempt)
      ? [`🔥 ${t.daily.streak(await streakOf(match, records))}`]
      : []),
  ],
  offers(match, t) {
    const worthSharing = wasPlayedOut(match) && ranks(match) && (isSolved(match) || isLastAttempt(match));
    const share: Offer[] = worthSharing && !match.shared ? [{ action: 'share', label: t.buttons.share }] : [];
    return [...share, ...attemptOffers(match, t)];
  },
};
