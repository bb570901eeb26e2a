import { ButtonStyle } from 'discord.js';
import { crowd } from '../../../match/modes/crowd/crowd.js';
import { daily } from '../../../match/modes/puzzle/daily.js';
import { escapePuzzle } from '../../../match/modes/puzzle/escape.js';
import { party } from '../../../match/modes/table/tables.js';
import type { Catalogue } from '../../../text/index.js';
import { catalogueFor } from '../../../text/index.js';
import type { Button } from '../../messages/components.js';
import { button, row } from '../../messages/components.js';
import type { Message } from '../../messages/message.js';
import { message } from '../../messages/message.js';
import { announce, isAllowedHere, say } from '../answers.js';
import { showLevelForm } from '../create/handlers.js';
import type { Handlers, SlashCommand } from '../feature.js';
import { pick } from '../feature.js';
import { campaignView } from '../puzzle/campaign.js';
import { tryChallenge } from '../puzzle/challenge-handlers.js';

const GAMES = { escape: escapePuzzle, party, crowd };

/** With `postable`, it offers to post itself. */
function welcome(t: Catalogue, postable: boolean): Message {
  const { buttons } = t.help;
  const offer = (action: 'welcome' | 'aside', detail: keyof typeof buttons, style?: Button['style']): Button =>
    button({ action, detail }, { label: buttons[detail], style });
  const { Primary } = ButtonStyle;
  return message(
    [`### ${t.game.name}`, t.help.welcome],
    [
      row(offer('welcome', 'escape', Primary), offer('aside', 'daily', Primary), offer('aside', 'campaign', Primary)),
      row(offer('welcome', 'party', Primary), offer('welcome', 'crowd', Primary), offer('aside', 'create', Primary)),
      row(offer('aside', 'keys'), postable && offer('welcome', 'post')),
    ],
  );
}

export const help: SlashCommand = {
  name: 'help',
  audience: 'private',
  anywhere: true,
  run: ({ responder, t, moderator }) => responder.tell(welcome(t, moderator)),
};

export const helpHandlers = {
  /** The buttons that are answered in public. */
  async welcome(context, { detail }) {
    const { services, responder, origin, moderator, repeated } = context;
    if (repeated || !(await isAllowedHere(context))) return;
    const game = pick(['escape', 'party', 'crowd'], detail);
    if (game) return announce(context, await services.starter.start(origin, GAMES[game], {}));
    if (!moderator) return say(context, context.t.settings.moderatorsOnly);
    const { hidden } = await responder.send(welcome(catalogueFor(origin.language), false), 'public');
    if (hidden) await say(context, context.t.daily.notShared);
  },

  async aside(context, { detail }) {
    if (detail === 'keys') return say(context, context.t.help.keys);
    if (detail === 'create') return showLevelForm(context);
    if (!(await isAllowedHere(context))) return;
    return detail === 'daily' ? tryChallenge(context, daily) : context.responder.tell(await campaignView(context));
  },
} satisfies Partial<Handlers>;
