import type { Piece } from '../../../game/tiles.js';
import type { Catalogue } from '../../../text/index.js';
import type { Core } from '../../core.js';
import { type BundledFile, bundledFolder } from '../bundled.js';
import type { Mode, Records } from '../mode.js';
import { bundledPuzzle, puzzlePlan } from './puzzles.js';

const ID = 'campaign';

export function campaignLevels(): BundledFile[] {
  return bundledFolder(ID);
}

type LevelWords = Record<'title' | 'story' | 'lesson', string>;

export function levelWords(level: number | string, t: Catalogue): LevelWords | undefined {
  const levels: Readonly<Record<string, LevelWords>> = t.levels;
  return levels[level];
}

/** Levels are numbered through, and a chapter has those from its `first` to its `last`. */
export const CHAPTERS = [
  { piece: undefined, first: 1, last: 24 },
  { piece: 'pit', first: 25, last: 30 },
  { piece: 'crate', first: 31, last: 36 },
  { piece: 'runner', first: 37, last: 42 },
] as const;
export type CampaignChapter = (typeof CHAPTERS)[number];

export function chapterHolding(level: number): CampaignChapter | undefined {
  return CHAPTERS.find(({ first, last }) => first <= level && level <= last);
}

/** The tiny level that brings a piece in. */
export function firstLevelWith(piece: Piece): BundledFile {
  const level = campaignLevels()[(CHAPTERS.find((chapter) => chapter.piece === piece)?.first ?? 0) - 1];
  if (!level) throw new RangeError(`No chapter is about the ${piece}.`);
  return level;
}

/** A person's best stars on each level that they have won. */
export async function levelsWon({ scores }: Records, scope: string, user: string): Promise<Map<number, number>> {
  const won = new Map<number, number>();
  for (const { result, variant, stars } of await scores.tries(scope, user, ID))
    if (result === 'won') won.set(Number(variant), Math.max(won.get(Number(variant)) ?? 0, stars));
  return won;
}

/** The level after the highest that is won in a chapter. It is open, as are all before it. */
export function frontier({ first, last }: CampaignChapter, won: ReadonlyMap<number, number>): number {
  return Math.max(first, ...[...won.keys()].flatMap((level) => (level <= last ? level + 1 : [])));
}

/** The words of the level that a match plays, if it plays one. */
export function levelOf({ mode, variant }: Core, t: Catalogue): LevelWords | undefined {
  return mode === ID ? levelWords(variant, t) : undefined;
}

/** Puzzles in chapters: winning one opens the next. The variant is the level's number. */
export const campaign: Mode = {
  id: ID,
  kind: 'puzzle',
  async plan(context) {
    const { origin, records } = context;
    const variant = String(Number(context.variant));
    const level = campaignLevels()[Number(variant) - 1];
    const chapter = chapterHolding(Number(variant));
    if (!level || !chapter) return 'noSuchLevel';
    if (Number(variant) > frontier(chapter, await levelsWon(records, origin.scope, origin.host.id))) return 'locked';
    const inHand = (await records.scores.tries(origin.scope, origin.host.id, ID, variant)).find(({ open }) => open);
    if (inHand) return { resume: inHand.id };
    const { config, par } = bundledPuzzle(level);
    return { ...(await puzzlePlan(context, config, { par })), mode: ID, variant, ranked: true };
  },
  title: (match, t) => t.campaign.level({ level: Number(match.variant), title: levelOf(match, t)?.title ?? '' }),
  leaderboards: [],
};
