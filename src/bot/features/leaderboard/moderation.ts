// Moderators take members off the server's tables, and put them back. Discord's own menu of members has no banned ones.
import type { Context } from '../../context.js';
import { button, MOST_CHOICES, menu, row } from '../../messages/components.js';
import { isolated, message } from '../../messages/message.js';
import type { Handler, Handlers, Press } from '../feature.js';
import { forModerators } from '../settings/handlers.js';
import { pageOf } from './page.js';

/** `detail` is the table that the moderator came from, and how many of those who are off it to pass over. */
async function showPage(context: Context, { number, detail }: Press): Promise<unknown> {
  const { services, responder, scope, t } = context;
  const [table = '', skipped] = detail.split(',');
  const page = await pageOf(context, table, number);
  const standings = page
    ? await services.store.scores.standings(scope, page.board.ranking(page.period), MOST_CHOICES)
    : [];
  const unlisted = await services.store.scores.unlisted(scope);
  const first = Number(skipped) < unlisted.length ? Number(skipped) : 0;
  const target = { number, detail: table };
  const words = t.leaderboard.moderation;
  return responder.update(
    message(
      [`### ${t.buttons.moderate}`, words.help, words.count({ people: unlisted.length })],
      [
        menu(
          { action: 'unlist', ...target },
          words.takeOff,
          standings.map(({ rank, name, user }) => ({ label: `${rank}. ${isolated(name)}`, value: user })),
        ),
        menu(
          { action: 'relist', ...target },
          words.putBack,
          unlisted.slice(first).map(({ id, name }) => ({ label: isolated(name) || id, value: id })),
        ),
        row(
          button({ action: 'ranking', ...target }, { label: t.buttons.goBack }),
          unlisted.length > MOST_CHOICES &&
            button(
              { action: 'moderate', number, detail: `${table},${first + MOST_CHOICES}` },
              { label: t.buttons.more },
            ),
        ),
      ],
    ),
  );
}

function listing(unlisted: boolean): Handler {
  return forModerators(async (context, press) => {
    const { services, scope } = context;
    for (const user of press.values) await services.store.scores.setUnlisted(scope, user, unlisted);
    services.scheduler.lookNow();
    return showPage(context, press);
  });
}

export const moderationHandlers = {
  moderate: forModerators(showPage),
  unlist: listing(true),
  relist: listing(false),
} satisfies Partial<Handlers>;
