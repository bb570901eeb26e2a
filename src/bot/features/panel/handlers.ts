import { setTimeout as sleep } from 'node:timers/promises';
import { hintFor } from '../../../game/ai/hint.js';
import type { Command } from '../../../match/commands/command.js';
import { showAsText } from '../../../match/commands/controls.js';
import { comeBack, leave, move, takeHint } from '../../../match/commands/people.js';
import type { Match, Person } from '../../../match/match.js';
import { agentsOf, awaited, isBetweenPeople } from '../../../match/phase.js';
import { adviceFor } from '../../../match/puzzle.js';
import type { Context } from '../../context.js';
import { directionText, readPad } from '../../messages/pad.js';
import type { Preferences } from '../../ports.js';
import { answerThenShow, explain, findOrExplain, findViewable } from '../answers.js';
import { STALE } from '../board/press.js';
import { boardNeedsPress } from '../crowd/board-token.js';
import { showCloseUp } from '../crowd/close-up.js';
import type { Handler, Handlers, Press } from '../feature.js';
import { hintCommand } from '../puzzle/handlers.js';
import { adviceLine, advisedDirection } from '../puzzle/view.js';
import { inTextMode, type Notice, panelView } from './view.js';

/** How long a panel waits for odds that are not known yet. Refresh shows them later. */
const ODDS_WAIT = 800;

/** Sends somebody their panel, which then follows the game by itself. */
export async function showPanel(
  context: Context,
  match: Match,
  how: 'tell' | 'update',
  notice?: Notice,
): Promise<void> {
  if (match.crowd) return showCloseUp(context, match, how, notice?.text);
  const { services, responder, scope, person } = context;
  const { forecaster, followers, store } = services;
  // Odds would take the room that a phone needs for the answer, and a puzzle has none.
  const finding = notice || match.puzzle ? undefined : forecaster.find(match.config, scope, person.id);
  const odds = await Promise.race([finding, sleep(ODDS_WAIT, undefined, { ref: false })]);
  const { delivery } = (await store.deliveries.get(match.id)) ?? {};
  const known = delivery?.restrictions.filter((name) => name === 'uploads') ?? [];
  const viewer = { ...context, restrictions: [...context.restrictions, ...known] };
  followers.unfollow(match.id, person.id);
  const sent = await responder[how](panelView(match, viewer, odds, notice));
  followers.follow(match, person.id, sent?.token, (later) => panelView(later, viewer, undefined));
}

/** A crowd's board keeps its own pace, unless it can't go on without this press. */
async function answerAndFollow(context: Context, match: Match, answering: Promise<void>): Promise<void> {
  if (!match.crowd) return answerThenShow(context, match, answering);
  await answering;
  if (await boardNeedsPress(context, match)) await answerThenShow(context, match, answering);
  else await context.services.boards.show(match);
}

/** A press in the panel: changes the match, redraws the panel, and has the board follow. */
function inPanel(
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
    await answerAndFollow(context, match, showPanel(context, match, 'update', notice));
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
    await answerAndFollow(context, match, showPanel({ ...context, preferences }, match, 'update'));
  };
}

/** A board that nobody else plays on follows its host. On a shared one, the host can bring the picture back. */
function switchText(context: Context, match: Match): [Partial<Preferences>, Command?] {
  const { person } = context;
  const textOnly = !inTextMode(match, context);
  const theirs = (!isBetweenPeople(match) && !match.crowd) || (!textOnly && person.id === match.host.id);
  return theirs ? [{ textOnly }, showAsText(person, textOnly)] : [{ textOnly }];
}

function hintNotice({ person, t }: Context, match: Match): Notice | undefined {
  const advice = adviceFor(match);
  if (advice) return { text: adviceLine(advice, t), advised: advisedDirection(match) };
  const [agent] = agentsOf(person, awaited(match));
  if (!match.game || agent === undefined) return undefined;
  const { direction, reason } = hintFor(match.game.world, agent);
  return { text: `💡 **${directionText(direction, t)}**: ${t.panel.reasons[reason]}`, advised: direction };
}

function opening(how: 'tell' | 'update'): Handler {
  return async (context, { game }) => {
    const match = await findViewable(context, game);
    if (match) await answerAndFollow(context, match, showPanel(context, match, how));
  };
}

const noNotice = (): undefined => undefined;

export const panelHandlers = {
  more: opening('tell'),
  panel: opening('update'),
  panelMove: inPanel((person, press) => {
    const pressed = readPad(press);
    return pressed && move({ person, prompt: press.number, ...pressed });
  }, noNotice),
  async hint(context, press) {
    const match = await findOrExplain(context, press.game);
    const command = match && (match.puzzle ? await hintCommand(context, match) : takeHint(context.person));
    if (command) await inPanel(() => command, hintNotice)(context, press);
  },
  leave: inPanel(leave, ({ t }, { game, ending }) => ({
    text: ending ? undefined : game ? t.panel.left : t.crowd.leftLobby,
  })),
  return: inPanel(comeBack, noNotice),
  pings: preferring(({ preferences }) => [{ pings: !preferences.pings }]),
  text: preferring(switchText),
} satisfies Partial<Handlers>;
