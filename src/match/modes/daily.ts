import { randomSeed } from '../../game/state/random.js';
import { DAY } from '../durations.js';
import type { Match } from '../match.js';
import { wasPlayedOut } from '../result.js';
import { bundledFile } from './bundled.js';
import { nothingToSay, SEATS_FROM_SETTINGS } from './common.js';
import type { Mode, Records } from './mode.js';

const ID = 'daily';

/** The date in UTC, as `2026-01-31`. */
function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** For how many days in a row, up to this match's, its player has finished the day's game. */
export async function streakOf({ scope, host, variant }: Match, { scores }: Records): Promise<number> {
  const tries = await scores.tries(scope, host.id, ID);
  const played = new Set(tries.filter(({ result }) => result === 'won' || result === 'lost').map((one) => one.variant));
  let length = 0;
  while (played.has(dayOf(Date.parse(variant) - length * DAY))) length++;
  return length;
}

/** One board a day for each scope. Only the first try ranks. The variant is the date. */
export const daily: Mode = {
  id: ID,
  preset: undefined,
  async plan({ origin: { scope, host }, now, records: { scores, challenges } }) {
    const today = { scope, mode: ID, variant: dayOf(now) };
    const tries = (await scores.tries(scope, host.id, ID)).filter(({ variant }) => variant === today.variant);
    const inHand = tries.find(({ open }) => open);
    if (inHand) return { resume: inHand.id };
    const config = { ...bundledFile(ID).config, seed: await challenges.seed(today, randomSeed()) };
    const ranked = tries.length === 0 && !(await challenges.hasErasedTry(today, host.id));
    return { mode: ID, variant: today.variant, config, ranked };
  },
  rematch: undefined,
  seating: SEATS_FROM_SETTINGS,
  // Anybody's game gives away the day's board.
  visibility: { private: true, secretUntil: ({ variant }) => Date.parse(variant) + DAY },
  title: ({ variant }, t) => t.daily.title(variant),
  story: nothingToSay,
  terse: true,
  scoresByDifficulty: true,
  leaderboards: [
    {
      name: ID,
      title: (t) => t.daily.leaderboard,
      periods: { at: (now) => Math.floor(now / DAY), title: (day, t) => t.daily.title(dayOf(day * DAY)) },
      ranking: (day) => ({ by: 'bestScore', mode: ID, variant: dayOf(day * DAY) }),
    },
  ],
  endsWithItsPlayers: true,
  costOfStopping: ({ ranked }, t) => (ranked ? t.daily.costOfStopping : undefined),
  closingLines: async (match, records, t) =>
    wasPlayedOut(match) ? [`🔥 ${t.daily.streak(await streakOf(match, records))}`] : [],
  offers: (match, t) =>
    wasPlayedOut(match) && match.ranked && !match.shared ? [{ action: 'share', label: t.buttons.share }] : [],
};
