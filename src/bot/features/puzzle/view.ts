// What a board says and offers because its game is a puzzle.

import { ButtonStyle, codeBlock } from 'discord.js';
import type { Review } from '../../../analysis/review.js';
import type { Direction } from '../../../game/direction.js';
import { directionNamed, puzzlePlayer } from '../../../game/puzzle.js';
import type { World } from '../../../game/world.js';
import type { Advice, Match, PuzzleState } from '../../../match/match.js';
import { isDirect } from '../../../match/match.js';
import { TRIES } from '../../../match/modes/challenge.js';
import { modeOf } from '../../../match/modes/index.js';
import { isBundledLevel } from '../../../match/modes/puzzles.js';
import { adviceFor, canRewind, isInTime, isSolved, movesOf, ranks, starsOf } from '../../../match/puzzle.js';
import { textBoard } from '../../../render/text-board.js';
import type { Catalogue } from '../../../text/index.js';
import type { Button, ButtonOptions } from '../../messages/components.js';
import { button, row } from '../../messages/components.js';
import type { Draft, Line, Row } from '../../messages/message.js';
import { message, plain, whenText } from '../../messages/message.js';
import { directionText } from '../../messages/pad.js';
import { puzzlePicture, subjectOf } from '../../messages/pictures.js';

const MOST_CELLS_IN_WORDS = 144;

/** The moves so far and par, in place of the turn. */
export function progressLine(match: Match, { par, winnable }: PuzzleState, wordsOnly: boolean, t: Catalogue): string {
  const { attempt, config } = match;
  const moves = movesOf(match).length;
  return [
    `**${t.puzzle.moves(moves)}**`,
    par !== undefined ? t.puzzle.par(par) : `⚠️ ${winnable === false ? t.puzzle.hopeless : t.puzzle.parUnknown}`,
    (wordsOnly || par === undefined) && t.puzzle.left(config.maxturns - moves),
    attempt && (ranks(match) ? t.challenge.attempt(attempt.number, TRIES) : t.challenge.unranked),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function adviceLine(advice: Advice, t: Catalogue): string {
  if (advice.kind === 'goBack') return `💡 ${t.puzzle.goBack(advice.moves)}`;
  return `💡 **${directionText(directionNamed(advice.direction), t)}** ${t.puzzle.winsIn(advice.movesLeft)}`;
}

export function advisedDirection(match: Match): Direction | undefined {
  const advice = adviceFor(match);
  return advice?.kind === 'move' ? directionNamed(advice.direction) : undefined;
}

/** What a win would have needed for three stars, or that there was none to be had. */
export function starsLine(match: Match, t: Catalogue): Line {
  const { par, help, winnable } = match.puzzle ?? {};
  if (winnable === false) return `⚠️ ${t.puzzle.noMistake.hopeless}`;
  if (par === undefined || !isSolved(match) || starsOf(match) === 3) return undefined;
  return `-# ${help === 'told' ? t.puzzle.twoAtMost(par) : t.puzzle.forThreeStars(par, help === 'undo')}`;
}

export function closingLine(match: Match, t: Catalogue): Line {
  const { attempt } = match;
  if (!attempt || match.ending?.reason === 'closed') return undefined;
  return isInTime(match) ? `-# 🔒 ${t.challenge.opens(whenText(attempt.closesAt))}` : `-# ${t.challenge.closed}`;
}

/** The idea to learn, the hint, and for a reader with no picture, the whole map. */
export function puzzleLines(match: Match, world: World, wordsOnly: boolean, t: Catalogue): Line[] {
  if (!match.puzzle) return [];
  const opening = movesOf(match).length === 0;
  const advice = adviceFor(match);
  const lesson = modeOf(match).lesson(match, t);
  const idea =
    lesson === undefined
      ? match.puzzle.teaches && [wordsOnly && t.puzzle.rule, t.puzzle.lesson].filter(Boolean).join(' ')
      : opening && plain(lesson);
  const map = wordsOnly && world.xdim * world.ydim <= MOST_CELLS_IN_WORDS && codeBlock(textBoard(world));
  const bystanders = opening && lesson === undefined && match.config.nhplayers > 0 && match.config.nhumans > 1;
  // What matters most comes last, which on a phone is nearest to the picture.
  return [
    map,
    opening && closingLine(match, t),
    bystanders && `-# ${t.puzzle.bystanders}`,
    advice ? adviceLine(advice, t) : idea && `🧠 ${idea}`,
  ];
}

/** Undo, Try again and Hint. A try at a challenge has none of them. */
export function puzzleButtons(match: Match, t: Catalogue): Button[] {
  if (!canRewind(match)) return [];
  const { buttons } = t.puzzle;
  const target = { game: match.id, number: match.prompt };
  const disabled = movesOf(match).length === 0;
  const advice = adviceFor(match);
  const back = advice?.kind === 'goBack' ? advice.moves : 1;
  const undo: ButtonOptions =
    back > 1 ? { label: `${buttons.undo} ${back}`, style: ButtonStyle.Success } : { label: buttons.undo, disabled };
  return [
    button({ ...target, action: 'undo' }, undo),
    button({ ...target, action: 'restart' }, { label: buttons.restart, disabled }),
    button({ ...target, action: 'advise' }, { label: t.buttons.hint, disabled: match.puzzle?.winnable === false }),
  ];
}

/** The buttons that make a puzzle a challenge, for a place where there are others to challenge. */
export function proposalRow(match: Match, t: Catalogue): Row {
  const { id: game, puzzle, scope, ending } = match;
  if (
    puzzle?.par === undefined ||
    !modeOf(match).makesChallenges ||
    isBundledLevel(puzzle.board) ||
    isDirect(scope) ||
    ending?.reason === 'challenged'
  )
    return row();
  return row(
    ...(['day', 'week'] as const).map((detail) =>
      button({ action: 'propose', game, detail }, { label: t.challenge.buttons[detail] }),
    ),
  );
}

/** Where a puzzle was lost, and what would have won. */
export function reviewView(match: Match, review: Review, withPicture: boolean, t: Catalogue): Draft {
  if (review.kind !== 'mistake') return message([t.puzzle.noMistake[review.kind]]);
  const [played, better] = [directionNamed(review.played), directionNamed(review.better)];
  const agent = puzzlePlayer(match.config);
  const arrows = [
    { agent, move: review.played, kind: 'bad' },
    { agent, move: review.better, kind: 'good' },
  ] as const;
  const subject = subjectOf(
    match,
    { arrows, centre: agent, zoom: true, headline: t.puzzle.beforeMove(review.move) },
    t,
  );
  return message(
    [
      `### ${t.puzzle.lostAt(review.move)}`,
      `❌ ${t.puzzle.played(directionText(played, t))}`,
      `✅ ${t.puzzle.better(directionText(better, t), review.line.length)}`,
    ],
    [row(button({ action: 'solution', game: match.id }, { label: t.puzzle.buttons.solution }))],
    withPicture ? [puzzlePicture(subject, review.line.slice(0, review.move - 1), t)] : [],
  );
}
