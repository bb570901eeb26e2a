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
import { ARROWS, readPad } from '../views/pad.js';
import { type Notice, panelView } from '../views/panel.js';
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

function toggling(key: 'pings' | 'textOnly'): Handler {
  return async (visit, { game }) => {
    const { desk, scope, person } = visit;
    const preferences: Preferences = { ...visit.preferences, [key]: !visit.preferences[key] };
    let match = await findOrExplain(visit, game);
    if (!match) return;
    desk.settings.setPreferences(scope, person.id, preferences);
    // A solo board is the player's own, so it follows them.
    if (key === 'textOnly' && isSolo(match))
      match = (await desk.matches.change(match, showAsText(person, preferences.textOnly))).match ?? match;
    await visit.responder.update(await panelOf({ ...visit, preferences }, match));
  };
}

function hintNotice({ person, t }: Visit, match: Match): Notice | undefined {
  const [agent] = agentsOf(person, awaited(match));
  if (!match.game || agent === undefined) return undefined;
  const { direction, reason } = hintFor(match.game.world, agent);
  return {
    text: `💡 **${ARROWS[direction.name]} ${t.game.directions[direction.name]}**: ${t.panel.reasons[reason]}`,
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
  panelMove: inPanel(({ person }, press) => {
    const pressed = readPad(press);
    return pressed && move({ person, prompt: press.number, ...pressed });
  }),
  hint: inPanel(({ person }) => takeHint(person), hintNotice),
  leave: inPanel(
    ({ person }) => leave(person),
    ({ t }) => ({ text: t.panel.left }),
  ),
  return: inPanel(({ person }) => comeBack(person)),
  pings: toggling('pings'),
  text: toggling('textOnly'),
} satisfies Partial<Handlers>;
