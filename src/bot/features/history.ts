import { ApplicationCommandOptionType as Type } from 'discord.js';
import { wholeNumber } from '../../game/config/values.js';
import { replayTurn } from '../../game/history.js';
import { takesPart } from '../../match/controls.js';
import { isSecret } from '../../match/daily.js';
import type { Match } from '../../match/match.js';
import { findOrExplain, say } from '../answers.js';
import type { Command, Handlers } from '../feature.js';
import { historyView, PAGE_LENGTH, turnView } from '../views/history.js';
import { form, type View, view } from '../views/view.js';
import { getsPictures, type Visit } from '../visit.js';
import { GAME_OPTION } from './manage.js';

function listOf({ desk, scope, person, t }: Visit, page: number, player: string | undefined): View {
  const ids = desk.store.history({
    scope,
    viewer: person.id,
    player,
    offset: page * PAGE_LENGTH,
    limit: PAGE_LENGTH + 1,
  });
  const games = ids.slice(0, PAGE_LENGTH).map((id) => ({ id, match: desk.matches.find({ id }).match }));
  return historyView({ games, page, player, hasMore: ids.length > PAGE_LENGTH }, person, t);
}

/** A match whose turns the visitor may see. If they may not, they are told why. */
export async function findViewable(visit: Visit, id: string): Promise<Match | undefined> {
  const match = await findOrExplain(visit, id);
  if (!match || !isSecret(match, visit.desk.clock.now()) || takesPart(match, visit.person)) return match;
  await say(visit, visit.t.daily.secret);
  return undefined;
}

/** Shows one turn of a game, by default the latest. */
async function showTurn(
  visit: Visit,
  id: string,
  wanted: number | undefined,
  answer: 'tell' | 'update',
): Promise<void> {
  const { desk, t, responder } = visit;
  const match = await findViewable(visit, id);
  if (!match) return;
  if (!match.game) return responder.tell(view([t.history.notBegun]));
  const lastTurn = match.game.world.turn;
  const turn = wanted ?? lastTurn;
  if (!(turn >= 0 && turn <= lastTurn)) return say(visit, t.history.noSuchTurn(lastTurn));
  const record = replayTurn(match.config, desk.store.chapter(match.id, turn), turn);
  const revealed = match.ending !== undefined && !isSecret(match, desk.clock.now());
  await responder[answer](
    turnView(
      match,
      { ...record, notes: desk.store.notes(match.id, turn), lastTurn, revealed, withPicture: getsPictures(visit) },
      t,
    ),
  );
}

export const history: Command = {
  name: 'history',
  audience: 'private',
  options: [{ name: 'player', type: Type.User }, GAME_OPTION],
  run(visit, given) {
    const game = given.getString('game');
    return game === null
      ? visit.responder.tell(listOf(visit, 0, given.getUser('player')?.id))
      : showTurn(visit, game, undefined, 'tell');
  },
};

export const historyHandlers = {
  history: (visit, { number, detail }) =>
    visit.responder.update(listOf(visit, number, /^\d+$/.test(detail) ? detail : undefined)),
  // From the list it takes the list's place. From a board it leaves the board alone.
  open: (visit, { game, values: [chosen] }) => showTurn(visit, chosen ?? game, undefined, chosen ? 'update' : 'tell'),
  turn: (visit, { game, number, detail }) => showTurn(visit, game, detail === 'last' ? undefined : number, 'update'),
  async askTurn(visit, { game }) {
    const { t } = visit;
    const match = await findViewable(visit, game);
    const label = t.history.turnField(match?.game?.world.turn ?? 0);
    if (match)
      await visit.responder.showForm(
        form({ action: 'goTo', game }, t.buttons.goTo, { label, length: 10, required: true }),
      );
  },
  goTo: (visit, { game, values }) => showTurn(visit, game, wholeNumber(values[0]?.trim() ?? '') ?? NaN, 'update'),
} satisfies Partial<Handlers>;
