import type { Core } from '../../core.js';
import { type BundledFile, bundledFolder } from '../bundled.js';
import type { Mode, Records } from '../mode.js';
import { bundledPuzzle, puzzlePlan } from './puzzles.js';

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

/** A person's best stars on each level up to the highest that they have won. */
export async function levelsWon({ scores }: Records, scope: string, user: string): Promise<number[]> {
  const stars: number[] = [];
  for (const one of await scores.tries(scope, user, ID)) {
    const index = Number(one.variant) - 1;
    if (one.result === 'won') stars[index] = Math.max(stars[index] ?? 0, one.stars);
  }
  return Array.from(stars, (best) => best ?? 0);
}

/** The words of the level that a match plays, if it plays one. */
export function levelOf({ mode, variant }: Core, language: string): ReturnType<typeof levelWords> | undefined {
  const level = mode === ID ? campaignLevels()[Number(variant) - 1] : undefined;
  return level && levelWords(level, language);
}

/** Puzzles in order: winning one opens the next. The variant is the level's number. */
export const campaign: Mode = {
  id: ID,
  kind: 'puzzle',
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
  title: (match, t) => t.campaign.level(Number(match.variant), levelOf(match, t.language)?.title ?? ''),
  leaderboards: [
    {
      name: ID,
      title: (t) => t.campaign.leaderboard,
      period: 'season',
      ranking: (season) => ({ by: 'totalOfWins', mode: ID, season }),
    },
  ],
};
