import { label, type World } from '../../../game/world.js';
import { deadlineOf } from '../../../match/clocks.js';
import type { Core, Seat } from '../../../match/core.js';
import { blocksPictures, type Restriction } from '../../../match/restrictions.js';
import { asked, awaited, hasEscaped, isBetweenPeople, livingAgents } from '../../../match/seats.js';
import type { Catalogue } from '../../../text/index.js';
import { turnText } from '../../../text/phrases.js';
import { type Button, type ButtonOptions, button, row } from '../../messages/components.js';
import type { ActionName } from '../../messages/custom-id.js';
import { bittenLines } from '../../messages/fates.js';
import type { Row } from '../../messages/message.js';
import { type Line, timestamp, upTo } from '../../messages/message.js';
import {
  badged,
  countsLine,
  isNamedInPicture,
  labelShown,
  logLines,
  nameOf,
  narrate,
  newsOf,
  SIDE_EMOJI,
  surroundingsOf,
  turnShown,
} from '../../messages/narration.js';
import { type PadOptions, pad } from '../../messages/pad.js';
import { adviceOf } from './advice-view.js';
import type { Section } from './section.js';

const LOG_LINES = 4;

export function isWordsOnly(match: Core, restrictions: readonly Restriction[]): boolean {
  return match.textOnly || blocksPictures(restrictions);
}

/** The turn, and what has just happened. */
export function statusLines(match: Core, world: World, wordsOnly: boolean, t: Catalogue, progress?: string): Line[] {
  const turn = turnShown(match);
  const turnLine = progress ?? `**${turnText(turn, world.maxturns, t)}**`;
  const counted = wordsOnly && `${turnLine} · ${countsLine(world, t)}`;
  if (match.ending) return [counted];
  return [
    turn <= 1 &&
      match.unsafeStart !== undefined &&
      `⚠️ ${t.game.unsafeStart({ wanted: match.config.safestart ?? 1, gap: match.unsafeStart })}`,
    counted || turnLine,
    ...fateLines(match, t),
    ...logLines(
      newsOf(match)
        .slice(-LOG_LINES)
        .map((event) => narrate(match, event, t)),
    ),
  ];
}

export function boardButton(match: Core, action: ActionName, options: ButtonOptions, detail = ''): Button {
  return button({ action, game: match.id, number: match.prompt, detail }, options);
}

/** A name, with the labels that stand for it in the picture if the picture can't show it. */
function rosterName(match: Core, world: World, seat: Seat, t: Catalogue): string {
  const labels = livingAgents(match, seat).map((id) => label(world.agent(id)));
  const byName = labels.length === 1 && isNamedInPicture(match, seat.person);
  const name = badged(match, seat, t);
  return byName ? name : `${name} (${labels.slice(0, 4).join(', ')})`;
}

/** Who has been bitten, who has got away, and for whom the AI plays. An escape that is still news is in the log. */
function fateLines(match: Core, t: Catalogue): Line[] {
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
  const absent = match.seats.filter((seat) => seat.presence !== 'here' && livingAgents(match, seat).length > 0);
  const covered = upTo(200, [...new Set(absent.map(({ person }) => nameOf(person, t)))], t.board.andMore);
  return [
    ...bittenLines(match, match.seats, false, t),
    names.length > 0 && `🚪 ${t.board.escaped({ names: t.list(names) })}`,
    covered.length > 0 && `💤 ${t.board.covered({ names: t.list(covered) })}`,
  ];
}

/** What a kind adds to the call for a move. */
export interface PromptParts extends Pick<PadOptions, 'advised' | 'strict'> {
  /** In place of the goal. */
  readonly advice?: string | undefined;
  readonly lines?: readonly Line[];
  /** The buttons before and after More. */
  readonly before?: readonly Button[];
  readonly after?: readonly (Button | false)[];
}

/** A lone control stands beside the pad, which leaves a phone room for one more line above the picture. */
function withControls(rows: readonly Row[], controls: readonly Button[]): Row[] {
  if (controls.length > 1) return [...rows, row(...controls)];
  return rows.map((one) => (one === rows.at(-1) ? { ...one, components: [...one.components, ...controls] } : one));
}

export function promptSection(
  match: Core,
  world: World,
  wordsOnly: boolean,
  t: Catalogue,
  parts: PromptParts,
): Section {
  const { advised, strict, lines = [], before = [], after = [] } = parts;
  const due = asked(match);
  const acting = due.flatMap(({ agents }) => agents);
  const atOnce = match.config.moves === 'atonce';
  // Somebody who plays one agent by themselves has nobody to pick with.
  const together = atOnce && (isBetweenPeople(match) || acting.length > 1);
  const [agent] = together ? [] : acting;
  const deadline = deadlineOf(match);
  const waiting = new Set(awaited(match).map(({ seat }) => seat));
  const readiness = due
    .toSorted((a, b) => Number(waiting.has(a.seat)) - Number(waiting.has(b.seat)))
    .map(({ seat }) => `${waiting.has(seat) ? '⏳' : '✅'} ${rosterName(match, world, seat, t)}`);
  const [first] = due;
  const shown = agent !== undefined && labelShown(match, world.agent(agent));
  const call =
    agent === undefined || !first
      ? `**${t.board.everyonePicks}**`
      : `${SIDE_EMOJI[world.isZombie(agent) ? 'zombies' : 'humans']} **${t.board.yourMove({ person: nameOf(first.seat.person, t) })}${shown ? ` (${shown})` : ''}**`;
  const more = boardButton(match, 'more', { label: t.buttons.more });
  const [alone] = acting.length === 1 ? acting : [];
  const advice = parts.advice ?? adviceOf(match, world, agent, wordsOnly, t);
  return {
    lines: [
      ...(!wordsOnly
        ? []
        : alone === undefined
          ? [t.board.wordsInPanel]
          : surroundingsOf(match, world, alone, false, t)),
      advice !== '' && `-# ${advice}`,
      // These come last, which on a phone is in view together with the picture and the pad.
      together && upTo(700, readiness, t.board.andMore).join(' · '),
      deadline === undefined ? call : `${call} · ⏱️ ${timestamp(deadline)}`,
      ...lines,
    ],
    rows: withControls(pad(match, { action: 'move', agent, advised, strict }), [
      ...before,
      more,
      ...after.filter((one) => one !== false),
    ]),
    picture: {
      acting,
      centre: agent,
      zoom: true,

      arrows: advised && agent !== undefined ? [{ agent, move: advised.name, kind: 'good' }] : undefined,
    },
  };
}
