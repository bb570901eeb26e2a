import { ButtonStyle } from 'discord.js';
import type { Odds } from '../../../analysis/odds.js';
import { label, type World } from '../../../game/world.js';
import { deadlineOf } from '../../../match/commands/timers.js';
import type { Match } from '../../../match/match.js';
import type { Library } from '../../../match/modes/plans.js';
import { asked, awaited, isBlocked, livingAgents, phaseOf } from '../../../match/phase.js';
import { needsZoom } from '../../../render/camera.js';
import { describeSurroundings } from '../../../render/surroundings.js';
import { type Catalogue, catalogueFor } from '../../../text/index.js';
import type { ActionName } from '../../messages/custom-id.js';
import {
  type Button,
  type ButtonOptions,
  button,
  type Line,
  type Message,
  message,
  plain,
  type Row,
  row,
  timestamp,
  upTo,
} from '../../messages/message.js';
import {
  countsLine,
  infectionLine,
  lackNames,
  logLines,
  mention,
  nameOf,
  namesOf,
  narrate,
  SIDE_EMOJI,
  titleOf,
  turnShown,
} from '../../messages/narration.js';
import { pad } from '../../messages/pad.js';
import { type PictureOptions, pictureOf } from '../../messages/pictures.js';
import { lobbyParts } from '../lobby/view.js';
import { endingParts } from './ending-view.js';

const LOG_LINES = 4;

/** What differs from one phase to another. */
export interface Parts {
  readonly lines: readonly Line[];
  readonly rows: readonly Row[];
  readonly picture?: PictureOptions;
}

/** What a board shows besides its match. */
export interface Backdrop {
  readonly library: Library;
  readonly odds: Odds | undefined;
  /** The player's run of daily games. */
  readonly streak: number;
}

/** A board whose picture is drawn only if it is needed. */
export interface BoardView {
  readonly text: Message;
  /** Changes whenever the picture would. */
  readonly pictureKey: string;
  /** The text with its picture. */
  whole(): Message;
}

/** A game's message. */
export function boardOf(match: Match, backdrop: Backdrop): BoardView {
  const t = catalogueFor(match.language);
  const world = match.game?.world;
  const { lines, rows, picture = {} } = partsOf(match, backdrop, t);
  const lacking = lackNames(match, t);
  const text = message(
    [
      `### ${plain(titleOf(match, t))}`,
      lacking.length > 0 && !match.ending && `⚠️ ${(isBlocked(match) ? t.board.blocked : t.board.noPictures)(lacking)}`,
      ...(world ? statusLines(match, world, backdrop, t) : []),
      ...lines,
    ],
    rows,
  );
  if (!world || isWordsOnly(match)) return { text, pictureKey: '', whole: () => text };
  return {
    text,
    pictureKey: JSON.stringify([world.actions, picture, [...new Set(namesOf(match).values())]]),
    whole: () => ({ ...text, files: [pictureOf(match, world, picture, t)] }),
  };
}

export function isWordsOnly(match: Match): boolean {
  return match.textOnly || match.lacks.includes('attach');
}

function partsOf(match: Match, backdrop: Backdrop, t: Catalogue): Parts {
  const world = match.game?.world;
  if (match.ending) return endingParts(match, backdrop, t);
  if (!world) return lobbyParts(match, backdrop.odds, t);
  return phaseOf(match) === 'prompt' ? promptParts(match, world, t) : automaticParts(match, world, t);
}

function statusLines(match: Match, world: World, { library }: Backdrop, t: Catalogue): Line[] {
  const turn = turnShown(match);
  const opening = turn <= 1 && !match.ending;
  const story =
    match.mode.kind === 'campaign' ? library.campaign[match.mode.level - 1]?.words[match.language]?.story : undefined;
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

function promptParts(match: Match, world: World, t: Catalogue): Parts {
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
  const wordsOnly = isWordsOnly(match);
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

function automaticParts(match: Match, world: World, t: Catalogue): Parts {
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
