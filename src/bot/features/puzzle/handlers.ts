import { adviceFrom } from '../../../game/puzzle-help.js';
import type { Command } from '../../../match/command.js';
import { markLost, rewind, takeAdvice } from '../../../match/kinds/puzzle/help.js';
import { adviceFor, isWorthChecking, movesOf, type PuzzleMatch } from '../../../match/kinds/puzzle/puzzle.js';
import type { Match } from '../../../match/match.js';
import { seatsOf } from '../../../match/seats.js';
import { getsPictures, ownerOf } from '../../caller.js';
import type { BotServices, Context } from '../../context.js';
import { titleOf } from '../../messages/narration.js';
import { announce, explain, findOrExplain, findViewable, isAllowedHere, say } from '../answers.js';
import { onBoard, showOnBoard } from '../board/press.js';
import type { Notice } from '../board/section.js';
import type { Handler, Handlers } from '../feature.js';
import { inPanel } from '../panel/handlers.js';
import { hintAtTable } from '../table/handlers.js';
import { reviewView } from './review-view.js';
import { mayReveal, sendSolution } from './solver.js';
import { adviceLine, advisedDirection } from './view.js';

/** A button takes back as many moves as it said, whatever the solver has found since. */
function rewinding(countOf: (detail: string) => number | 'all'): Handler {
  return async (context, press) => {
    const { services, origin, person } = context;
    const command = rewind(person, press.number, countOf(press.detail));
    const found = await findOrExplain(context, press.game);
    if (!found) return;
    if (!found.ending) return onBoard(() => command)(context, press);
    if (!(await isAllowedHere(context))) return;
    const result = await services.starter.reopen(origin, found, command);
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
    match.kind === 'puzzle' ? match.idea : undefined,
  );
  if (typeof advice !== 'string') return takeAdvice(person, match.prompt, advice);
  await say(context, t.puzzle.noMistake[advice]);
  return undefined;
}

/** A lost puzzle that the caller may be shown the way through. */
async function findToReview(context: Context, id: string): Promise<PuzzleMatch | undefined> {
  const match = await findViewable(context, id);
  if (match && match.kind !== 'puzzle') await explain(context, 'stale');
  return match?.kind === 'puzzle' && (await mayReveal(context, match)) ? match : undefined;
}

function hintNotice({ t }: Context, match: Match): Notice | undefined {
  const advice = match.kind === 'puzzle' && adviceFor(match);
  return advice ? { text: adviceLine(match, advice, true, t), advised: advisedDirection(match) } : undefined;
}

/** A search that would take longer shows nothing, and the player can still ask for a hint. */
const CHECK_LIMIT = 300_000;

/** Looks whether a puzzle can still be won, so that its board can say so in time. */
export async function checkForDeadEnd({ jobs, matches, boards }: BotServices, match: Match): Promise<void> {
  if (match.kind !== 'puzzle' || !isWorthChecking(match)) return;
  const moves = movesOf(match);
  const found = await jobs.review(
    { config: match.config, moves, limit: CHECK_LIMIT },
    { scope: match.scope, user: match.host.id },
  );
  if (found.kind !== 'mistake') return;
  const result = await matches.change(match, markLost(moves.slice(0, found.move)));
  if (!result.refused) await boards.show(result.match);
}

export const puzzleHandlers = {
  undo: rewinding((detail) => Math.max(1, Number(detail) || 1)),
  restart: rewinding(() => 'all'),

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
