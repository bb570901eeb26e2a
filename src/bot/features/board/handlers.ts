import { channelMention } from 'discord.js';
import { comeBack, move, moveTo } from '../../../match/commands.js';
import { isPrivate } from '../../../match/kinds/index.js';
import { modeOf } from '../../../match/modes/index.js';
import { agentsOf, awaited, seatsOf, takesPart } from '../../../match/seats.js';
import { isHost } from '../../../match/steps.js';
import type { Context } from '../../context.js';
import { directionText, readPad } from '../../messages/pad.js';
import { announce, explain, findOrExplain, isAllowedHere, postBoard, say } from '../answers.js';
import type { Handlers, Press, SlashCommand } from '../feature.js';
import { GAME_OPTION, openGames } from '../open-games.js';
import { showPanel } from '../panel/handlers.js';
import { viewsOf } from '../views.js';
import { changeOnBoard, onBoard } from './press.js';

/** Posts a board anew at the bottom of this channel. Only its own people and moderators can bring it from another. */
async function repost(context: Context, id: string): Promise<unknown> {
  const { services, origin, person, t } = context;
  const match = await findOrExplain(context, id);
  if (!match) return;
  if (isPrivate(match) && !takesPart(match, person)) return say(context, t.history.privateBoard);
  if (!viewsOf(match).mayRepost(match, context)) return showPanel(context, match, 'tell');
  if (match.channel === origin.channel) return postBoard(context, match);
  const seats = seatsOf(match, person);
  const theirs = seats.length > 0 ? seats.some(({ presence }) => presence !== 'left') : isHost(match, person);
  if (!isPrivate(match) && (match.ending || !(theirs || context.moderator)))
    return say(context, t.board.elsewhere({ channel: channelMention(match.channel) }));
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
  else if (hadPicked && pressed) await say(context, t.panel.picked({ direction: directionText(pressed.direction, t) }));
}

export const boardHandlers = {
  move: pressPad,
  back: onBoard(comeBack),

  async repost(context, { game }) {
    if (await isAllowedHere(context)) await repost(context, game);
  },

  async play(context, { game, detail: variant }) {
    const { services, origin } = context;
    const match = (await isAllowedHere(context)) && (await findOrExplain(context, game));
    if (match) await announce(context, await services.starter.start(origin, modeOf(match), { variant, after: match }));
  },
} satisfies Partial<Handlers>;
