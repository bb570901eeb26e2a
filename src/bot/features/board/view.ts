import { ButtonStyle } from 'discord.js';
import type { Odds } from '../../../analysis/odds.js';
import { label, type World } from '../../../game/world.js';
import type { Match, Seat } from '../../../match/match.js';
import { isPrivate, modeOf } from '../../../match/modes/index.js';
import { asked, awaited, hasEscaped, isBetweenPeople, livingAgents, phaseOf } from '../../../match/phase.js';
import { movesOf } from '../../../match/puzzle.js';
import { deadlineOf, isOverdue } from '../../../match/timers.js';
import { needsZoom } from '../../../render/camera.js';
import { type Catalogue, catalogueFor } from '../../../text/index.js';
import { type Button, type ButtonOptions, button, row } from '../../messages/components.js';
import type { ActionName } from '../../messages/custom-id.js';
import { bittenLines, freshBites } from '../../messages/fates.js';
import type { Draft } from '../../messages/message.js';
import { type Line, message, plain, timestamp, upTo } from '../../messages/message.js';
import {
  countsLine,
  isNamedInPicture,
  labelShown,
  logLines,
  nameOf,
  namesOf,
  narrate,
  newsOf,
  restrictionsWarning,
  SIDE_EMOJI,
  surroundingsOf,
  titleOf,
  turnShown,
} from '../../messages/narration.js';
import { pad } from '../../messages/pad.js';
import { pictureOf } from '../../messages/pictures.js';
import type { BoardView } from '../../publishing/board-writer.js';
import { blocksPictures, type Restriction } from '../../restrictions.js';
import { crowdSection } from '../crowd/view.js';
import { lobbySection } from '../lobby/view.js';
import { advisedDirection, progressLine, proposalRow, puzzleButtons, puzzleLines } from '../puzzle/view.js';
import { adviceOf } from './advice-view.js';
import type { EndingFacts } from './ending-view.js';
import { endingSection } from './ending-view.js';
import type { Section } from './section.js';

const LOG_LINES = 4;

/** What a board shows besides its match. */
export interface BoardFacts extends EndingFacts {
  readonly restrictions: readonly Restriction[];
  /** For a lobby, once they are known. */
  readonly odds: Odds | undefined;
}

/** A game's message. */
export function boardView(match: Match, facts: BoardFacts): BoardView {
  const t = catalogueFor(match.language);
  const { game } = match;
  const world = game?.world;
  const wordsOnly = isWordsOnly(match, facts.restrictions);
  const { lines, rows, picture: framing } = sectionOf(match, facts, wordsOnly, t);
  const picture = { ...framing, bites: match.crowd ? [] : freshBites(match) };
  const warning = restrictionsWarning(facts.restrictions, t);
  const text = message(
    [
      `### ${plain(titleOf(match, t))}`,
      warning && !match.ending && `⚠️ ${warning}`,
      facts.restrictions.includes('membership') && guestLine(match, t),
      ...(world && !match.crowd ? statusLines(match, world, wordsOnly, t) : []),
      ...lines,
    ],
    rows,
  );
  if (!game || wordsOnly) return { text, pictureKey: '', whole: () => text };
  return {
    text,
    pictureKey: JSON.stringify([
      game.world.actions,
      movesOf(match),
      picture,
      match.crowd && picture.kind !== 'infections' ? [] : [...new Set(namesOf(match).values())],
    ]),
    whole: () => ({ ...text, files: [pictureOf(match, game, picture, t)] }),
  };
}

export function isWordsOnly(match: Match, restrictions: readonly Restriction[]): boolean {
  return match.textOnly || blocksPictures(restrictions);
}

/** The private picture of all of a board that is shown in close-up. */
export function wholeBoardView(match: Match, t: Catalogue): Draft {
  const acting = awaited(match).flatMap(({ agents }) => agents);
  const { game } = match;
  return message([t.board.wholeBoard], [], game ? [pictureOf(match, game, { acting, centre: acting[0] }, t)] : []);
}

/** Where the bot is not a member, a board says at the outset what won't work, and later why it has stopped. */
function guestLine(match: Match, t: Catalogue): Line {
  if (match.ending) return undefined;
  if (match.suspended) return `⏸️ **${t.board.waitsForPress}**`;
  return turnShown(match) <= 1 && !isPrivate(match) && `-# ℹ️ ${t.board.notAMember}`;
}

function sectionOf(match: Match, facts: BoardFacts, wordsOnly: boolean, t: Catalogue): Section {
  const world = match.game?.world;
  if (match.crowd) return crowdSection(match, wordsOnly, t);
  if (match.ending) return endingSection(match, facts, wordsOnly, t);
  if (!world) return lobbySection(match, facts.odds, t);
  return phaseOf(match) === 'prompt' ? promptSection(match, world, wordsOnly, t) : automaticSection(match, t);
}

