import { channelMention } from 'discord.js';
import { CONTROLS, control, moveTo } from '../../../match/commands/controls.js';
import { comeBack, handOver, move } from '../../../match/commands/people.js';
import { mayRun } from '../../../match/hosting.js';
import { isPrivate } from '../../../match/modes/index.js';
import { agentsOf, awaited, takesPart } from '../../../match/phase.js';
import type { Context } from '../../context.js';
import { directionText, readPad } from '../../messages/pad.js';
import { blocksPictures } from '../../restrictions.js';
import { announce, explain, findOrExplain, findViewable, isAllowedHere, postBoard, say } from '../answers.js';
import { type Handlers, type Press, pick, type SlashCommand } from '../feature.js';
import { GAME_OPTION, openGames } from '../open-games.js';
import { showPanel } from '../panel/handlers.js';
import { changeOnBoard, onBoard } from './press.js';
import { wholeBoardView } from './view.js';

/** Posts a board anew at the bottom of this channel. Only its own people can bring it from another. */
async function repost(context: Context, id: string): Promise<void> {
  const { services, origin, person, t } = context;
  const match = await findOrExplain(context, id);
  if (!match) return;
  if (isPrivate(match) && !takesPart(match, person)) return say(context, t.history.privateBoard);
  // Hundreds may be pressing on a crowd's board, so its players get their close-up instead.
  const runsCrowd = match.crowd && mayRun(match, person, context.moderator);
  if (match.crowd && !runsCrowd) return showPanel(context, match, 'tell');
  if (match.channel === origin.channel) return postBoard(context, match);
  if (!isPrivate(match) && (match.ending || !(runsCrowd || takesPart(match, person))))
    return say(context, t.board.elsewhere(channelMention(match.channel)));
  await announce(context, await services.matches.change(match, moveTo(origin)));
}

export const board: SlashCommand = {
  name: 'board',
  audience: 'public',
  options: [GAME_OPTION],
  async run(context, given) {
    const id = given.getString('game') ?? (await openGames(context.services, context))[0]?.id;
    await (id === undefined ? say(context, context.t.manage.noGame) : repost(context, id));
  },
};

async function pressPad(context: Context, press: Press): Promise<void> {
  const { person, t } = context;
  const pressed = readPad(press);
  let hadPicked = false;
  const { match, refused } = await changeOnBoard(context, press, (before, now) => {
    hadPicked = before.picks.length > 0 && agentsOf(person, awaited(before)).length === 0;
    return pressed ? move({ person, prompt: press.number, ...pressed })(before, now) : 'stale';
  });
  // When all choose at once, the shared pad picks for a person's first agent, and the rest are picked in private.
  if (
    !(refused && context.repeated) &&
    match?.config.moves === 'atonce' &&
    match.prompt === press.number &&
    agentsOf(person, awaited(match)).length > 0
  )
    await showPanel(context, match, 'tell');
  else if (refused) await explain(context, refused, match);
  // A changed pick changes nothing on the board.
  else if (hadPicked && pressed) await say(context, t.panel.picked(directionText(pressed.direction, t)));
}

export const boardHandlers = {
  move: pressPad,
  control: onBoard((person, { detail, number }) => {
    const name = pick(CONTROLS, detail);
    return name && control(person, name, number);
  }),
  back: onBoard(comeBack),
  handOver: onBoard((person, { number }) => handOver(person, number)),

  async repost(context, { game }) {
    if (await isAllowedHere(context)) await repost(context, game);
  },

  async whole(context, { game }) {
    const { services, responder, restrictions, person, t } = context;
    const match = await findViewable(context, game);
    if (!match) return;
    if (blocksPictures(restrictions)) return showPanel(context, match, 'tell');
    const sent = await responder.tell(wholeBoardView(match, t));
    services.followers.follow(match, person.id, sent?.token, (later) => wholeBoardView(later, t));
  },
} satisfies Partial<Handlers>;
