import { dateOf, dayAt, dayOf, today } from '../calendar.js';
import type { Difficulty, Match } from '../match.js';
import type { Challenge, ChallengeKey } from '../ports.js';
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

/** For how many days in a row, up to a day or the one before it, a person has finished a try in time. */
export async function streakOf(
  scope: string,
  user: string,
  records: Records,
  upTo: { day: number } | { now: number },
): Promise<number> {
  const calendar = await records.calendars.get(scope);
  const tries = await records.scores.tries(scope, user, ID);
  const finished = tries.filter(
    ({ result, ranked, attempt }) => (result === 'won' || result === 'lost') && (ranked || attempt === 0),
  );
  const played = new Set(finished.map(({ variant }) => dayOf(variant)));
  const last = 'day' in upTo ? upTo.day : dayAt(calendar, upTo.now);
  let length = 0;
  for (let day = last; played.has(day) || day === last || calendar.shortDays.includes(day); day--)
    length += Number(played.has(day));
  return length;
}

export function streakAt({ scope, host, variant }: Match, records: Records): Promise<number> {
  return streakOf(scope, host.id, records, { day: dayOf(variant) });
}

/** A day's podium is on the next day's post, which a change of zone can put two days on. */
export function postsWithPodium(key: ChallengeKey): ChallengeKey[] {
  return key.mode === ID ? [1, 2].map((days) => ({ ...key, variant: dateOf(dayOf(key.variant) + days) })) : [];
}

/** A scope's puzzle for today. The first call chooses it. */
export async function todaysChallenge(
  scope: string,
  { now, records: { challenges, calendars }, puzzles }: Pick<PlanContext, 'now' | 'records' | 'puzzles'>,
): Promise<Challenge> {
  const { day, endsAt: closesAt } = today(await calendars.get(scope), now);
  const key = { scope, mode: ID, variant: dateOf(day) };
  const known = await challenges.find(key);
  if (known) return known;
  const [difficulty, rank] = WEEK[new Date(key.variant).getUTCDay()] ?? WEEK[0];
  const { config: drawn, par } = puzzles.take(difficulty, rank);
  const config = asPuzzle({ ...drawn, title: undefined });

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
      period: 'day',
      ranking: (day) => ({ by: 'fewestMoves', mode: ID, variant: dateOf(day) }),
    },
    {
      name: 'dailies',
      title: (t) => t.daily.season,
      period: 'season',
      ranking: (season) => ({ by: 'totalOfWins', mode: ID, season }),
    },
  ],
  closingLines: async (match, records, t) => [
    ...(await placeLines(match, records, t)),
    ...(wasPlayedOut(match) && (ranks(match) || !match.attempt)
      ? [`🔥 ${t.daily.streak(await streakAt(match, records))}`]
      : []),
  ],
  offers(match, t) {
    const worthSharing = wasPlayedOut(match) && ranks(match) && (isSolved(match) || isLastAttempt(match));
    const share: Offer[] = worthSharing && !match.shared ? [{ action: 'share', label: t.buttons.share }] : [];
    return [...share, ...attemptOffers(match, t)];
  },
};
