import { boardKey } from '../../../match/board-key.js';
import { DAILY, isDirect } from '../../../match/core.js';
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
import { campaign, campaignLevels } from '../../../match/modes/puzzle/campaign.js';
import { isLastAttempt, TRIES } from '../../../match/modes/puzzle/challenge.js';
import { streakAt } from '../../../match/modes/puzzle/daily.js';
import { escapePuzzle } from '../../../match/modes/puzzle/escape.js';
import { ownLevel } from '../../../match/modes/puzzle/own-level.js';
import { isProposable } from '../../../match/modes/puzzle/propose.js';
import { challengeName, isBundledLevel, MEMBERS_CHALLENGE } from '../../../match/modes/puzzle/puzzles.js';
import { wasPlayedOut } from '../../../match/outcomes.js';
import type { Catalogue } from '../../../text/index.js';
import { type Button, button, row } from '../../messages/components.js';
import type { ActionName } from '../../messages/custom-id.js';
import { type Line, type Row, whenText } from '../../messages/message.js';
import type { ResultWords } from '../../messages/outcome.js';
import { endingSection } from '../board/ending-view.js';
import { leading, type Section } from '../board/section.js';

/** What a win would have needed for three stars, or that there was none to be had. */
function starsLine(match: PuzzleMatch, t: Catalogue): Line {
  const { par, help, winnable } = match;
  if (winnable === false) return `⚠️ ${t.puzzle.noMistake.hopeless}`;
  if (par === undefined || !isSolved(match) || starsOf(match) === 3) return undefined;
  return `-# ${help === 'told' ? t.puzzle.twoAtMost(par) : t.puzzle.forThreeStars(par, help === 'undo')}`;
}

export function closingLine(match: PuzzleMatch, t: Catalogue): Line {
  const { attempt } = match;
  if (!attempt || match.ending?.reason === 'closed') return undefined;
  return isInTime(match) ? `-# 🔒 ${t.challenge.opens(whenText(attempt.closesAt))}` : `-# ${t.challenge.closed}`;
}

/** The buttons that make a puzzle a challenge, for a place where there are others to challenge. */
export function proposalRow(match: PuzzleMatch, t: Catalogue): Row {
  const { id: game, config, scope, ending } = match;
  if (!isProposable(match) || isBundledLevel(boardKey(config)) || isDirect(scope) || ending?.reason === 'challenged')
    return row();
  return row(
    ...(['day', 'week'] as const).map((detail) =>
      button({ action: 'propose', game, detail }, { label: t.challenge.buttons[detail] }),
    ),
  );
}

export function inMoves(match: PuzzleMatch, t: Catalogue): ResultWords {
  return ({ ranked, stars, moves }) => {
    if (moves === null) return t.ending.results.lost;
    const unranked = !ranked && (match.ranked || match.attempt) ? ` (${t.challenge.unranked})` : '';
    return `${t.puzzle.wonIn(moves)} ${'⭐'.repeat(stars)}${'☆'.repeat(3 - stars)}${unranked}`;
  };
}

/** After a loss, the ways back. After a win, what comes next, and another go if that could earn more stars. */
export function puzzleOffers(match: PuzzleMatch, t: Catalogue): Button[] {
  const { id: game, prompt: number, mode, variant, attempt } = match;
  const { buttons } = t.puzzle;
  const offer = (action: ActionName, label: string, detail = ''): Button =>
    button({ action, game, number, detail }, { label });
  if (match.ending?.reason === 'challenged')
    return leading([
      offer('challenge', t.challenge.buttons.play, challengeName({ mode: MEMBERS_CHALLENGE, variant: game })),
    ]);
  if (attempt) {
    const last = isLastAttempt(match);
    const worthSharing = mode === DAILY && wasPlayedOut(match) && ranks(match) && (isSolved(match) || last);
    const label = ranks(match) ? t.challenge.buttons.nextTry(attempt.number + 1, TRIES) : buttons.restart;
    return leading([
      worthSharing && !match.shared && offer('share', t.buttons.share),
      !last && offer('challenge', label, challengeName(match)),
      isFailed(match) && offer('review', buttons.review),
    ]);
  }
  const onward = mode === campaign.id && isSolved(match) && Number(variant) < campaignLevels().length;
  const next = onward
    ? offer('play', t.buttons.nextLevel, String(Number(variant) + 1))
    : mode === escapePuzzle.id && offer('play', buttons.next);
  const again = offer('play', buttons.restart, variant);
  if (isSolved(match)) return leading([next, starsOf(match) < (match.help === 'told' ? 2 : 3) && again]);
  if (!isFailed(match)) return leading([again, next]);
  const back = (['undo', 'restart', 'review'] as const).map((action) => offer(action, buttons[action]));
  return leading([...(movesOf(match).length > 0 ? back : []), next]);
}

async function placeLine(match: PuzzleMatch, { scores }: Records, t: Catalogue): Promise<Line> {
  const { scope, mode, variant, host } = match;
  if (!match.attempt || !ranks(match)) return undefined;
  const standings = await scores.standings(scope, { by: 'fewestMoves', mode, variant }, 0, host.id);
  const own = standings.find(({ user }) => user === host.id);
  return own && `🏅 ${t.challenge.place(own.rank, (await scores.entrants(match)).tried)}`;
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
    mode === DAILY && wasPlayedOut(match) && `🔥 ${t.daily.streak(await streakAt(match, records))}`,
    mode === campaign.id &&
      isSolved(match) &&
      Number(variant) === campaignLevels().length &&
      `🏁 **${t.campaign.complete}**`,
    starsLine(match, t),
    closingLine(match, t),
  ];
  const section = endingSection(match, wordsOnly, t, {
    words: inMoves(match, t),
    closing,
    offers: puzzleOffers(match, t),
  });
  return isSolved(match) || mode === ownLevel.id
    ? { ...section, rows: [...section.rows, proposalRow(match, t)] }
    : section;
}