function statusLines(match: Match, world: World, wordsOnly: boolean, t: Catalogue): Line[] {
  const { terse } = modeOf(match);
  const turn = turnShown(match);
  const opening = turn <= 1 && !match.ending;
  const story = modeOf(match).story(match, t);
  const turnLine =
    match.puzzle && !match.ending
      ? progressLine(match, match.puzzle, wordsOnly, t)
      : `**${t.game.turnOf(turn, world.maxturns)}**`;
  const news = !match.ending ? newsOf(match).slice(-LOG_LINES) : terse ? [] : match.log.slice(-1);
  return [
    opening && story !== undefined && `*${plain(story)}*`,
    opening &&
      match.unsafeStart !== undefined &&
      `⚠️ ${t.game.unsafeStart(match.config.safestart ?? 1, match.unsafeStart)}`,
    !terse || wordsOnly ? `${turnLine} · ${countsLine(world, t)}` : !match.ending && turnLine,
    ...(match.ending ? [] : fateLines(match, t)),
    ...logLines(news.map((event) => narrate(match, event, t))),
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

/** A name, with the labels that stand for it in the picture if the picture can't show it. */
function rosterName(match: Match, world: World, seat: Seat, t: Catalogue): string {
  const labels = livingAgents(match, seat).map((id) => label(world.agent(id)));
  const byName = labels.length === 1 && isNamedInPicture(match, seat.person);
  return byName ? nameOf(seat.person, t) : `${nameOf(seat.person, t)} (${labels.slice(0, 4).join(', ')})`;
}

/** Who has been bitten, and who has got away. An escape that is still news is in the log. */
function fateLines(match: Match, t: Catalogue): Line[] {
  const inNews = new Set(
    newsOf(match)
      .slice(-LOG_LINES)
      .flatMap((event) => (event.type === 'escape' ? event.agent.id : [])),
  );
  const away = match.seats.filter((seat) => hasEscaped(match, seat) && !seat.agents.some((id) => inNews.has(id)));
  const names = upTo(
    200,
    away.map(({ person }) => nameOf(person, t)),
    t.board.andMore,
  );
  return [...bittenLines(match, match.seats, false, t), names.length > 0 && `🚪 ${t.board.escaped(names.join(', '))}`];
}

function promptSection(match: Match, world: World, wordsOnly: boolean, t: Catalogue): Section {
  const due = asked(match);
  const acting = due.flatMap(({ agents }) => agents);
  const atOnce = match.config.moves === 'atonce';
  // Somebody who plays one agent by themselves has nobody to pick with.
  const together = atOnce && (isBetweenPeople(match) || acting.length > 1);
  const [agent] = together ? [] : acting;
  const deadline = deadlineOf(match);
  const waiting = new Set(awaited(match).map(({ seat }) => seat));
  const readiness = due.map(({ seat }) => `${waiting.has(seat) ? '⏳' : '✅'} ${rosterName(match, world, seat, t)}`);
  const [first] = due;
  const call =
    agent === undefined || !first
      ? [`**${t.board.everyonePicks}**`, upTo(700, readiness, t.board.andMore).join(' · ')]
      : [
          `${SIDE_EMOJI[world.isZombie(agent) ? 'zombies' : 'humans']} **${t.board.yourMove(nameOf(first.seat.person, t), labelShown(match, world.agent(agent)))}**`,
        ];
  const [alone] = acting.length === 1 ? acting : [];
  const advice = adviceOf(match, world, agent, wordsOnly, t);
  const advised = advisedDirection(match);
  return {
    lines: [
      ...call,
      ...(!wordsOnly
        ? []
        : alone === undefined
          ? [t.board.wordsInPanel]
          : surroundingsOf(match, world, alone, false, t)),
      deadline !== undefined && `⏱️ ${t.board.deadline(timestamp(deadline))}`,
      advice !== '' && `-# ${advice}`,
      ...puzzleLines(match, world, wordsOnly, t),
    ],
    rows: [
      ...pad(match, { action: 'move', agent, labelled: wordsOnly, advised }, t),
      row(
        ...puzzleButtons(match, t),
        !together && !wordsOnly && needsZoom(world) && boardButton(match, 'whole', { label: t.buttons.wholeBoard }),
        boardButton(match, 'more', { label: t.buttons.more }),
        backButton(match, t),
        isOverdue(match) && boardButton(match, 'handOver', { label: t.buttons.handOver }),
      ),
      ...(modeOf(match).makesChallenges === 'atOnce' && movesOf(match).length === 0 ? [proposalRow(match, t)] : []),
    ],
    picture: {
      acting,
      centre: agent,
      zoom: true,
      teach: match.puzzle?.teaches,
      arrows: advised && agent !== undefined ? [{ agent, move: advised.name, kind: 'good' }] : undefined,
    },
  };
}

function automaticSection(match: Match, t: Catalogue): Section {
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
    lines: [deserted ? `⏸️ **${t.board.deserted}**` : `-# ${t.board.drive[match.suspended ? 'paused' : drive]}`],
    rows: [
      row(
        deserted ? backButton(match, t) : drive !== 'skipping' && control('next'),
        !deserted && control(drive === 'paused' || match.suspended ? 'play' : 'pause'),
        drive !== 'skipping' && control('skip'),
        boardButton(match, 'more', { label: t.buttons.more }),
      ),
    ],
  };
}
