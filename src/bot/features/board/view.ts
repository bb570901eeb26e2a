import { ButtonStyle } from 'discord.js';
import type { Odds } from '../../../analysis/odds.js';
import { label, type World } from '../../../game/world.js';
import type { Match } from '../../../match/match.js';
import { modeOf } from '../../../match/modes/index.js';
import { asked, awaited, livingAgents, phaseOf } from '../../../match/phase.js';
import { deadlineOf } from '../../../match/timers.js';
import { needsZoom } from '../../../render/camera.js';
import { describeSurroundings } from '../../../render/surroundings.js';
import { type Catalogue, catalogueFor } from '../../../text/index.js';
import { type Button, type ButtonOptions, button, row } from '../../messages/components.js';
import type { ActionName } from '../../messages/custom-id.js';
import { type Line, message, plain, timestamp, upTo } from '../../messages/message.js';
import {
  countsLine,
  infectionLine,
  logLines,
  mention,
  nameOf,
  namesOf,
  narrate,
  permissionsWarning,
  SIDE_EMOJI,
  titleOf,
  turnShown,
} from '../../messages/narration.js';
import { pad } from '../../messages/pad.js';
import { pictureOf } from '../../messages/pictures.js';
import type { MissingPermission } from '../../ports.js';
import type { BoardView } from '../../publishing/board-writer.js';
import { lobbySection } from '../lobby/view.js';
import { endingSection } from './ending-view.js';
import type { Section } from './section.js';

const LOG_LINES = 4;

/** What a board shows besides its match. */
export interface BoardFacts {
  readonly missingPermissions: readonly MissingPermission[];
  /** For a lobby, once they are known. */
  readonly odds: Odds | undefined;
  /** What its mode adds to an ending. */
  readonly closingLines: readonly string[];
}

/** A game's message. */
export function boardView(match: Match, facts: BoardFacts): BoardView {
  const t = catalogueFor(match.language);
  const world = match.game?.world;
  const { lines, rows, picture = {} } = sectionOf(match, facts, t);
  const warning = permissionsWarning(facts.missingPermissions, t);
  const text = message(
    [
      `### ${plain(titleOf(match, t))}`,
      warning && !match.ending && `⚠️ ${warning}`,
      ...(world ? statusLines(match, world, t) : []),
      ...lines,
    ],
    rows,
  );
  if (!world || isWordsOnly(match, facts.missingPermissions)) return { text, pictureKey: '', whole: () => text };
  return {
    text,
    pictureKey: JSON.stringify([world.actions, picture, [...new Set(namesOf(match).values())]]),
    whole: () => ({ ...text, files: [pictureOf(match, world, picture, t)] }),
  };
}

export function isWordsOnly(match: Match, missing: readonly MissingPermission[]): boolean {
  return match.textOnly || missing.includes('attach');
}

function sectionOf(match: Match, facts: BoardFacts, t: Catalogue): Section {
  const world = match.game?.world;
  if (match.ending) return endingSection(match, facts.closingLines, t);
  if (!world) return lobbySection(match, facts.odds, t);
  return phaseOf(match) === 'prompt'
    ? promptSection(match, world, isWordsOnly(match, facts.missingPermissions), t)
    : automaticSection(match, world, t);
}

function statusLines(match: Match, world: World, t: Catalogue): Line[] {
  const turn = turnShown(match);
  const opening = turn <= 1 && !match.ending;
  const story = modeOf(match).story(match, t);
  return [
    opening && story !== undefined && `*${plain(story)}*`,
    opening &&
      match.unsafeStart !== undefined &&
      `⚠️ ${t.game.unsafeStart(match.config.safestart ?? 1, match.unsafeStart)}`,
    `**${t.game.turnOf(turn, world.maxturns)}** · ${countsLine(world, t)}`,
    ...logLines(match.log.slice(match.ending ? -1 : -LOG_LINES).map((event) => narrate(match, event, t))),
  ];
}

function boardButton(match: Match, action: ActionName, options: ButtonOptions, detail = ''): Button {
  return button({ action, game: match.id, number: match.prompt, detail }, options);
}

