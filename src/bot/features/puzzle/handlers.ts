import { adviceFrom } from '../../../game/puzzle-help.js';
import { boardKey } from '../../../match/board-key.js';
import type { Command } from '../../../match/command.js';
import { isPrivate } from '../../../match/kinds/index.js';
import { rewind, takeAdvice, takeReview } from '../../../match/kinds/puzzle/help.js';
import { adviceFor, movesOf, type PuzzleMatch } from '../../../match/kinds/puzzle/puzzle.js';
import type { Match } from '../../../match/match.js';
import { seatsOf } from '../../../match/seats.js';
import { getsPictures, ownerOf } from '../../caller.js';
import type { Context } from '../../context.js';
import { titleOf } from '../../messages/narration.js';
import { announce, explain, findOrExplain, isAllowedHere, say, secretUntil } from '../answers.js';
import { onBoard, showOnBoard } from '../board/press.js';
import type { Notice } from '../board/section.js';
import type { Handler, Handlers } from '../feature.js';
import { inPanel } from '../panel/handlers.js';
import { hintAtTable } from '../table/handlers.js';
import { reviewView } from './review-view.js';
import { mayReveal, sendSolution } from './solver.js';
import { adviceLine, advisedDirection } from './view.js';

function rewinding(to: 'lastMove' | 'start'): Handler {
  return async (context, press) => {
    const { services, origin, person } = context;
    const command = rewind(person, press.number, to);
    const found = await findOrExplain(context, press.game);
    if (!found) return;
    // A game from before a challenge was set on its board would be a rehearsal.
    if (!isPrivate(found) && (await secretUntil(context, found, boardKey(found.config))))
      return explain(context, 'underChallenge');
    if (!found.ending) return onBoard(() => command)(context, press);
    if (!(await isAllowedHere(context))) return;
    const result = await services.starter.withRoom(origin, () => services.matches.change(found, command));
    if ('limit' in result) return announce(context, result);
    await showOnBoard(context, press, result);
    if (result.refused) await explain(context, result.refused);
  };
}

/** The command that puts an exact hint on a puzzle's board. If there is none, the caller has been told why. */
async function hintCommand(context: Context, match: Match): Promise<Command | undefined> {
  const { person, t } = context;
  if (match.ending || seatsOf(match, person).length === 0) return () => (match.ending ? 'ended' : 'notPlaying');
  if (!(await mayReveal(context, match))) return undefined;
  const moves = movesOf(match);
  const advice = adviceFrom(
    await context.services.jobs.review({ config: match.config, moves }, ownerOf(context)),
    moves.length,
  );
  if (typeof advice !== 'string') return takeAdvice(person, match.prompt, advice);
  await say(context, t.puzzle.noMistake[advice]);
  return undefined;
}

/** A lost puzzle that the caller may be shown the way through. Its player's next win there counts as helped. */
async function findToReview(context: Context, id: string): Promise<PuzzleMatch | undefined> {
  const match = await findOrExplain(context, id);
  if (match && match.kind !== 'puzzle') await explain(context, 'stale');
  if (match?.kind !== 'puzzle' || !(await mayReveal(context, match))) return undefined;
  await context.services.matches.change(match, takeReview(context.person));
  return match;
}

function hintNotice({ t }: Context, match: Match): Notice | undefined {
  const advice = match.kind === 'puzzle' && adviceFor(match);
  return advice ? { text: adviceLine(advice, t), advised: advisedDirection(match) } : undefined;
}

export const puzzleHandlers = {
  undo: rewinding('lastMove'),
  restart: rewinding('start'),

  async advise(context, press) {
    const match = await findOrExplain(context, press.game);
    const command = match && (await hintCommand(context, match));
    if (command) await onBoard(() => command)(context, press);
  },

  async hint(context, press) {
    const match = await findOrExplain(context, press.game);
    if (match && match.kind !== 'puzzle') return hintAtTable(context, press);
    const command = match && (await hintCommand(context, match));
    return command && inPanel(() => command, hintNotice)(context, press);
  },
  async review(context, { game }) {
    const { services, responder, t } = context;
    const match = await findToReview(context, game);
    if (!match) return;
    const review = await services.jobs.review({ config: match.config, moves: movesOf(match) }, ownerOf(context));
    await responder.tell(reviewView(match, review, getsPictures(context), t));
  },

  async solution(context, press) {
    const match = await findToReview(context, press.game);
    if (match) await sendSolution(context, match.config, titleOf(match, context.t), press);
  },
} satisfies Partial<Handlers>;
