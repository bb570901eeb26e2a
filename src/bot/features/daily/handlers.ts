import { streakOf } from '../../../match/modes/daily.js';
import { catalogueFor } from '../../../text/index.js';
import { message } from '../../messages/message.js';
import { titleOf } from '../../messages/narration.js';
import { announce, explain, findOrExplain, say } from '../answers.js';
import { shareLines } from '../board/ending-view.js';
import type { Handlers, SlashCommand } from '../feature.js';

export const daily: SlashCommand = {
  name: 'daily',
  audience: 'private',
  async run(context) {
    // Only its player sees this board, so it is in their language.
    const started = await context.services.starter.daily({ ...context.origin, language: context.t.language });
    await announce(context, started);
    if (!started.refused && !started.match.ranked && started.match.revision === 1)
      await say(context, context.t.daily.practice);
  },
};

export const dailyHandlers = {
  async share(context, { game }) {
    const match = await findOrExplain(context, game);
    if (!match?.game) return;
    if (match.host.id !== context.person.id) return explain(context, 'notPlaying');
    const t = catalogueFor(context.origin.language);
    await context.responder.post(
      message([
        `**${titleOf(match, t)}**`,
        ...shareLines(match, match.game.world, streakOf(context.services.scores, match), t),
        `-# ${t.daily.invitation}`,
      ]),
    );
  },
} satisfies Partial<Handlers>;
