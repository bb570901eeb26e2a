import { ButtonStyle, ApplicationCommandOptionType as Type } from 'discord.js';
import { stop as stopMatch, takesPart } from '../../../match/commands/controls.js';
import type { Match } from '../../../match/match.js';
import { agentsOf, awaited, isPrivate } from '../../../match/phase.js';
import type { Caller, Context } from '../../context.js';
import { button, type Message, menu, message, plain, row } from '../../messages/message.js';
import { titleOf } from '../../messages/narration.js';
import type { Services } from '../../services.js';
import { explain, findOrExplain, isAllowedHere, repost, say } from '../answers.js';
import type { CommandOption, Handlers, SlashCommand } from '../feature.js';
import { gameChoice } from '../history/view.js';

export const GAME_OPTION: CommandOption = { name: 'game', type: Type.String, autocomplete: true };
const MOST_CANDIDATES = 25;

/** The open games that someone most likely means: this channel's, then their own elsewhere. */
export function openGames({ store, matches }: Services, { scope, origin, person }: Caller): Match[] {
  const here = store.open(scope, { channel: origin.channel }).slice(0, MOST_CANDIDATES);
  const mine = store.history({ scope, viewer: person.id, player: person.id, offset: 0, limit: MOST_CANDIDATES });
  const nearness = (match: Match): number =>
    4 * Number(match.channel === origin.channel) +
    2 * Number(takesPart(match, person)) +
    Number(agentsOf(person, awaited(match)).length > 0);
  return [...new Set([...here, ...mine])]
    .flatMap((id) => matches.find({ id }).match ?? [])
    .filter((match) => !match.ending && (!isPrivate(match) || takesPart(match, person)))
    .sort((a, b) => nearness(b) - nearness(a));
}

export const board: SlashCommand = {
  name: 'board',
  audience: 'public',
  options: [GAME_OPTION],
  async run(context, given) {
    const id = given.getString('game') ?? openGames(context.services, context)[0]?.id;
    if (id === undefined) return say(context, context.t.manage.noGame);
    const match = await findOrExplain(context, id);
    if (match) await repost(context, match);
  },
};

async function stopGame(context: Context, id: string, answer: (view: Message) => Promise<void>): Promise<void> {
  const { match, refused } = await context.services.matches.change(
    context.ref(id),
    stopMatch(context.person, context.moderator),
  );
  await (refused
    ? explain(context, refused)
    : answer(message([context.t.manage.stopped(plain(titleOf(match, context.t)))])));
}

export const stop: SlashCommand = {
  name: 'stop',
  audience: 'private',
  anywhere: true,
  options: [GAME_OPTION],
  async run(context, given) {
    const { responder, t, person, moderator, origin } = context;
    const tell = (answer: Message): Promise<void> => responder.tell(answer);
    const named = given.getString('game');
    if (named !== null) return stopGame(context, named, tell);
    const open = openGames(context.services, context);
    const stoppable = open.filter(({ host }) => moderator || host.id === person.id);
    const here = stoppable.filter(({ channel }) => channel === origin.channel);
    if (here.length === 1 && here[0]) return stopGame(context, here[0].id, tell);
    if (stoppable.length === 0) return say(context, open.length > 0 ? t.refusals.hostOrModerator : t.manage.noGame);
    await tell(
      message(
        [t.manage.whichToStop],
        [
          menu(
            { action: 'stop' },
            t.history.choose,
            stoppable.map((match) => gameChoice(match, t)),
          ),
        ],
      ),
    );
  },
};

export const manageHandlers = {
  async repost(context, { game }) {
    const match = (await isAllowedHere(context)) && (await findOrExplain(context, game));
    if (match) await repost(context, match);
  },
  askStop({ responder, t }, { game }) {
    const yes = button({ action: 'stop', game }, { label: t.buttons.stop, style: ButtonStyle.Danger });
    return responder.update(
      message([t.manage.confirmStop], [row(yes, button({ action: 'panel', game }, { label: t.buttons.keepPlaying }))]),
    );
  },
  stop: (context, { game, values }) =>
    stopGame(context, values[0] ?? game, (answer) => context.responder.update(answer)),
} satisfies Partial<Handlers>;
