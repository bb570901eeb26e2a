import { resultOf } from '../result.js';
import { type BundledFile, bundledFolder } from './bundled.js';
import { noClosingLines, nothingToSay, PUBLIC, SEATS_FROM_SETTINGS } from './common.js';
import type { Mode, Records } from './mode.js';

const ID = 'campaign';

export function campaignLevels(): BundledFile[] {
  return bundledFolder(ID);
}

/** A level has `title` and `story` in English, and each again for every other language, as in `story.pt`. */
export function levelWords({ config, ignored }: BundledFile, language: string): { title: string; story: string } {
  const text = (key: string): string | undefined => ignored.find((entry) => entry.key === key)?.value;
  return {
    title: text(`title.${language}`) ?? config.title ?? '',
    story: text(`story.${language}`) ?? text('story') ?? '',
  };
}

/** The highest level that a person has won, or 0. */
export async function levelsWon({ scores }: Records, scope: string, user: string): Promise<number> {
  const tries = await scores.tries(scope, user, ID);
  return tries.reduce((most, { variant, result }) => (result === 'won' ? Math.max(most, Number(variant)) : most), 0);
}

/** Levels in order: winning one opens the next. The variant is the level's number. */
export const campaign: Mode = {
  id: ID,
  preset: undefined,
  async plan({ origin, variant, records }) {
    const number = Number(variant);
    const level = campaignLevels()[number - 1];
    if (!level) return 'noSuchLevel';
    if (number > (await levelsWon(records, origin.scope, origin.host.id)) + 1) return 'locked';
    const inHand = (await records.scores.tries(origin.scope, origin.host.id, ID)).find(
      (one) => one.open && one.variant === String(number),
    );
    if (inHand) return { resume: inHand.id };
    return { mode: ID, variant: String(number), config: level.config, ranked: true, emptySide: 'host' };
  },
  rematch: undefined,
  seating: SEATS_FROM_SETTINGS,
  visibility: PUBLIC,
  title({ variant }, t) {
    const level = campaignLevels()[Number(variant) - 1];
    return t.campaign.level(Number(variant), level ? levelWords(level, t.language).title : '');
  },
  story({ variant }, t) {
    const level = campaignLevels()[Number(variant) - 1];
    return level && levelWords(level, t.language).story;
  },
  terse: true,
  scoresByDifficulty: true,
  leaderboards: [
    {
      name: ID,
      title: (t) => t.campaign.leaderboard,
      periods: undefined,
      ranking: () => ({ by: 'totalOfWins', mode: ID }),
    },
  ],
  // Whoever has lost a level wants to try again, and not to watch.
  endsWithItsPlayers: true,
  costOfStopping: nothingToSay,
  closingLines: noClosingLines,
  offers(match, t) {
    const number = Number(match.variant);
    return resultOf(match, match.host) === 'won' && number < campaignLevels().length
      ? [{ action: 'play', detail: String(number + 1), label: t.buttons.nextLevel }]
      : [{ action: 'play', detail: match.variant, label: t.buttons.tryAgain }];
  },
};
