import { setTimeout as sleep } from 'node:timers/promises';
import { hintFor } from '../../game/ai/hint.js';
import { showAsText } from '../../match/controls.js';
import type { Match } from '../../match/match.js';
import { comeBack, leave, move, takeHint } from '../../match/moves.js';
import { agentsOf, awaited, isSolo } from '../../match/phase.js';
import type { Step } from '../../match/step.js';
import { explain, findOrExplain } from '../answers.js';
import type { Handler, Handlers, Press } from '../feature.js';
import type { Preferences } from '../store.js';
import { directionText, readPad } from '../views/pad.js';
import { inTextMode, type Notice, panelView } from '../views/panel.js';
import type { View } from '../views/view.js';
import { getsPictures, type Visit } from '../visit.js';

/** How long a panel waits for odds that are not known yet. Refresh shows them later. */
const ODDS_WAIT = 800;

export async function panelOf(visit: Visit, match: Match, notice?: Notice): Promise<View> {
  const finding = visit.desk.forecaster.find(match.config, visit.scope, visit.person.id);
  const odds = await Promise.race([finding, sleep(ODDS_WAIT, undefined, { ref: false })]);
  const preferences = { ...visit.preferences, textOnly: !getsPictures(visit) };
  return panelView(match, { ...visit, preferences }, odds, notice);
}

/** The move that a press on either pad asks for. */
export function padStep({ person }: Visit, press: Press): Step | undefined {
  const pressed = readPad(press);
  return pressed && move({ person, prompt: press.number, ...pressed });
}

/** A press in the panel: change the match and redraw the panel. The board follows by itself. */
function inPanel(
  stepFor: (visit: Visit, press: Press) => Step | undefined,
  noticeFor?: (visit: Visit, match: Match) => Notice | undefined,
): Handler {
  return async (visit, press) => {
    const { match, refused } = await visit.desk.matches.change(
      visit.ref(press.game),
      stepFor(visit, press) ?? (() => 'stale'),
    );
    if (!match) return explain(visit, refused ?? 'notFound');
    await visit.responder.update(
      await panelOf(visit, match, refused ? { text: `⚠️ ${visit.t.refusals[refused]}` } : noticeFor?.(visit, match)),
    );
  };
}

/** A press in the panel that changes the person's preferences. */
function preferring(change: (visit: Visit, match: Match) => Promise<Partial<Preferences>>): Handler {
  return async (visit, { game }) => {
    const { desk, scope, person } = visit;
    const match = await findOrExplain(visit, game);
    if (!match) return;
    const preferences = { ...visit.preferences, ...(await change(visit, match)) };
    desk.settings.setPreferences(scope, person.id, preferences);
    await visit.responder.update(await panelOf({ ...visit, preferences }, desk.matches.find(match).match ?? match));
  };
}

/** A solo board follows its player. On a shared one, the host can bring the picture back. */
async function switchText(visit: Visit, match: Match): Promise<Partial<Preferences>> {
  const textOnly = !inTextMode(match, visit);
  if (isSolo(match) || (!textOnly && visit.person.id === match.host.id))
    await visit.desk.matches.change(match, showAsText(visit.person, textOnly));
  return { textOnly };
}

function hintNotice({ person, t }: Visit, match: Match): Notice | undefined {
  const [agent] = agentsOf(person, awaited(match));
  if (!match.game || agent === undefined) return undefined;
  const { direction, reason } = hintFor(match.game.world, agent);
  return {
    text: `💡 **${directionText(direction, t)}**: ${t.panel.reasons[reason]}`,
    advised: direction,
  };
}

export const panelHandlers = {
  async more(visit, { game }) {
    const match = await findOrExplain(visit, game);
    if (match) await visit.responder.tell(await panelOf(visit, match));
  },
  async panel(visit, { game }) {
    const match = await findOrExplain(visit, game);
    if (match) await visit.responder.update(await panelOf(visit, match));
  },
  panelMove: inPanel(padStep),
  hint: inPanel(({ person }) => takeHint(person), hintNotice),
  leave: inPanel(
    ({ person }) => leave(person),
    ({ t }) => ({ text: t.panel.left }),
  ),
  return: inPanel(({ person }) => comeBack(person)),
  pings: preferring(async ({ preferences }) => ({ pings: !preferences.pings })),
  text: preferring(switchText),
} satisfies Partial<Handlers>;
