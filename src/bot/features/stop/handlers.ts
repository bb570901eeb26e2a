import { ButtonStyle } from 'discord.js';
import { stop as stopMatch } from '../../../match/commands/controls.js';
import type { Context } from '../../context.js';
import { button, menu, row } from '../../messages/components.js';
import { type Message, message, plain } from '../../messages/message.js';
import { titleOf } from '../../messages/narration.js';
import { explain, say } from '../answers.js';
import type { Handlers, SlashCommand } from '../feature.js';
import { gameChoice } from '../history/view.js';
import { GAME_OPTION, openGames } from '../open-games.js';

async function stopGame(context: Context, id: string, answer: (view: Message) => Promise<unknown>): Promise<void> {
  const { match, refused } = await context.services.boards.change(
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
    const open = await openGames(context.services, context);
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

export const stopHandlers = {
  askStop({ responder, t }, { game }) {
    const yes = button({ action: 'stop', game }, { label: t.buttons.stop, style: ButtonStyle.Danger });
    return responder.update(
      message([t.manage.confirmStop], [row(yes, button({ action: 'panel', game }, { label: t.buttons.keepPlaying }))]),
    );
  },
  stop: (context, { game, values }) =>
    stopGame(context, values[0] ?? game, (answer) => context.responder.update(answer)),
} satisfies Partial<Handlers>;
