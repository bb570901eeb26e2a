import { ButtonStyle } from 'discord.js';
import { stop as stopMatch } from '../../../match/commands.js';
import type { Person } from '../../../match/core.js';
import { mayStop } from '../../../match/kinds/index.js';
import { isDuellist, isUnderWay } from '../../../match/kinds/table/duel.js';
import type { Match } from '../../../match/match.js';
import { peopleIn, takesPart } from '../../../match/seats.js';
import type { Context } from '../../context.js';
import { button, menu, row } from '../../messages/components.js';
import { type Message, message, plain } from '../../messages/message.js';
import { titleOf } from '../../messages/narration.js';
import { playersOf } from '../../messages/outcome.js';
import { answerThenShow, explain, findOrExplain, say } from '../answers.js';
import type { Handlers, SlashCommand } from '../feature.js';
import { GAME_OPTION, openGames } from '../open-games.js';
import { gameChoice } from '../summaries.js';
import { giveUpLabel } from '../table/view.js';
import { viewsOf } from '../views.js';

type Respond = (view: Message) => Promise<unknown>;

/** On a button whose question said that stopping is resigning. */
const WARNED = 'resign';

function wouldResign(match: Match, person: Person): boolean {
  return !match.ending && isDuellist(match, person) && isUnderWay(match);
}

/** What stopping a match would cost somebody. */
function costOf(match: Match, { person, t }: Context): string | undefined {
  return takesPart(match, person) ? viewsOf(match).costOfStopping(match, person, t) : undefined;
}

function question(match: Match, context: Context, keepPlaying: 'panel' | 'cancel'): Message {
  const { t, person } = context;
  const game = match.id;

  return message(
    [
      t.manage.confirmStop({ game: plain(titleOf(match, t)), players: plain(playersOf(match, t)) }),
      costOf(match, context),
    ],
    [
      row(
        button(
          { action: 'stop', game, detail: wouldResign(match, person) ? WARNED : '' },
          { label: giveUpLabel(match, person, t) ?? t.buttons.stop, style: ButtonStyle.Danger },
        ),
        button({ action: keepPlaying, game }, { label: t.buttons.keepPlaying }),
      ),
    ],
  );
}

async function stopGame(context: Context, id: string, answer: Respond): Promise<void> {
  const { services, person, moderator, t } = context;
  const { match, refused } = await services.matches.change(context.ref(id), stopMatch(person, moderator));
  if (refused) return explain(context, refused);
  await answerThenShow(context, match, answer(message([t.manage.stopped({ game: plain(titleOf(match, t)) })])));
}

/** Stops a game that somebody has named, unless that has a cost of which they should hear first. */
async function stopNamed(context: Context, id: string, answer: Respond): Promise<unknown> {
  const match = await findOrExplain(context, id);
  if (!match) return;
  const askFirst =
    !match.ending && mayStop(match, context.person, context.moderator) && costOf(match, context) !== undefined;
  return askFirst ? answer(question(match, context, 'cancel')) : stopGame(context, id, answer);
}

export const stop: SlashCommand = {
  name: 'stop',
  audience: 'private',
  anywhere: true,
  options: [GAME_OPTION],
  async run(context, given) {
    const { services, responder, t, person, origin } = context;
    const tell: Respond = (view) => responder.tell(view);
    const named = given.getString('game');
    if (named !== null) return stopNamed(context, named, tell);
    const open = await openGames(services, context);
    const stoppable = open.filter((match) => mayStop(match, context.person, context.moderator));
    if (stoppable.length === 0)
      return say(
        context,
        open.length === 0
          ? t.manage.noGame
          : t.refusals[open.some(({ host }) => host.id === person.id) ? 'moderatorsOnly' : 'hostOrModerator'],
      );
    const here = stoppable.filter(({ channel }) => channel === origin.channel);
    const [only] = here.length === 1 ? here : [];
    if (!only) {
      const choices = stoppable.map((match) => gameChoice(match, person, t));
      return tell(message([t.manage.whichToStop], [menu({ action: 'stop' }, t.history.choose, choices)]));
    }
    // Only a game of one's own, which could be mistaken for no other, stops with no question.
    const theirsAlone = only.host.id === person.id && peopleIn(only).every(({ id }) => id === person.id);
    const others = open.some((match) => match !== only && match.channel === origin.channel && takesPart(match, person));
    return theirsAlone && !others ? stopNamed(context, only.id, tell) : tell(question(only, context, 'cancel'));
  },
};

export const stopHandlers = {
  async askStop(context, { game }) {
    const match = await findOrExplain(context, game);
    context.services.closeUps.unfollow(game, context.person.id);
    if (match) await context.responder.update(question(match, context, 'panel'));
  },
  cancel: ({ responder, t }) => responder.update(message([t.manage.notStopped])),
  async stop(context, { game, detail, values: [chosen] }) {
    const update: Respond = (view) => context.responder.update(view);
    // The game may have come to count since the question was asked.
    const { match } = await context.services.matches.find(context.ref(game));
    const unwarned = match && detail !== WARNED && wouldResign(match, context.person);
    return chosen || unwarned ? stopNamed(context, chosen ?? game, update) : stopGame(context, game, update);
  },
} satisfies Partial<Handlers>;
