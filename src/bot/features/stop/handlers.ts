import { ButtonStyle } from 'discord.js';
import { stop as stopMatch } from '../../../match/commands/controls.js';
import { isDuellist, isUnderWay } from '../../../match/duel.js';
import { mayRun } from '../../../match/hosting.js';
import type { Match, Person } from '../../../match/match.js';
import { modeOf } from '../../../match/modes/index.js';
import { peopleIn, takesPart } from '../../../match/phase.js';
import type { Context } from '../../context.js';
import { button, menu, row } from '../../messages/components.js';
import { type Message, message, plain } from '../../messages/message.js';
import { titleOf } from '../../messages/narration.js';
import { gameChoice, playersOf } from '../../messages/outcome.js';
import { answerThenShow, explain, findOrExplain, say } from '../answers.js';
import type { Handlers, SlashCommand } from '../feature.js';
import { GAME_OPTION, openGames } from '../open-games.js';
import { giveUpLabel } from '../panel/view.js';

type Answer = (view: Message) => Promise<unknown>;

/** On a button whose question said that stopping is resigning. */
const WARNED = 'resign';

function wouldResign(match: Match, person: Person): boolean {
  return !match.ending && isDuellist(match, person) && isUnderWay(match);
}

/** What stopping a match would cost somebody. */
function costOf(match: Match, { person, t }: Context): string | undefined {
  if (wouldResign(match, person)) return t.manage.stopResigns;
  if (isDuellist(match, person)) return t.manage.stopAborts;
  return takesPart(match, person) ? modeOf(match).costOfStopping(match, t) : undefined;
}

function question(match: Match, context: Context, keepPlaying: 'panel' | 'cancel'): Message {
  const { t, person } = context;
  const game = match.id;

  return message(
    [t.manage.confirmStop(plain(titleOf(match, t)), plain(playersOf(match, t))), costOf(match, context)],
    [
      row(
        button(
          { action: 'stop', game, detail: wouldResign(match, person) ? WARNED : '' },
          { label: isDuellist(match, person) ? giveUpLabel(match, t) : t.buttons.stop, style: ButtonStyle.Danger },
        ),
        button({ action: keepPlaying, game }, { label: t.buttons.keepPlaying }),
      ),
    ],
  );
}

async function stopGame(context: Context, id: string, answer: Answer): Promise<void> {
  const { services, person, moderator, t } = context;
  const { match, refused } = await services.matches.change(context.ref(id), stopMatch(person, moderator));
  if (refused) return explain(context, refused);
  await answerThenShow(context, match, answer(message([t.manage.stopped(plain(titleOf(match, t)))])));
}

/** Stops a game that somebody has named, unless that has a cost of which they should hear first. */
async function stopNamed(context: Context, id: string, answer: Answer): Promise<unknown> {
  const match = await findOrExplain(context, id);
  if (!match) return;
  const askFirst = !match.ending && mayStop(match, context) && costOf(match, context) !== undefined;
  return askFirst ? answer(question(match, context, 'cancel')) : stopGame(context, id, answer);
}

function mayStop(match: Match, { moderator, person }: Context): boolean {
  return mayRun(match, person, moderator);
}

export const stop: SlashCommand = {
  name: 'stop',
  audience: 'private',
  anywhere: true,
  options: [GAME_OPTION],
  async run(context, given) {
    const { services, responder, t, person, origin } = context;
    const tell: Answer = (view) => responder.tell(view);
    const named = given.getString('game');
    if (named !== null) return stopNamed(context, named, tell);
    const open = await openGames(services, context);
    const stoppable = open.filter((match) => mayStop(match, context));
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
    context.services.followers.unfollow(game, context.person.id);
    if (match) await context.responder.update(question(match, context, 'panel'));
  },
  cancel: ({ responder, t }) => responder.update(message([t.manage.notStopped])),
  async stop(context, { game, detail, values: [chosen] }) {
    const update: Answer = (view) => context.responder.update(view);
    // The game may have come to count since the question was asked.
    const { match } = await context.services.matches.find(context.ref(game));
    const unwarned = match && detail !== WARNED && wouldResign(match, context.person);
    return chosen || unwarned ? stopNamed(context, chosen ?? game, update) : stopGame(context, game, update);
  },
} satisfies Partial<Handlers>;