function backButton(match: Match, t: Catalogue): Button | false {
  const someoneAway = match.seats.some(
    (seat) => seat.presence !== 'here' && seat.person.id && livingAgents(match, seat).length > 0,
  );
  return someoneAway && boardButton(match, 'back', { label: t.buttons.back, style: ButtonStyle.Success });
}

/** Tells players of their infection: for the rest of the game if they have no agent left, else for a turn. */
function bittenLines(match: Match, world: World, t: Catalogue): string[] {
  const bitten = match.seats.flatMap((seat) => {
    const out = livingAgents(match, seat).length === 0;
    return seat.agents.filter((id) => {
      const { infected } = world.agent(id);
      return infected && (out || infected.turn >= world.nextTurn - 1);
    });
  });
  const latest = bitten
    .sort((a, b) => (world.agent(a).infected?.turn ?? 0) - (world.agent(b).infected?.turn ?? 0))
    .slice(-2);
  return latest.map(
    (id) => `☣️ **${infectionLine(match, world, id, t)}** ${world.isPlayer(id) ? t.game.playsOn : t.game.aiTakesOver}`,
  );
}

function promptSection(match: Match, world: World, wordsOnly: boolean, t: Catalogue): Section {
  const due = asked(match);
  const acting = due.flatMap(({ agents }) => agents);
  const atOnce = match.config.moves === 'atonce';
  const [agent] = atOnce ? [] : acting;
  const deadline = deadlineOf(match);
  const waiting = new Set(awaited(match).map(({ seat }) => seat));
  const readiness = due.map(({ seat }) => `${waiting.has(seat) ? '⏳' : '✅'} ${nameOf(seat.person, t)}`);
  const [first] = due;
  const call =
    agent === undefined || !first
      ? [`**${t.board.everyonePicks}**`, upTo(700, readiness, t.board.andMore).join(' · ')]
      : [
          `${SIDE_EMOJI[world.isZombie(agent) ? 'zombies' : 'humans']} **${t.board.yourMove(mention(first.seat.person, t), label(world.agent(agent)))}**`,
        ];
  const [alone] = acting.length === 1 ? acting : [];
  const advice = atOnce
    ? t.board.adviceAtOnce
    : t.board.advice[world.isZombie(agent ?? 0) ? 'zombie' : 'human'](world.maxturns);
  return {
    lines: [
      ...bittenLines(match, world, t),
      ...call,
      ...(!wordsOnly ? [] : alone === undefined ? [t.board.wordsInPanel] : describeSurroundings(world, alone, t)),
      deadline !== undefined && `⏱️ ${t.board.deadline(timestamp(deadline))}`,
      !wordsOnly && `-# ${advice}`,
    ],
    rows: [
      ...pad(match, { action: 'move', agent, labelled: wordsOnly }, t),
      row(
        !atOnce && !wordsOnly && needsZoom(world) && boardButton(match, 'whole', { label: t.buttons.wholeBoard }),
        boardButton(match, 'more', { label: t.buttons.more }),
        backButton(match, t),
      ),
    ],
    picture: { acting, centre: agent, zoom: true },
  };
}

function automaticSection(match: Match, world: World, t: Catalogue): Section {
  const deserted = phaseOf(match) === 'deserted';
  const { drive } = match;
  const control = (name: 'next' | 'play' | 'pause' | 'skip'): Button =>
    boardButton(
      match,
      'control',
      { label: t.buttons[name], style: name === 'play' ? ButtonStyle.Primary : ButtonStyle.Secondary },
      name,
    );
  return {
    lines: [...bittenLines(match, world, t), deserted ? `⏸️ **${t.board.deserted}**` : `-# ${t.board.drive[drive]}`],
    rows: [
      row(
        deserted ? backButton(match, t) : drive !== 'skipping' && control('next'),
        !deserted && control(drive === 'paused' ? 'play' : 'pause'),
        drive !== 'skipping' && control('skip'),
        boardButton(match, 'more', { label: t.buttons.more }),
      ),
    ],
  };
}
