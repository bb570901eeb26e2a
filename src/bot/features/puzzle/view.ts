// What a board says and offers because its game is a puzzle.

import { ButtonStyle, codeBlock } from 'discord.js';
import { piecesIn } from '../../../game/config/config.js';
import type { Direction } from '../../../game/direction.js';
import { directionNamed } from '../../../game/puzzle.js';
import type { Advice } from '../../../game/puzzle-help.js';
import { movesToUndo } from '../../../game/puzzle-help.js';
import type { Piece } from '../../../game/tiles.js';
import type { World } from '../../../game/world.js';
import { adviceFor, canRewind, movesOf, type PuzzleMatch, ranks } from '../../../match/kinds/puzzle/puzzle.js';
import { levelOf } from '../../../match/modes/puzzle/campaign.js';
import { TRIES } from '../../../match/modes/puzzle/challenge.js';
import { narrowBoard } from '../../../render/words/text-board.js';
import type { Catalogue } from '../../../text/index.js';
import { type Button, type ButtonOptions, button } from '../../messages/components.js';
import { type Line, plain } from '../../messages/message.js';
import { verdictOf } from '../../messages/outcome.js';
import { directionText } from '../../messages/pad.js';
import { promptSection, statusLines } from '../board/prompt-view.js';
import type { Section, Views } from '../board/section.js';
import { panelView } from '../panel/view.js';
import { closingLine, inMoves, puzzleEnding, puzzleOffers } from './ending-view.js';

/** A map in words fits a phone up to this size. */
const LONGEST_SIDE = 16;
const PIECE_EMOJI: Readonly<Record<Piece, string>> = { pit: '🕳️', crate: '📦', runner: '🏃' };

