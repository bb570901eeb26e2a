import { ButtonStyle } from 'discord.js';
import type { Agent, World } from '../../../game/world.js';
import { deadlineOf, isOutOfReach } from '../../../match/clocks.js';
import { SECOND } from '../../../match/durations.js';
import { placings } from '../../../match/free-for-all.js';
import { type CrowdMatch, MOST_IN_CROWD, startsAt } from '../../../match/kinds/crowd/crowd.js';
import { mayStop } from '../../../match/kinds/index.js';
import type { Catalogue } from '../../../text/index.js';
import { progressText, turnText, turnTimeText } from '../../../text/phrases.js';
import { type Button, button, row } from '../../messages/components.js';
import { fitting, timestamp } from '../../messages/message.js';
import { asHuman, namesOf, who } from '../../messages/narration.js';
import { endingText, inPoints, MEDALS } from '../../messages/outcome.js';
import { pad } from '../../messages/pad.js';
import { endingSection, lookingBack } from '../board/ending-view.js';
import { bestMoment, lastEvent, placingLine } from '../board/podium-view.js';
import { leading, type Section, type Views } from '../board/section.js';
import { aimOf } from '../table/lobby-view.js';
import { closeUpView } from './close-up.js';

// A crowd's public board. It names no more people than fit, and says nothing that a single pick would change.

function joinButton({ id: game }: CrowdMatch, label: string, style: Button['style']): Button {
  return button({ action: 'enter', game }, { label, style });
}

function crowdLobby(match: CrowdMatch, t: Catalogue): Section {
  const { seats, config } = match;
  return {
    lines: [
      aimOf(config, t),
      `👥 **${t.crowd.joined({ people: seats.length, most: MOST_IN_CROWD })}** · ${turnTimeText(config.turntime ?? 0, t)}`,
      !isOutOfReach(match) && `⏱️ ${t.crowd.starts({ when: timestamp(startsAt(match)) })}`,
    ],
    rows: [
      row(
        joinButton(match, t.crowd.buttons.join, ButtonStyle.Primary),
        button({ action: 'hurry', game: match.id }, { label: t.crowd.buttons.hurry }),
      ),
    ],
  };
}

/** The players among some agents by name, as many as fit, and then how many others there are. */
function listed(
  match: CrowdMatch,
  agents: readonly Agent[],
  length: number,
  t: Catalogue,
  text = (agent: Agent): string => who(match, asHuman(match, agent.id), t),
): string {
  const names = namesOf(match);
  const shown = fitting(
    length,
    agents
      .filter(({ id }) => names.has(id))
      .slice(0, 60)
      .map(text),
  );
  const others = agents.length - shown.length;
  return t.list([
    ...shown,
    ...(others > 0
      ? [shown.length > 0 ? t.board.andMore({ count: others }) : t.crowd.bystanders({ count: others })]
      : []),
  ]);
}

function crowdTurn(match: CrowdMatch, world: World, wordsOnly: boolean, t: Catalogue): Section {
  const agents = world.agents();
  const bitten = agents.filter(({ infected }) => infected?.turn === world.turn);
  const escaped = agents.filter(({ escaped: left }) => left?.turn === world.turn);
  const names = namesOf(match);
  const bite = ({ id, infected }: Agent): string => {
    const victim = who(match, asHuman(match, id), t);
    return infected && names.has(infected.by)
      ? t.crowd.bitBy({ victim, zombie: who(match, world.agent(infected.by), t) })
      : victim;
  };
  const deadline = deadlineOf(match);
  return {
    lines: [
      `**${turnText(world.nextTurn, world.maxturns, t)}** · ${t.crowd.counts({ humans: world.count('human'), zombies: world.count('zombie'), escaped: world.escaped })}`,
      wordsOnly && progressText(world, t),
      bitten.length > 0 && `☣️ ${t.crowd.bitten({ names: listed(match, bitten, 160, t, bite) })}`,
      escaped.length > 0 && `🚪 ${t.board.escaped({ names: listed(match, escaped, 120, t) })}`,
      world.turn < 2 && `-# ${t.crowd.howToPlay}`,
      `**${t.board.everyonePicks}**${deadline === undefined ? '' : ` · ⏱️ ${timestamp(deadline)}`}`,
    ],
    rows: [
      ...pad(match, { action: 'pick', agent: undefined }),
      row(
        button({ action: 'more', game: match.id }, { label: t.crowd.buttons.closeUp, style: ButtonStyle.Primary }),
        match.seats.length < MOST_IN_CROWD && joinButton(match, t.crowd.buttons.joinLate, ButtonStyle.Secondary),
      ),
    ],
    picture: { bites: [], zoom: true },
  };
}

function crowdEnding(match: CrowdMatch, world: World, t: Catalogue): Section {
  const game = match.id;
  const honoured = placings(match).filter(({ seat, rank }) => seat.outcome === 'won' && rank <= MEDALS.length);
  return {
    lines: [
      lastEvent(match, world, t),
      `**${endingText(match, t)}**`,
      ...honoured.slice(0, MEDALS.length).map((one) => placingLine(match, one, t)),
      honoured.length > MEDALS.length && `-# ${t.crowd.tied({ people: honoured.length - MEDALS.length })}`,
      bestMoment(match, world, t),
    ],
    rows: [
      row(...offers(match, t), button({ action: 'more', game }, { label: t.crowd.buttons.result })),
      lookingBack(match, t),
    ],
    picture: { bites: [], kind: 'infections' },
  };
}

function offers({ id: game }: CrowdMatch, t: Catalogue): Button[] {
  return leading([button({ action: 'play', game }, { label: t.crowd.buttons.again })]);
}

export const CROWD_VIEWS: Views<CrowdMatch> = {
  board(match, wordsOnly, _, t) {
    const world = match.game?.world;
    if (world) return match.ending ? crowdEnding(match, world, t) : crowdTurn(match, world, wordsOnly, t);
    return match.ending
      ? endingSection(match, wordsOnly, t, { words: inPoints(t), closing: [], offers: [] })
      : crowdLobby(match, t);
  },
  panel: closeUpView,
  look: () => ({ crowd: true }),
  result: (_, t) => inPoints(t),
  offers,
  replay: (_, t) => ({ note: t.history.replayNote, verdict: t.crowd.over, chart: true }),
  costOfStopping: () => undefined,
  // Hundreds may be pressing on the board.
  mayRepost: (match, { person, moderator }) => mayStop(match, person, moderator),
  isPersonal: () => false,
  leastGap: 3 * SECOND,
};
