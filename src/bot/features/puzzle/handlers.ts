import type { Command } from '../../../match/commands/command.js';
import { rewind, takeAdvice, takeReview } from '../../../match/commands/puzzles.js';
import type { Match } from '../../../match/match.js';
import { seatsOf } from '../../../match/phase.js';
import { movesOf } from '../../../match/puzzle.js';
import type { Context } from '../../context.js';
import { getsPictures, ownerOf } from '../../context.js';
import { titleOf } from '../../messages/narration.js';
import { announce, explain, findOrExplain, isAllowedHere, say, secretUntil } from '../answers.js';
import { onBoard, showOnBoard } from '../board/press.js';
import type { Handler, Handlers } from '../feature.js';
import { adviceOn, mayReveal, sendSolution } from './solver.js';
import { reviewView } from './view.js';

function rewinding(to: 'lastMove' | 'start'): Handler {
  return async (context, press) => {
    const { services, origin, person } = context;
    const command = rewind(person, press.number, to);
    const found = await findOrExplain(context, press.game);
    if (!found) return;
    // A game from before a challenge was set on its board would be a rehearsal.
    if (!found.attempt && (await secretUntil(context, found, found.puzzle?.board)))
      return explain(context, 'underChallenge');
    if (!found.ending) return onBoard(() => command)(context, press);
    if (!(await isAllowedHere(context))) return;
    const result = await services.starter.reopen(origin, found, command);
    if ('limit' in result) return announce(context, result);
    await showOnBoard(context, press, result);
    if (result.refused) await explain(context, result.refused);
  };
}

/** The command that puts an exact hint on a puzzle's board. If there is none, the caller has been told why. */
export async function hintCommand(context: Context, match: Match): Promise<Command | undefined> {
  const { person, t } = context;
  if (match.ending || seatsOf(match, person).length === 0) return () => (match.ending ? 'ended' : 'notPlaying');
  if (!(await mayReveal(context, match))) return undefined;
  const advice = await adviceOn(context, match);
  if (typeof advice !== 'string') return takeAdvice(person, match.prompt, advice);
  await say(context, t.puzzle.noMistake[advice]);
  return undefined;
}

/** A lost puzzle that the caller may be shown the way through. Its player's next win there counts as helped. */
async function findToReview(context: Context, id: string): Promise<Match | undefined> {
  const match = await findOrExplain(context, id);
  if (match && !match.puzzle) await explain(context, 'stale');
  if (!match?.puzzle || !(await mayReveal(context, match))) return undefined;
  await context.services.matches.change(match, takeReview(context.person));
  return match;
}

export const puzzleHandlers = {
  undo: rewinding('lastMove'),
  restart: rewinding('start'),

  async advise(context, press) {
    const match = await findOrExplain(context, press.game);
    const command = match && (await hintCommand(context, match));
    if (command) await onBoard(() => command)(context, press);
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
