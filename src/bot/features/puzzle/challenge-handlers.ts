import { isDirect } from '../../../match/core.js';
import { DAY } from '../../../match/durations.js';
import { isPrivate } from '../../../match/kinds/index.js';
import { markShared } from '../../../match/kinds/puzzle/help.js';
import { isInTime, type PuzzleMatch } from '../../../match/kinds/puzzle/puzzle.js';
import type { Match } from '../../../match/match.js';
import type { Mode } from '../../../match/modes/mode.js';
import { memberChallenge, TRIES, triesAt } from '../../../match/modes/puzzle/challenge.js';
import { daily, streakAt } from '../../../match/modes/puzzle/daily.js';
import { ownLevel } from '../../../match/modes/puzzle/own-level.js';
import { propose } from '../../../match/modes/puzzle/propose.js';
import { wasPlayedOut } from '../../../match/outcomes.js';
import type { Try } from '../../../match/ports.js';
import { type Catalogue, catalogueFor } from '../../../text/index.js';
import type { BotServices, Context } from '../../context.js';
import { button, row } from '../../messages/components.js';
import { type Message, message } from '../../messages/message.js';
import { nameOf, titleOf } from '../../messages/narration.js';
import type { PostRequest } from '../../outbox/posts.js';
import { announce, answerer, explain, findOrExplain, isAllowedHere, refuseIfSecret, say } from '../answers.js';
import type { Handlers, SlashCommand } from '../feature.js';
import { challengeTitle, readChallenge } from './challenge-view.js';
import { sendSolution } from './solver.js';

/** This channel, as the place for a post. */
function here({ origin: { channel, language }, restrictions, responder }: Context): PostRequest {
  return { channel, language, restrictions, responder };
}

export async function afterPuzzle({ posts }: BotServices, match: Match): Promise<void> {
  if (match.kind === 'puzzle' && match.attempt && match.ending) await posts.show(match);
}

/** Starts somebody's next try, and posts the standings here if they have no message yet. */
async function tryChallenge(context: Context, mode: Mode, variant?: string): Promise<void> {
  const { services, origin, t } = context;
  // Only its player sees this board, so it is in their language.
  const started = await services.starter.start({ ...origin, language: t.language }, mode, { variant });
  const match = started.refused ? undefined : started.match;
  // Somebody alone with the bot has nobody to be ranked against.
  const ranked = match && isPrivate(match) && !isDirect(context.scope);
  // New standings go first, or they would push the board off a phone's screen.
  const first = ranked && !(await services.posts.find(match));
  const place = (ranked && mode === daily && (await services.timetables.dailyPlace(context.scope))) || here(context);
  if (first) await services.posts.show(match, place);
  await announce(context, started);
  if (ranked && !first) await services.posts.show(match, place);
  if (match?.mode === ownLevel.id) await say(context, t.challenge.practice);
}

export const dailyCommand: SlashCommand = {
  name: 'daily',
  audience: 'private',
  run: (context) => tryChallenge(context, daily),
};

/** How a try went, with nothing of where anybody was. */
function square({ result, stars }: Try): string {
  return result === 'won' ? (stars === 3 ? '🟩' : '🟨') : result === 'lost' ? '🟥' : '⬛';
}

function sharedResult(match: PuzzleMatch, tries: readonly Try[], streak: number, t: Catalogue): Message {
  const squares = Array.from({ length: TRIES }, (_, index) => tries[index]).map((one) => (one ? square(one) : '⬜'));
  const [best] = tries.filter(({ moves }) => moves !== null).sort((a, b) => Number(a.moves) - Number(b.moves));
  const name = nameOf(match.host, t);
  const words = best ? t.daily.sharedWin(name, Number(best.moves), Number(match.par)) : t.daily.sharedLoss(name);
  return message([
    `**${titleOf(match, t)}**`,
    `${squares.join('')} ${'⭐'.repeat(best?.stars ?? 0)}`.trim(),
    `${words} · 🔥 ${t.daily.streak(streak)}`,
    `-# ${t.daily.invitation}`,
  ]);
}

export const challengeHandlers = {
  async propose(context, { game, detail }) {
    const { services, person, responder, t } = context;
    if (!(await isAllowedHere(context))) return;
    const challenge = await propose(services.starter, person, context.ref(game), detail === 'week' ? 7 * DAY : DAY);
    if (typeof challenge === 'string') return explain(context, challenge);
    const { match } = await services.matches.find({ id: game });
    const known = (await services.posts.find(challenge))?.board;
    await responder.acknowledge();
    await services.posts.show(challenge, here(context));
    if (match) await services.boards.show(match, { answer: { ...answerer(context), as: 'lastResort' } });
    const post = await services.posts.find(challenge);
    const again = button({ action: 'propose', game, detail }, { label: t.puzzle.buttons.restart });
    if (!post?.board) await responder.tell(message([t.challenge.notPosted], [row(again)]));
    else if (known) await explain(context, 'already');
  },

  async challenge(context, { detail, message: pressed }) {
    const { services, scope, restrictions } = context;
    const key = readChallenge(scope, detail);
    const mode = [daily, memberChallenge].find(({ id }) => id === key.mode);
    if (!mode) return explain(context, 'notFound');
    if (restrictions.includes('membership')) await services.posts.show(key, { ...here(context), pressed });
    if (await isAllowedHere(context)) await tryChallenge(context, mode, key.variant);
  },

  async answer(context, press) {
    const challenge = await context.services.store.challenges.find(readChallenge(context.scope, press.detail));
    if (!challenge) return explain(context, 'notFound');
    if (!(await refuseIfSecret(context, challenge, challenge.board)))
      await sendSolution(context, challenge.config, challengeTitle(challenge, context.t), press);
  },

  async share(context, { game }) {
    const { services, responder, origin, person } = context;
    const found = await findOrExplain(context, game);
    if (!found || !(await isAllowedHere(context))) return;
    if (found.kind !== 'puzzle' || !wasPlayedOut(found) || found.mode !== daily.id || !isInTime(found))
      return explain(context, 'stale');
    const { match, refused } = await services.matches.change(found, markShared(person, true));
    if (refused) return explain(context, refused);
    const tries = (await triesAt(match, person.id, services.store)).filter(({ attempt, open }) => !open && attempt > 0);
    const result = sharedResult(found, tries, await streakAt(match, services.store), catalogueFor(origin.language));
    const undo = (): Promise<unknown> => services.matches.change(match, markShared(person, false));
    const { hidden } = await responder.send(result, 'public').catch(async (error: unknown) => {
      await undo();
      throw error;
    });
    await (hidden ? undo().then(() => say(context, context.t.daily.notShared)) : services.boards.show(match));
  },
} satisfies Partial<Handlers>;
