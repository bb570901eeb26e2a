import { streakOf } from '../../match/daily.js';
import { catalogueFor } from '../../text/index.js';
import { announce, explain, findOrExplain, say } from '../answers.js';
import type { Command, Handlers } from '../feature.js';
import { shareLines } from '../views/ending.js';
import { titleOf } from '../views/narration.js';
import { view } from '../views/view.js';

export const daily: Command = {
  name: 'daily',
  audience: 'private',
  async run(visit) {
    // Only its player sees this board, so it is in their language.
    const started = await visit.desk.starter.daily({ ...visit.origin, language: visit.t.language });
    await announce(visit, started);
    if (!started.refused && !started.match.ranked && started.match.revision === 1)
      await say(visit, visit.t.daily.practice);
  },
};

export const dailyHandlers = {
  async share(visit, { game }) {
    const match = await findOrExplain(visit, game);
    if (!match?.game) return;
    if (match.host.id !== visit.person.id) return explain(visit, 'notPlaying');
    const t = catalogueFor(visit.origin.language);
    await visit.responder.post(
      view([
        `**${titleOf(match, t)}**`,
        ...shareLines(match, match.game.world, streakOf(visit.desk.scores, match), t),
        `-# ${t.daily.invitation}`,
      ]),
    );
  },
} satisfies Partial<Handlers>;
