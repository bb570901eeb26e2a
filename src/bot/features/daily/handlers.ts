import type { World } from '../../../game/world.js';
import { markShared } from '../../../match/commands/controls.js';
import type { Match } from '../../../match/match.js';
import { daily as dailyMode, streakOf } from '../../../match/modes/daily.js';
import { wasPlayedOut } from '../../../match/result.js';
import { participationOf, turnsAlive } from '../../../match/score.js';
import { type Catalogue, catalogueFor } from '../../../text/index.js';
import { type Message, message } from '../../messages/message.js';
import { nameOf, titleOf } from '../../messages/narration.js';
import { announce, explain, findOrExplain, isAllowedHere, say } from '../answers.js';
import type { Handlers, SlashCommand } from '../feature.js';

export const daily: SlashCommand = {
  name: 'daily',
  audience: 'private',
  async run(context) {
    // Only its player sees this board, so it is in their language.
    const started = await context.services.starter.start(
      { ...context.origin, language: context.t.language },
      dailyMode,
    );
    await announce(context, started);
    if (!started.refused && !started.match.ranked && started.match.revision === 1)
      await say(context, context.t.daily.practice);
  },
};

/** A result for the channel: how it went, and nothing of where anybody was. */
function sharedResult(match: Match, world: World, streak: number, t: Catalogue): Message {
  const { result, score } = participationOf(match, match.host);
  const alive = Math.max(0, ...match.seats.flatMap(({ agents }) => agents.map((id) => turnsAlive(world, id))));
  const green = Math.floor((10 * alive) / Math.max(1, world.maxturns));
  return message([
    `**${titleOf(match, t)}**`,
    `${'🟩'.repeat(green)}${'⬛'.repeat(10 - green)} ${result === 'won' ? '🏆' : '☣️'}`,
    `${t.daily.shared(nameOf(match.host, t), alive, world.maxturns, score)} · 🔥 ${t.daily.streak(streak)}`,
    `-# ${t.daily.invitation}`,
  ]);
}

export const dailyHandlers = {
  async share(context, { game }) {
    const { services, responder, origin, person } = context;
    const found = await findOrExplain(context, game);
    if (!found || !(await isAllowedHere(context))) return;
    const world = found.game?.world;
    if (!world || !wasPlayedOut(found) || found.mode !== dailyMode.id) return explain(context, 'stale');
    const { match, refused } = await services.matches.change(found, markShared(person, true));
    if (refused) return explain(context, refused);
    const result = sharedResult(match, world, await streakOf(match, services.store), catalogueFor(origin.language));
    const undo = (): Promise<unknown> => services.matches.change(match, markShared(person, false));
    const { hidden } = await responder.send(result, 'public').catch(async (error: unknown) => {
      await undo();
      throw error;
    });
    await (hidden ? undo().then(() => say(context, context.t.daily.notShared)) : services.boards.show(match));
  },
} satisfies Partial<Handlers>;
