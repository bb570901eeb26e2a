import type { Command } from '../../../match/command.js';
import { comeBack, leave, move, showAsText } from '../../../match/commands.js';
import type { Person } from '../../../match/core.js';
import type { Match } from '../../../match/match.js';
import { loopTurn } from '../../../match/runtime/loop-queue.js';
import { type Context, viewerNow } from '../../context.js';
import { isInvalidBody } from '../../discord/error-codes.js';
import type { Reply } from '../../discord/responder.js';
import type { Draft } from '../../messages/message.js';
import { readPad } from '../../messages/pad.js';
import type { Preferences } from '../../ports.js';
import { answerThenShow, explain, findOrExplain, findViewable } from '../answers.js';
import { STALE } from '../board/press.js';
import type { Notice } from '../board/section.js';
import type { Handler, Handlers, Press } from '../feature.js';
import { viewsOf } from '../views.js';
import { inTextMode } from './view.js';

/** Sends somebody their panel, which then follows the game by itself. With `keep`, its picture stays as it is. */
export async function showPanel(
  context: Context,
  match: Match,
  how: 'tell' | 'update',
  notice?: Notice,
  keep?: readonly string[],
): Promise<void> {
  const { services, responder, person } = context;
  const view = (version: Match, told?: Notice): Draft =>
    viewsOf(version).panel(version, viewerNow(context), { text: undefined, pad: notice?.pad, ...told });
  const whole = async (): Promise<Pick<Reply, 'token'> | undefined> => {
    await loopTurn('large');
    return responder[how](() => view(match, notice));
  };
  // Another edit may have replaced the picture since the press.
  const words = (): ReturnType<typeof whole> =>
    responder[how]({ ...view(match, { text: notice?.text, pictured: true }), keep }).catch((error: unknown) =>
      isInvalidBody(error) ? whole() : Promise.reject(error),
    );
  return services.closeUps.follow(match, person.id, keep?.length ? words : whole, view, how === 'tell');
}

/** A press in the panel: changes the match, redraws the panel, and has the board follow. */
export function inPanel(
  commandFor: (person: Person, press: Press) => Command | undefined,
  noticeFor: (context: Context, match: Match) => Notice | undefined,
): Handler {
  return async (context, press) => {
    const { services, person, repeated, t } = context;
    const { match, refused } = await services.matches.change(
      context.ref(press.game),
      commandFor(person, press) ?? STALE,
    );
    if (!match) return explain(context, refused ?? 'notFound');
    const refusal = refused && !repeated ? `⚠️ ${t.refusals[refused]}` : undefined;
    const notice = (refused ? undefined : noticeFor(context, match)) ?? { text: refusal };
    await answerThenShow(context, match, showPanel(context, match, 'update', notice));
  };
}

/** A press in the panel that changes the person's preferences, and perhaps the match with them. */
function preferring(change: (context: Context, match: Match) => [Partial<Preferences>, Command?]): Handler {
  return async (context, { game }) => {
    const { services, scope, person } = context;
    const found = await findOrExplain(context, game);
    if (!found) return;
    const [changes, command] = change(context, found);
    const preferences = { ...context.preferences, ...changes };
    await services.store.settings.setPreferences(scope, person.id, preferences);
    const match = (command && (await services.matches.change(found, command)).match) ?? found;
    await answerThenShow(context, match, showPanel({ ...context, preferences }, match, 'update'));
  };
}

/** A board that nobody else plays on follows its host. On a shared one, the host can bring the picture back. */
function switchText(context: Context, match: Match): [Partial<Preferences>, Command?] {
  const { person } = context;
  const textOnly = !inTextMode(match, context);
  const theirs = viewsOf(match).isPersonal(match) || (!textOnly && person.id === match.host.id);
  return theirs ? [{ textOnly }, showAsText(person, textOnly)] : [{ textOnly }];
}

function opening(how: 'tell' | 'update'): Handler {
  return async (context, { game, message, hidden }) => {
    const match = await findViewable(context, game);
    if (!match) return;
    const pad = !hidden && message !== context.services.boards.deliveryOf(match).board?.message;
    await answerThenShow(context, match, showPanel(context, match, how, { text: undefined, pad }));
  };
}

const noNotice = (): undefined => undefined;

export const panelHandlers = {
  more: opening('tell'),
  whole: opening('tell'),
  panel: opening('update'),
  panelMove: inPanel(
    (person, press) => {
      const pressed = readPad(press);
      return pressed && move({ person, prompt: press.number, ...pressed });
    },
    () => ({ text: undefined, pad: true }),
  ),
  leave: inPanel(leave, ({ t }, { game, ending }) => ({
    text: ending ? undefined : game ? t.panel.left : t.crowd.leftLobby,
  })),
  return: inPanel(comeBack, noNotice),
  pings: preferring(({ preferences }) => [{ pings: !preferences.pings }]),
  text: preferring(switchText),
} satisfies Partial<Handlers>;
