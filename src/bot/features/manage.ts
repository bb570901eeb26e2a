import { ButtonStyle, ApplicationCommandOptionType as Type } from 'discord.js';
import { stop as stopMatch, takesPart } from '../../match/controls.js';
import type { Match } from '../../match/match.js';
import { agentsOf, awaited, isPrivate } from '../../match/phase.js';
import { explain, findOrExplain, isAllowedHere, repost, say } from '../answers.js';
import type { Command, CommandOption, Handlers } from '../feature.js';
import type { Services } from '../services.js';
import { gameChoice } from '../views/history.js';
import { titleOf } from '../views/narration.js';
import { button, menu, plain, row, type View, view } from '../views/view.js';
import type { Caller, Visit } from '../visit.js';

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

export const board: Command = {
  name: 'board',
  audience: 'public',
  options: [GAME_OPTION],
  async run(visit, given) {
    const id = given.getString('game') ?? openGames(visit.desk, visit)[0]?.id;
    if (id === undefined) return say(visit, visit.t.manage.noGame);
    const match = await findOrExplain(visit, id);
    if (match) await repost(visit, match);
  },
};

async function stopGame(visit: Visit, id: string, answer: (view: View) => Promise<void>): Promise<void> {
  const { match, refused } = await visit.desk.matches.change(visit.ref(id), stopMatch(visit.person, visit.moderator));
  await (refused ? explain(visit, refused) : answer(view([visit.t.manage.stopped(plain(titleOf(match, visit.t)))])));
}

export const stop: Command = {
  name: 'stop',
  audience: 'private',
  anywhere: true,
  options: [GAME_OPTION],
  async run(visit, given) {
    const { responder, t, person, moderator, origin } = visit;
    const tell = (answer: View): Promise<void> => responder.tell(answer);
    const named = given.getString('game');
    if (named !== null) return stopGame(visit, named, tell);
    const open = openGames(visit.desk, visit);
    const stoppable = open.filter(({ host }) => moderator || host.id === person.id);
    const here = stoppable.filter(({ channel }) => channel === origin.channel);
    if (here.length === 1 && here[0]) return stopGame(visit, here[0].id, tell);
    if (stoppable.length === 0) return say(visit, open.length > 0 ? t.refusals.hostOrModerator : t.manage.noGame);
    await tell(
      view(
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
  async repost(visit, { game }) {
    const match = (await isAllowedHere(visit)) && (await findOrExplain(visit, game));
    if (match) await repost(visit, match);
  },
  askStop({ responder, t }, { game }) {
    const yes = button({ action: 'stop', game }, { label: t.buttons.stop, style: ButtonStyle.Danger });
    return responder.update(
      view([t.manage.confirmStop], [row(yes, button({ action: 'panel', game }, { label: t.buttons.keepPlaying }))]),
    );
  },
  stop: (visit, { game, values }) => stopGame(visit, values[0] ?? game, (answer) => visit.responder.update(answer)),
} satisfies Partial<Handlers>;