/** The moves so far and par, in place of the turn. */
function progressLine(match: PuzzleMatch, wordsOnly: boolean, t: Catalogue): string {
  const { attempt, config, par, winnable } = match;
  const moves = movesOf(match).length;
  return [
    `**${t.puzzle.moves({ moves })}**`,
    par !== undefined ? t.puzzle.par({ par }) : `⚠️ ${winnable === false ? t.puzzle.hopeless : t.puzzle.parUnknown}`,
    (wordsOnly || par === undefined) && t.puzzle.left({ turns: config.maxturns - moves }),
    attempt && (ranks(match) ? t.challenge.attempt({ attempt: attempt.number, tries: TRIES }) : t.challenge.unranked),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** With `placed`, an idea says where it is, for a reader who has no mark to look at. */
export function adviceLine({ config }: PuzzleMatch, advice: Advice, placed: boolean, t: Catalogue): string {
  if (advice.kind === 'idea') {
    const place = t.puzzle.markedAt({
      x: (advice.cell % config.xdim) + 1,
      y: Math.floor(advice.cell / config.xdim) + 1,
    });
    return `💡 ${t.puzzle.ideas[advice.name]}${placed ? ` ${place}` : ''}`;
  }
  if (advice.kind === 'goBack') return `💡 ${t.puzzle.goBack({ moves: advice.moves })}`;
  return `💡 **${directionText(directionNamed(advice.direction), t)}** ${t.puzzle.winsIn({ moves: advice.movesLeft })}`;
}

export function advisedDirection(match: PuzzleMatch): Direction | undefined {
  const advice = adviceFor(match);
  return advice?.kind === 'move' ? directionNamed(advice.direction) : undefined;
}

/** The idea to learn, the hint, and for a reader with no picture, the whole map. */
function puzzleLines(match: PuzzleMatch, world: World, wordsOnly: boolean, t: Catalogue): Line[] {
  const opening = movesOf(match).length === 0;
  const advice = adviceFor(match);
  const lesson = levelOf(match, t)?.lesson;
  const idea =
    lesson === undefined
      ? match.teaches &&
        piecesIn(match.config).length === 0 &&
        [wordsOnly && t.puzzle.rule, t.puzzle.lesson].filter(Boolean).join(' ')
      : opening && plain(lesson);
  const map = wordsOnly && Math.max(world.xdim, world.ydim) <= LONGEST_SIDE && codeBlock(narrowBoard(world));
  const bystanders = opening && lesson === undefined && match.config.nhplayers > 0 && match.config.nhumans > 1;
  const pieces = opening && lesson === undefined ? piecesIn(match.config) : [];
  // What matters most comes last, which on a phone is nearest to the picture.
  return [
    map,
    opening && closingLine(match, t),
    bystanders && `-# ${t.puzzle.bystanders}`,
    ...pieces.map((piece) => `${PIECE_EMOJI[piece]} ${t.game.pieceRules[piece]}`),
    advice ? adviceLine(match, advice, wordsOnly, t) : idea && `🧠 ${idea}`,
    match.helped && match.par !== undefined && `-# ${t.puzzle.helped}`,
  ];
}

/** Undo, Try again and Hint. A try at a challenge has none of them. */
function puzzleButtons(match: PuzzleMatch, t: Catalogue): Button[] {
  if (!canRewind(match)) return [];
  const { buttons } = t.puzzle;
  const target = { game: match.id, number: match.prompt };
  const disabled = movesOf(match).length === 0;
  const back = movesToUndo(adviceFor(match));
  const undo: ButtonOptions =
    back > 1 ? { label: `${buttons.undo} ${back}`, style: ButtonStyle.Success } : { label: buttons.undo, disabled };
  return [
    button({ ...target, action: 'undo', detail: String(back) }, undo),
    button({ ...target, action: 'restart' }, { label: buttons.restart, disabled: disabled && !match.helped }),
    button({ ...target, action: 'advise' }, { label: t.buttons.hint, disabled: match.winnable === false }),
  ];
}

function puzzlePrompt(match: PuzzleMatch, world: World, wordsOnly: boolean, t: Catalogue): Section {
  const opening = movesOf(match).length === 0;
  const advice = adviceFor(match);
  const story = opening && levelOf(match, t)?.story;
  const { lines, rows, picture } = promptSection(match, world, wordsOnly, t, {
    // A puzzle has no luck to warn of, and its picture has the goal.
    advice: wordsOnly ? undefined : opening && match.teaches ? `${t.board.onGold} ${t.puzzle.marks}` : '',
    advised: advisedDirection(match),
    strict: match.attempt !== undefined,
    lines: puzzleLines(match, world, wordsOnly, t),
    before: puzzleButtons(match, t),
  });
  return {
    lines: [
      story && `*${plain(story)}*`,
      ...statusLines(match, world, wordsOnly, t, progressLine(match, wordsOnly, t)),
      ...lines,
    ],
    rows,
    picture: { ...picture, teach: match.teaches, spot: advice?.kind === 'idea' ? advice.cell : undefined },
  };
}

export const PUZZLE_VIEWS: Views<PuzzleMatch> = {
  board: (match, wordsOnly, records, t) =>
    match.game && !match.ending
      ? puzzlePrompt(match, match.game.world, wordsOnly, t)
      : puzzleEnding(match, wordsOnly, records, t),
  panel: (match, viewer, notice) =>
    panelView(match, viewer, notice, {
      words: inMoves(match, viewer.t),
      look: { par: match.par },
      hint: false,
      strict: match.attempt !== undefined,
      mayLeave: false,
    }),
  look: ({ par }) => ({ par }),
  result: inMoves,
  offers: (match, t) => puzzleOffers(match, undefined, t),
  replay: (match, t) => ({ note: t.puzzle.replayNote, verdict: verdictOf(match, t), chart: false }),
  costOfStopping: ({ ranked, attempt }, _, t) =>
    ranked && attempt ? t.challenge.costOfStopping({ left: TRIES - attempt.number }) : undefined,
  mayRepost: () => true,
  isPersonal: () => true,
  leastGap: 0,
};
