import { ButtonStyle } from 'discord.js';
import { DIRECTIONS } from '../../../game/direction.js';
import { wayToGoal } from '../../../game/way.js';
import type { World } from '../../../game/world.js';
import { mayRun } from '../../../match/hosting.js';
import type { Match, Seat } from '../../../match/match.js';
import { livingAgents, seatsOf } from '../../../match/phase.js';
import { loopTurn } from '../../../match/runtime/loop-queue.js';
import { deadlineOf, isSlow } from '../../../match/timers.js';
import type { Catalogue } from '../../../text/index.js';
import type { Caller, Context } from '../../context.js';
import { isInvalidBody } from '../../discord/error-codes.js';
import type { Reply } from '../../discord/responder.js';
import type { Button } from '../../messages/components.js';
import { button, row } from '../../messages/components.js';
import type { ActionName } from '../../messages/custom-id.js';
import type { Draft, Line } from '../../messages/message.js';
import { message, timestamp } from '../../messages/message.js';
import { SIDE_EMOJI, surroundingsOf, titleOf, who } from '../../messages/narration.js';
import { endingText, ownResultLines } from '../../messages/outcome.js';
import { ARROWS, directionText, pad } from '../../messages/pad.js';
import { pictureOf } from '../../messages/pictures.js';
import { blocksPictures } from '../../restrictions.js';
import { isWordsOnly } from '../board/view.js';
import { inTextMode } from '../panel/view.js';

/** What somebody is, and what they have to do. */
function roleLine(match: Match, world: World, seat: Seat, t: Catalogue): string {
  const { kind, infected, escaped } = world.agent(seat.agents[0] ?? 0);
  if (escaped) return `🚪 ${t.panel.escaped}`;
  if (infected && seat.side === 'humans')
    return `☣️ ${t.crowd.turned(who(match, world.agent(infected.by), t), infected.turn)}`;
  if (kind === 'zombie') return `${SIDE_EMOJI.zombies} ${t.crowd.zombie}`;
  const { exitsOpen, needed, taken } = world.ground;
  return `${SIDE_EMOJI.humans} ${exitsOpen ? t.board.goals.exit : t.crowd.gather(needed - taken)}`;
}

function wayLine(world: World, agent: number, t: Catalogue): Line {
  const way = wayToGoal(world, agent);
  if (!way) return undefined;
  const safe = way.directions.filter((direction) => world.risk(agent, direction) === 'none');
  const arrows = (safe.length > 0 ? safe : way.directions).map(({ name }) => ARROWS[name]).join(' ');
  return `🧭 ${t.crowd.way(way.goal, way.steps)} ${arrows}${safe.length > 0 ? '' : ` ⚠️ ${t.crowd.risky}`}`;
}

/** One person's private view of a crowd. With `keep`, it has the picture that its message has already. */
export function closeUpView(match: Match, viewer: Caller, notice?: string, keep?: readonly string[]): Draft {
  const { person, moderator, preferences, restrictions, t } = viewer;
  const game = match.id;
  const [seat] = seatsOf(match, person);
  const control = (action: ActionName, label: string): Button => button({ action, game }, { label });
  const stop =
    mayRun(match, person, moderator) &&
    button({ action: 'askStop', game }, { label: t.buttons.stopBrief, style: ButtonStyle.Danger });
  if (match.ending) {
    const own = ownResultLines(match, person, t);
    return message([`### ${titleOf(match, t)}`, endingText(match, t), ...own, notice]);
  }
  if (!seat) return message([notice ?? t.refusals.notJoined], [row(stop)]);
  if (!match.game)
    return message(
      [t.crowd.youAreIn(timestamp(match.crowd?.startsAt ?? 0))],
      [row(control('leave', t.buttons.leave), stop)],
    );

  const { world } = match.game;
  const [agent] = livingAgents(match, seat);
  const textMode = inTextMode(match, viewer);
  const words = textMode || isWordsOnly(match, restrictions);
  const picked = DIRECTIONS[match.picks.find(([id]) => id === agent)?.[1] ?? -1];
  const deadline = deadlineOf(match);
  const turn = `**${t.game.turnOf(world.nextTurn, world.maxturns)}**`;
  if (agent === undefined) return message([turn, roleLine(match, world, seat, t)], [row(stop)]);
  const withPicture = !textMode && !blocksPictures(restrictions);
  const view = message(
    [
      deadline === undefined ? turn : `${turn} · ⏱️ ${timestamp(deadline)}`,
      roleLine(match, world, seat, t),
      ...(words ? surroundingsOf(match, world, agent, false, t) : [wayLine(world, agent, t)]),
      !words && seat.moves < 2 && !world.isZombie(agent) && `-# ${t.board.marks.human}`,
      notice ??
        (picked ? `✅ ${t.crowd.picked(directionText(picked, t))}` : seat.presence !== 'here' && `💤 ${t.crowd.away}`),
    ],
    [
      ...pad(match, { action: 'pick', agent, labelled: words, advised: picked }, t),
      row(
        control('text', textMode ? t.buttons.pictures : t.buttons.text),
        isSlow(match)
          ? control('pings', preferences.pings ? t.buttons.pingsOff : t.buttons.pingsOn)
          : control('panel', t.buttons.refresh),
        seat.presence === 'here' && control('leave', t.buttons.leave),
        stop,
      ),
    ],
    withPicture && !keep?.length
      ? [pictureOf(match, match.game, { centre: agent, strip: true, acting: [agent] }, t)]
      : [],
  );
  return withPicture && keep?.length ? { ...view, keep } : view;
}

/** Sends somebody their close-up, which then follows the turns by itself. A new one takes the place of their last. */
export async function showCloseUp(
  context: Context,
  match: Match,
  how: 'tell' | 'update',
  notice?: string,
  keep?: readonly string[],
): Promise<void> {
  const { services, responder, person } = context;
  const { followers, api, clock, matches } = services;
  const last = followers.unfollow(match.id, person.id);
  if (match.game && !keep?.length) await loopTurn('large');
  const send = (kept?: readonly string[]): Promise<Pick<Reply, 'token'> | undefined> =>
    responder[how](closeUpView(match, context, notice, kept));
  // Another edit may have replaced the picture since the press.
  const sent = await send(keep).catch((error: unknown) =>
    keep && isInvalidBody(error) ? send() : Promise.reject(error),
  );
  if (seatsOf(match, person).length === 0) return;
  followers.follow(match, person.id, sent?.token, (later) => closeUpView(later, context));
  // The turn may have ended while this was on its way.
  const latest = matches.latestCrowd(match.id);
  if (latest && latest.revision > match.revision) await followers.catchUp(latest, person.id);
  if (how === 'tell' && last && last.expiresAt > clock.now())
    await api.deleteByToken(last.value, last.message).catch(() => undefined);
}
