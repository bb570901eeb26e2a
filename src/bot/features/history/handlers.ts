import { ApplicationCommandOptionType as Type } from 'discord.js';
import { wholeNumber } from '../../../game/config/values.js';
import { replayTurn } from '../../../game/history.js';
import { takesPart } from '../../../match/commands/controls.js';
import type { Match } from '../../../match/match.js';
import { isSecret } from '../../../match/modes/daily.js';
import { type Context, getsPictures } from '../../context.js';
import { form, type Message, message } from '../../messages/message.js';
import { findOrExplain, say } from '../answers.js';
import type { Handlers, SlashCommand } from '../feature.js';
import { GAME_OPTION } from '../manage/handlers.js';
import { historyView, PAGE_LENGTH, turnView } from './view.js';

function listOf({ services, scope, person, t }: Context, page: number, player: string | undefined): Message {
  const ids = services.store.history({
    scope,
    viewer: person.id,
    player,
    offset: page * PAGE_LENGTH,
    limit: PAGE_LENGTH + 1,
  });
  const games = ids.slice(0, PAGE_LENGTH).map((id) => ({ id, match: services.matches.find({ id }).match }));
  return historyView({ games, page, player, hasMore: ids.length > PAGE_LENGTH }, person, t);
}

/** A match whose turns the visitor may see. If they may not, they are told why. */
export async function findViewable(context: Context, id: string): Promise<Match | undefined> {
  const match = await findOrExplain(context, id);
  if (!match || !isSecret(match, context.services.clock.now()) || takesPart(match, context.person)) return match;
  await say(context, context.t.daily.secret);
  return undefined;
}

/** Shows one turn of a game, by default the latest. */
async function showTurn(
  context: Context,
  id: string,
  wanted: number | undefined,
  answer: 'tell' | 'update',
): Promise<void> {
  const { services, t, responder } = context;
  const match = await findViewable(context, id);
  if (!match) return;
  if (!match.game) return responder.tell(message([t.history.notBegun]));
  const lastTurn = match.game.world.turn;
  const turn = wanted ?? lastTurn;
  if (!(turn >= 0 && turn <= lastTurn)) return say(context, t.history.noSuchTurn(lastTurn));
  const record = replayTurn(match.config, services.store.chapter(match.id, turn), turn);
  const revealed = match.ending !== undefined && !isSecret(match, services.clock.now());
  await responder[answer](
    turnView(
      match,
      {
        ...record,
        notes: services.store.notes(match.id, turn),
        lastTurn,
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
  options: [{ name: 'player', type: Type.User }, GAME_OPTION],
  run(context, given) {
    const game = given.getString('game');
    return game === null
      ? context.responder.tell(listOf(context, 0, given.getUser('player')?.id))
      : showTurn(context, game, undefined, 'tell');
  },
};

export const historyHandlers = {
  history: (context, { number, detail }) =>
    context.responder.update(listOf(context, number, /^\d+$/.test(detail) ? detail : undefined)),
  // From the list it takes the list's place. From a board it leaves the board alone.
  open: (context, { game, values: [chosen] }) =>
    showTurn(context, chosen ?? game, undefined, chosen ? 'update' : 'tell'),
  turn: (context, { game, number, detail }) =>
    showTurn(context, game, detail === 'last' ? undefined : number, 'update'),
  async askTurn(context, { game }) {
    const { t } = context;
    const match = await findViewable(context, game);
    const label = t.history.turnField(match?.game?.world.turn ?? 0);
    if (match)
      await context.responder.showForm(
        form({ action: 'goTo', game }, t.buttons.goTo, { label, length: 10, required: true }),
      );
  },
  goTo: (context, { game, values }) => showTurn(context, game, wholeNumber(values[0]?.trim() ?? '') ?? NaN, 'update'),
} satisfies Partial<Handlers>;
