import { levelText } from '../../../game/config/level.js';
import { DAILY } from '../../../match/core.js';
import {
  isFailed,
  isInTime,
  isSolved,
  movesOf,
  type PuzzleMatch,
  ranks,
  starsOf,
} from '../../../match/kinds/puzzle/puzzle.js';
import type { Records } from '../../../match/modes/mode.js';
import { campaign, campaignLevels, chapterHolding } from '../../../match/modes/puzzle/campaign.js';
import { nextTry, TRIES, triesAt } from '../../../match/modes/puzzle/challenge.js';
import { streakAt } from '../../../match/modes/puzzle/daily.js';
import { escapePuzzle } from '../../../match/modes/puzzle/escape.js';
import { challengeName, MEMBERS_CHALLENGE } from '../../../match/modes/puzzle/puzzles.js';
import { wasPlayedOut } from '../../../match/outcomes.js';
import type { Try } from '../../../match/ports.js';
import type { Catalogue } from '../../../text/index.js';
import { type Button, button } from '../../messages/components.js';
import type { ActionName } from '../../messages/custom-id.js';
import { type Line, whenText } from '../../messages/message.js';
import type { ResultWords } from '../../messages/outcome.js';
import { endingSection } from '../board/ending-view.js';
import { leading, type Section } from '../board/section.js';

/** What a win would have needed for three stars, or that there was none to be had. */
function starsLine(match: PuzzleMatch, t: Catalogue): Line {
  const { par, helped, winnable } = match;
  if (winnable === false) return `⚠️ ${t.puzzle.noMistake.hopeless}`;
  if (par === undefined || !isSolved(match) || starsOf(match) === 3) return undefined;
  return `-# ${t.puzzle.forThreeStars({ par, helped })}`;
}

export function closingLine(match: PuzzleMatch, t: Catalogue): Line {
  const { attempt } = match;
  if (!attempt || match.ending?.reason === 'closed') return undefined;
  return isInTime(match)
    ? `-# 🔒 ${t.challenge.opens({ when: whenText(attempt.closesAt) })}`
    : `-# ${t.challenge.closed}`;
}

export function inMoves(match: PuzzleMatch, t: Catalogue): ResultWords {
  return ({ ranked, stars, moves }) => {
    if (moves === null) return t.ending.results.lost;
    const unranked = !ranked && (match.ranked || match.attempt) ? ` (${t.challenge.unranked})` : '';
    return `${t.puzzle.wonIn({ moves })} ${'⭐'.repeat(stars)}${'☆'.repeat(3 - stars)}${unranked}`;
  };
}

/** After a loss, the ways back. After a win, what comes next, and another go if that could earn more stars. */
export function puzzleOffers(match: PuzzleMatch, tries: readonly Try[] | undefined, t: Catalogue): Button[] {
  const { id: game, prompt: number, mode, variant, attempt } = match;
  const { buttons } = t.puzzle;
  const offer = (action: ActionName, label: string, detail = ''): Button =>
    button({ action, game, number, detail }, { label });
  if (match.ending?.reason === 'challenged')
    return leading([
      offer('challenge', t.challenge.buttons.play, challengeName({ mode: MEMBERS_CHALLENGE, variant: game })),
    ]);
  if (attempt) {
    const closed = match.found.at >= attempt.closesAt;
    const next = tries && nextTry(tries, match.par, match.ranked && !closed);
    const isLatest = typeof next === 'number' && (closed || next === attempt.number + 1);
    const done = isSolved(match) || attempt.number >= TRIES;
    const label =
      match.ranked && !closed
        ? t.challenge.buttons.nextTry({ attempt: attempt.number + 1, tries: TRIES })
        : buttons.restart;
    return leading([
      mode === DAILY && wasPlayedOut(match) && ranks(match) && done && !match.shared && offer('share', t.buttons.share),
      isLatest && offer('challenge', label, challengeName(match)),
      closed && isFailed(match) && offer('review', buttons.review),
    ]);
  }
  const onward = mode === campaign.id && isSolved(match) && Number(variant) < campaignLevels().length;
  const next = onward
    ? offer('play', t.buttons.nextLevel, String(Number(variant) + 1))
    : mode === escapePuzzle.id && offer('play', buttons.next);
  const again = offer('play', buttons.restart, variant);
  const remix =
    levelText(match.config, match.par) !== undefined &&
    offer('remix', match.draft ? t.create.buttons.edit : buttons.remix);
  if (isSolved(match)) return leading([next, starsOf(match) < 3 && again, remix]);
  if (!isFailed(match)) return leading([again, next, remix]);
  const back = (['undo', 'restart', 'review'] as const).map((action) => offer(action, buttons[action]));
  return leading([...(movesOf(match).length > 0 ? back : []), next, remix]);
}

async function placeLine(match: PuzzleMatch, { scores }: Records, t: Catalogue): Promise<Line> {
  const { scope, mode, variant, host } = match;
  if (!match.attempt || !ranks(match)) return undefined;
  const standings = await scores.standings(scope, { by: 'fewestMoves', mode, variant }, 0, host.id);
  const own = standings.find(({ user }) => user === host.id);
  return own && `🏅 ${t.challenge.place({ rank: own.rank, entrants: (await scores.entrants(match)).tried })}`;
}

export async function puzzleEnding(
  match: PuzzleMatch,
  wordsOnly: boolean,
  records: Records,
  t: Catalogue,
): Promise<Section> {
  const { mode, variant } = match;
  const closing = [
    await placeLine(match, records, t),
    mode === DAILY && wasPlayedOut(match) && `🔥 ${t.daily.streak({ days: await streakAt(match, records) })}`,
    mode === campaign.id &&
      isSolved(match) &&
      Number(variant) === chapterHolding(Number(variant))?.last &&
      `🏁 **${t.campaign.complete}**`,
    starsLine(match, t),
    closingLine(match, t),
  ];
  const offers = puzzleOffers(match, match.attempt && (await triesAt(match, match.host.id, records)), t);
  return endingSection(match, wordsOnly, t, { words: inMoves(match, t), closing, offers });
}
