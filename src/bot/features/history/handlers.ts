import { ApplicationCommandOptionType as Type } from 'discord.js';
import { wholeNumber } from '../../../game/config/values.js';
import { replayTurn } from '../../../game/history.js';
import { giveWay } from '../../../match/runtime/loop-queue.js';
import { getsPictures } from '../../caller.js';
import type { Context } from '../../context.js';
import { form } from '../../messages/components.js';
import { type Message, message } from '../../messages/message.js';
import { findViewable, say, secretUntil } from '../answers.js';
import type { Handlers, SlashCommand } from '../feature.js';
import { GAME_OPTION } from '../open-games.js';
import { historyView, PAGE_LENGTH, readPlace, turnView } from './view.js';

async function listOf(
  { services, scope, person, t }: Context,
  page: number,
  player: string | undefined,
): Promise<Message> {
  const ids = await services.store.history.list({
    scope,
    viewer: person.id,
    player,
    offset: page * PAGE_LENGTH,
    limit: PAGE_LENGTH + 1,
  });
  const games = await Promise.all(
    ids.slice(0, PAGE_LENGTH).map(async (id) => ({ id, match: (await services.matches.find({ id })).match })),
  );
  const playerName = player && (await services.store.settings.lookUp(scope, player)).name;
  return historyView({ games, page, player, playerName, hasMore: ids.length > PAGE_LENGTH }, person, t);
}

/** Shows one turn of a game, by default the latest. */
async function showTurn(
  context: Context,
  id: string,
  wanted: number | undefined,
  answer: 'tell' | 'update',
  detail = '',
): Promise<unknown> {
  const { services, t, responder, person } = context;
  const match = await findViewable(context, id);
  if (!match) return;
  if (!match.game) return responder.tell(message([t.history.notBegun]));
  const lastTurn = match.game.world.turn;
  const turn = wanted ?? lastTurn;
  if (!(turn >= 0 && turn <= lastTurn)) return say(context, t.history.noSuchTurn({ last: lastTurn }));
  const chapter = await services.store.history.chapter(match.id, turn);
  await giveWay(match);
  const record = replayTurn(match.config, chapter, turn);
  const revealed = match.ending !== undefined && !(await secretUntil(context, match));
  await responder[answer](
    turnView(
      match,
      {
        ...record,
        chapter,
        notes: await services.store.history.notes(match.id, turn),
        lastTurn,
        from: readPlace(detail),
        viewer: person,
        revealed,
        withPicture: getsPictures(context),
      },
      t,
    ),
  );
}

export const history: SlashCommand = {
  name: 'history',
  audience: 'private',
  anywhere: true,
  options: [{ name: 'player', type: Type.User }, GAME_OPTION],
  async run(context, given) {
    const game = given.getString('game');
    return game === null
      ? context.responder.tell(await listOf(context, 0, given.getUser('player')?.id))
      : showTurn(context, game, undefined, 'tell');
  },
};

export const historyHandlers = {
  history: async (context, { number, detail }) =>
    context.responder.update(await listOf(context, number, /^\d+$/.test(detail) ? detail : undefined)),
  // From the list it takes the list's place. From a board it leaves the board alone.
  open: (context, { game, detail, values: [chosen] }) =>
    showTurn(context, chosen ?? game, undefined, chosen ? 'update' : 'tell', detail),
  turn: (context, { game, number, detail }) =>
    showTurn(context, game, readPlace(detail).step === 'last' ? undefined : number, 'update', detail),
  async askTurn(context, { game, detail }) {
    const { t } = context;
    const match = await findViewable(context, game);
    const label = t.history.turnField({ last: match?.game?.world.turn ?? 0 });
    if (match)
      await context.responder.showForm(
        form({ action: 'goTo', game, detail }, t.buttons.goTo, { label, length: 10, required: true }),
      );
  },
  goTo: (context, { game, detail, values }) =>
    showTurn(context, game, wholeNumber(values[0]?.trim() ?? '') ?? NaN, 'update', detail),
} satisfies Partial<Handlers>;
