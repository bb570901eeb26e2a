import type { Catalogue } from '../../text/index.js';
import type { Match } from '../match.js';
import { resultOf } from '../outcomes.js';
import { isSolved } from '../puzzle.js';
import type { BundledFile } from './bundled.js';
import { bundledFolder } from './bundled.js';
import { nothingToSay } from './common.js';
import type { Mode, Offer, Records } from './mode.js';
import { bundledPuzzle, PUZZLE_RULES, puzzleOffers, puzzlePlan } from './puzzles.js';

const ID = 'campaign';

export function campaignLevels(): BundledFile[] {
  return bundledFolder(ID);
}

/** A level has `title`, `story` and `lesson` in English, and each again for every other language, as in `story.pt`. */
export function levelWords(
  { config, ignored }: BundledFile,
  language: string,
): Record<'title' | 'story' | 'lesson', string> {
  const text = (key: string): string | undefined => ignored.find((entry) => entry.key === key)?.value;
  const inLanguage = (key: string): string => text(`${key}.${language}`) ?? text(key) ?? '';
  return {
    title: inLanguage('title') || (config.title ?? ''),
    story: inLanguage('story'),
    lesson: inLanguage('lesson'),
  };
}

/** A person's best stars on each level up to the highest that they have won. A win from format 1 has none. */
export async function levelsWon({ scores }: Records, scope: string, user: string): Promise<number[]> {
  const stars: number[] = [];
  for (const one of await scores.tries(scope, user, ID)) {
    const index = Number(one.variant) - 1;
    if (one.result === 'won') stars[index] = Math.max(stars[index] ?? 0, one.stars);
  }
  return Array.from(stars, (best) => best ?? 0);
}

/** Format 1 had other levels under the same numbers, which were no puzzles. */
function wordsOf({ variant, puzzle }: Match, t: Catalogue): Partial<ReturnType<typeof levelWords>> {
  const index = Number(variant) - 1;
  const level = campaignLevels()[index];
  return puzzle && level ? levelWords(level, t.language) : { title: t.campaign.formerTitles[index] };
}

/** Puzzles in order: winning one opens the next. The variant is the level's number. */
export const campaign: Mode = {
  ...PUZZLE_RULES,
  id: ID,
  preset: undefined,
  async plan(context) {
    const { origin, records } = context;
    const variant = String(Number(context.variant));
    const level = campaignLevels()[Number(variant) - 1];
    if (!level) return 'noSuchLevel';
    if (Number(variant) > (await levelsWon(records, origin.scope, origin.host.id)).length + 1) return 'locked';
    const inHand = (await records.scores.tries(origin.scope, origin.host.id, ID, variant)).find(({ open }) => open);
    if (inHand) return { resume: inHand.id };
    const { config, par } = bundledPuzzle(level);
    return { ...(await puzzlePlan(context, config, { par })), mode: ID, variant, ranked: true };
  },
  private: false,
  makesChallenges: false,
  title: (match, t) => t.campaign.level(Number(match.variant), wordsOf(match, t).title ?? ''),
  story: (match, t) => wordsOf(match, t).story,
  lesson: (match, t) => wordsOf(match, t).lesson,
  scoresByDifficulty: true,
  leaderboards: [
    {
      name: ID,
      title: (t) => t.campaign.leaderboard,
      period: 'season',
      ranking: (season) => ({ by: 'totalOfWins', mode: ID, season }),
    },
  ],
  costOfStopping: nothingToSay,
  closingLines: async (match, _, t) =>
    isSolved(match) && Number(match.variant) === campaignLevels().length ? [`🏁 **${t.campaign.complete}**`] : [],
  offers(match, t) {
    const number = Number(match.variant);
    const onward = resultOf(match, match.host)?.result === 'won' && number < campaignLevels().length;
    const next: Offer[] = onward ? [{ action: 'play', detail: String(number + 1), label: t.buttons.nextLevel }] : [];
    return onward && !match.puzzle ? next : puzzleOffers(match, t, next);
  },
};
