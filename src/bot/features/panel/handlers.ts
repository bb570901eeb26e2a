import { setTimeout as sleep } from 'node:timers/promises';
import { hintFor } from '../../../game/ai/hint.js';
import type { Command } from '../../../match/commands/command.js';
import { showAsText } from '../../../match/commands/controls.js';
import { comeBack, leave, move, takeHint } from '../../../match/commands/moves.js';
import type { Match } from '../../../match/match.js';
import { agentsOf, awaited, isSolo } from '../../../match/phase.js';
import { type Context, getsPictures } from '../../context.js';
import type { Message } from '../../messages/message.js';
import { directionText, readPad } from '../../messages/pad.js';
import type { Preferences } from '../../ports.js';
import { explain, findOrExplain } from '../answers.js';
import { STALE } from '../board/press.js';
import type { Handler, Handlers, Press } from '../feature.js';
import { inTextMode, type Notice, panelView } from './view.js';

/** How long a panel waits for odds that are not known yet. Refresh shows them later. */
const ODDS_WAIT = 800;

export async function panelOf(context: Context, match: Match, notice?: Notice): Promise<Message> {
  const finding = context.services.forecaster.find(match.config, context.scope, context.person.id);
  const odds = await Promise.race([finding, sleep(ODDS_WAIT, undefined, { ref: false })]);
  const preferences = { ...context.preferences, textOnly: !getsPictures(context) };
  return panelView(match, { ...context, preferences }, odds, notice);
}

function padCommand({ person }: Context, press: Press): Command | undefined {
  const pressed = readPad(press);
  return pressed && move({ person, prompt: press.number, ...pressed });
}

/** A press in the panel: change the match and redraw the panel. The board follows by itself. */
function inPanel(
  commandFor: (context: Context, press: Press) => Command | undefined,
  noticeFor?: (context: Context, match: Match) => Notice | undefined,
): Handler {
  return async (context, press) => {
    const { match, refused } = await context.services.boards.change(
      context.ref(press.game),
      commandFor(context, press) ?? STALE,
    );
    if (!match) return explain(context, refused ?? 'notFound');
    await context.responder.update(
      await panelOf(
        context,
        match,
        refused ? { text: `⚠️ ${context.t.refusals[refused]}` } : noticeFor?.(context, match),
      ),
    );
  };
}

/** A press in the panel that changes the person's preferences. */
function preferring(change: (context: Context, match: Match) => Promise<Partial<Preferences>>): Handler {
  return async (context, { game }) => {
    const { services, scope, person } = context;
    const match = await findOrExplain(context, game);
    if (!match) return;
    const preferences = { ...context.preferences, ...(await change(context, match)) };
    await services.store.settings.setPreferences(scope, person.id, preferences);
    await context.responder.update(
      await panelOf({ ...context, preferences }, (await services.matches.find(match)).match ?? match),
    );
  };
}

/** A solo board follows its player. On a shared one, the host can bring the picture back. */
async function switchText(context: Context, match: Match): Promise<Partial<Preferences>> {
  const textOnly = !inTextMode(match, context);
  if (isSolo(match) || (!textOnly && context.person.id === match.host.id))
    await context.services.boards.change(match, showAsText(context.person, textOnly));
  return { textOnly };
}

function hintNotice({ person, t }: Context, match: Match): Notice | undefined {
  const [agent] = agentsOf(person, awaited(match));
  if (!match.game || agent === undefined) return undefined;
  const { direction, reason } = hintFor(match.game.world, agent);
  return {
    text: `💡 **${directionText(direction, t)}**: ${t.panel.reasons[reason]}`,
    advised: direction,
  };
}

export const panelHandlers = {
  async more(context, { game }) {
    const match = await findOrExplain(context, game);
    if (match) await context.responder.tell(await panelOf(context, match));
  },
  async panel(context, { game }) {
    const match = await findOrExplain(context, game);
    if (match) await context.responder.update(await panelOf(context, match));
  },
  panelMove: inPanel(padCommand),
  hint: inPanel(({ person }) => takeHint(person), hintNotice),
  leave: inPanel(
    ({ person }) => leave(person),
    ({ t }) => ({ text: t.panel.left }),
  ),
  return: inPanel(({ person }) => comeBack(person)),
  pings: preferring(async ({ preferences }) => ({ pings: !preferences.pings })),
  text: preferring(switchText),
} satisfies Partial<Handlers>;
