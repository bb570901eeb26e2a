import { ButtonStyle } from 'discord.js';
import { isFreeForAll } from '../../../game/config/config.js';
import { DIRECTIONS } from '../../../game/direction.js';
import { wayToGoal } from '../../../game/way.js';
import type { World } from '../../../game/world.js';
import { deadlineOf, isSlow } from '../../../match/clocks.js';
import type { Seat } from '../../../match/core.js';
import { placings } from '../../../match/free-for-all.js';
import { type CrowdMatch, startsAt } from '../../../match/kinds/crowd/crowd.js';
import { mayStop } from '../../../match/kinds/index.js';
import { blocksPictures } from '../../../match/restrictions.js';
import { livingAgents, seatsOf } from '../../../match/seats.js';
import type { Catalogue } from '../../../text/index.js';
import { turnText } from '../../../text/phrases.js';
import type { Caller } from '../../caller.js';
import { type Button, button, row } from '../../messages/components.js';
import type { ActionName } from '../../messages/custom-id.js';
import { type Draft, type Line, message, timestamp } from '../../messages/message.js';
import { SIDE_EMOJI, surroundingsOf, titleOf, who } from '../../messages/narration.js';
import { endingText, inPoints, ownResultLines } from '../../messages/outcome.js';
import { ARROWS, directionText, pad } from '../../messages/pad.js';
import { pictureOf } from '../../messages/pictures.js';
import { isWordsOnly } from '../board/prompt-view.js';
import type { Notice } from '../board/section.js';
import { inTextMode } from '../panel/view.js';

/** What somebody is, and what they have to do. */
function roleLine(match: CrowdMatch, world: World, seat: Seat, t: Catalogue): string {
  const { kind, infected, escaped } = world.agent(seat.agents[0] ?? 0);
  if (escaped) return `🚪 ${t.panel.escaped}`;
  const goal = t.board.goals[isFreeForAll(match.config) ? 'guess' : 'turned'];
  if (infected && seat.side === 'humans')
    return `☣️ ${t.crowd.turned({ zombie: who(match, world.agent(infected.by), t), turn: infected.turn })} ${goal}`;
  if (kind === 'zombie') return `${SIDE_EMOJI.zombies} ${t.crowd.zombie} ${goal}`;
  const { exitsOpen, needed, taken } = world.ground;
  return `${SIDE_EMOJI.humans} ${exitsOpen ? t.board.goals.exit : t.crowd.gather({ left: needed - taken })}`;
}

function wayLine(world: World, agent: number, t: Catalogue): Line {
  const way = wayToGoal(world, agent);
  if (!way) return undefined;
  const safe = way.directions.filter((direction) => world.risk(agent, direction) === 'none');
  const arrows = (safe.length > 0 ? safe : way.directions).map(({ name }) => ARROWS[name]).join(' ');
  return `🧭 ${t.crowd.way({ goal: way.goal, steps: way.steps })} ${arrows}${safe.length > 0 ? '' : ` ⚠️ ${t.crowd.risky}`}`;
}

/** One person's private view of a crowd.  */
export function closeUpView(match: CrowdMatch, viewer: Caller, told?: Notice): Draft {
  const notice = told?.text;
  const { person, moderator, preferences, restrictions, t } = viewer;
  const game = match.id;
  const [seat] = seatsOf(match, person);
  const control = (action: ActionName, label: string): Button => button({ action, game }, { label });
  const stop =
    mayStop(match, person, moderator) &&
    button({ action: 'askStop', game }, { label: t.buttons.stopBrief, style: ButtonStyle.Danger });
  if (match.ending) {
    const own = ownResultLines(match, person, t, inPoints(t));
    const placed = placings(match);
    const rank = placed.find((one) => one.seat === seat)?.rank;
    const place = rank !== undefined && t.crowd.place({ rank, people: placed.length });
    return message([`### ${titleOf(match, t)}`, endingText(match, t), ...own, place, notice]);
  }
  if (!seat) return message([notice ?? t.refusals.notJoined], [row(stop)]);
  if (!match.game)
    return message(
      [t.crowd.youAreIn({ when: timestamp(startsAt(match)) })],
      [row(control('leave', t.buttons.leave), stop)],
    );

  const { world } = match.game;
  const [agent] = livingAgents(match, seat);
  const textMode = inTextMode(match, viewer);
  const words = textMode || isWordsOnly(match, restrictions);
  const picked = DIRECTIONS[match.picks.find(([id]) => id === agent)?.[1] ?? -1];
  const deadline = deadlineOf(match);
  const turn = `**${turnText(world.nextTurn, world.maxturns, t)}**`;
  if (agent === undefined) return message([turn, roleLine(match, world, seat, t)], [row(stop)]);
  const withPicture = !textMode && !blocksPictures(restrictions);
  return message(
    [
      roleLine(match, world, seat, t),
      ...(words ? surroundingsOf(match, world, agent, false, t) : [wayLine(world, agent, t)]),
      !words && seat.moves < 2 && !world.isZombie(agent) && `-# ${t.board.marks.human}`,
      notice ??
        (picked
          ? `✅ ${t.crowd.picked({ direction: directionText(picked, t) })}`
          : seat.presence !== 'here' && `💤 ${t.crowd.away}`),
      deadline === undefined ? turn : `${turn} · ⏱️ ${timestamp(deadline)}`,
    ],
    [
      ...pad(match, { action: 'pick', agent, advised: picked }),
      row(
        control('text', textMode ? t.buttons.pictures : t.buttons.text),
        isSlow(match)
          ? control('pings', preferences.pings ? t.buttons.pingsOff : t.buttons.pingsOn)
          : control('panel', t.buttons.refresh),
        seat.presence === 'here' && control('leave', t.buttons.leave),
        stop,
      ),
    ],
    withPicture && !told?.pictured
      ? [pictureOf(match, match.game, { crowd: true, centre: agent, strip: true, acting: [agent] }, t)]
      : [],
  );
}
