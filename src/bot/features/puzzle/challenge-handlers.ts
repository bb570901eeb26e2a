import { ButtonStyle } from 'discord.js';
import type { Grade } from '../../../game/puzzle-help.js';
import { isDirect } from '../../../match/core.js';
import { isPrivate } from '../../../match/kinds/index.js';
import { markShared } from '../../../match/kinds/puzzle/help.js';
import { isInTime, movesOf, type PuzzleMatch } from '../../../match/kinds/puzzle/puzzle.js';
import type { Match } from '../../../match/match.js';
import type { Mode } from '../../../match/modes/mode.js';
import { memberChallenge, triesAt } from '../../../match/modes/puzzle/challenge.js';
import { daily, streakAt } from '../../../match/modes/puzzle/daily.js';
import { ownLevel } from '../../../match/modes/puzzle/own-level.js';
import { wasPlayedOut } from '../../../match/outcomes.js';
import type { Challenge, Try } from '../../../match/ports.js';
import { type Catalogue, catalogueFor } from '../../../text/index.js';
import { ownerOf } from '../../caller.js';
import type { BotServices, Context } from '../../context.js';
import { button, row } from '../../messages/components.js';
import { type Message, message } from '../../messages/message.js';
import { nameOf, titleOf } from '../../messages/narration.js';
import type { PostRequest } from '../../outbox/posts.js';
import { announce, explain, findOrExplain, isAllowedHere, refuseIfSecret, say } from '../answers.js';
import type { Handlers, SlashCommand } from '../feature.js';
import { challengeTitle, readChallenge } from './challenge-view.js';
import { sendSolution } from './solver.js';

/** This channel, as the place for a post. */
export function here({ origin: { channel, language }, restrictions, responder }: Context): PostRequest {
  return { channel, language, restrictions, responder };
}

export async function afterPuzzle({ posts }: BotServices, match: Match): Promise<void> {
  if (match.kind === 'puzzle' && match.attempt && match.ending) await posts.show(match);
}

/** Starts somebody's next try, and posts the standings here if they have no message yet. */
export async function tryChallenge(context: Context, mode: Mode, variant?: string): Promise<void> {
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

const SQUARES: Readonly<Record<Grade, string>> = { kept: '🟩', wasted: '🟨', lost: '🟥' };

/** A row for each try, with a square for each move and nothing of where anybody was. */
function storyOf(context: Context, tries: readonly Try[]): Promise<string[]> {
  const { matches, jobs } = context.services;
  return Promise.all(
    tries.map(async ({ id, result, stars }) => {
      const { match } = await matches.find({ id });
      const grades = match ? await jobs.grade({ config: match.config, moves: movesOf(match) }, ownerOf(context)) : [];
      const end = result === 'won' ? '⭐'.repeat(stars) : result === 'lost' ? '💀' : '⬛';
      return `${grades.map((grade) => SQUARES[grade]).join('')} ${end}`.trim();
    }),
  );
}

function sharedResult(
  match: PuzzleMatch,
  tries: readonly Try[],
  story: readonly string[],
  streak: number,
  t: Catalogue,
): Message {
  const [best] = tries.filter(({ moves }) => moves !== null).sort((a, b) => Number(a.moves) - Number(b.moves));
  const name = nameOf(match.host, t);
  const words = best
    ? t.daily.sharedWin({ name, moves: Number(best.moves), par: Number(match.par) })
    : t.daily.sharedLoss({ name });
  return message([
    `**${titleOf(match, t)}**`,
    ...story,
    `${words} · 🔥 ${t.daily.streak({ days: streak })}`,
    `-# ${t.daily.invitation}`,
  ]);
}

/** An open challenge that the caller may close. If there is none, they are told why. */
async function findToClose(context: Context, detail: string): Promise<Challenge | undefined> {
  const { services, scope, person, moderator } = context;
  const challenge = await services.store.challenges.find(readChallenge(scope, detail));
  if (!challenge?.author) await explain(context, 'notFound');
  else if (challenge.closesAt <= services.clock.now()) await explain(context, 'already');
  else if (!moderator && challenge.author.id !== person.id) await explain(context, 'authorOrModerator');
  else return challenge;
  return undefined;
}

export const challengeHandlers = {
  async askClose(context, { detail }) {
    const { responder, t } = context;
    const confirm = button(
      { action: 'close', detail },
      { label: t.challenge.buttons.closeNow, style: ButtonStyle.Danger },
    );
    if (await findToClose(context, detail)) await responder.tell(message([t.challenge.askClose], [row(confirm)]));
  },

  async close(context, { detail }) {
    const { services, responder, t } = context;
    const challenge = await findToClose(context, detail);
    if (!challenge) return;
    await services.store.challenges.close(challenge, services.clock.now());
    services.scheduler.lookNow();
    await responder.update(message([t.challenge.closed]));
  },

  async challenge(context, { game, detail, message: pressed }) {
    const { services, scope, restrictions } = context;
    const key = readChallenge(scope, detail);
    const mode = [daily, memberChallenge].find(({ id }) => id === key.mode);
    if (!mode) return explain(context, 'notFound');
    if (restrictions.includes('membership')) await services.posts.show(key, { ...here(context), pressed });
    if (await isAllowedHere(context)) await tryChallenge(context, mode, key.variant);
    // The try whose button this was has no next one to offer any more.
    const { match } = game ? await services.matches.find(context.ref(game)) : {};
    if (match) await services.boards.show(match);
  },

  async answer(context, press) {
    const challenge = await context.services.store.challenges.find(readChallenge(context.scope, press.detail));
    if (!challenge) return explain(context, 'notFound');
    if (!(await refuseIfSecret(context, challenge)))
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
    const result = sharedResult(
      found,
      tries,
      await storyOf(context, tries),
      await streakAt(match, services.store),
      catalogueFor(origin.language),
    );
    const undo = (): Promise<unknown> => services.matches.change(match, markShared(person, false));
    const { hidden } = await responder.send(result, 'public').catch(async (error: unknown) => {
      await undo();
      throw error;
    });
    await (hidden ? undo().then(() => say(context, context.t.daily.notShared)) : services.boards.show(match));
  },
} satisfies Partial<Handlers>;
