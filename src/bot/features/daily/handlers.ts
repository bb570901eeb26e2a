import type { World } from '../../../game/world.js';
import type { Match } from '../../../match/match.js';
import { daily as dailyMode, streakOf } from '../../../match/modes/daily.js';
import { participationOf, turnsAlive } from '../../../match/score.js';
import { type Catalogue, catalogueFor } from '../../../text/index.js';
import { type Message, message } from '../../messages/message.js';
import { nameOf, titleOf } from '../../messages/narration.js';
import { announce, explain, findOrExplain, say } from '../answers.js';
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
    const match = await findOrExplain(context, game);
    if (!match?.game) return;
    if (match.host.id !== person.id || match.mode !== dailyMode.id) return explain(context, 'notPlaying');
    const streak = await streakOf(match, services.store);
    await responder.send(sharedResult(match, match.game.world, streak, catalogueFor(origin.language)), 'public');
  },
} satisfies Partial<Handlers>;
