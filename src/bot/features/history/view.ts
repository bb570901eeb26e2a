import { isRoutine } from '../../../game/advance.js';
import type { Chapter, TurnRecord } from '../../../game/history.js';
import type { Note, Person } from '../../../match/core.js';
import { isPrivate } from '../../../match/kinds/index.js';
import type { Match } from '../../../match/match.js';
import { agentsOf, awaited, takesPart } from '../../../match/seats.js';
import type { Catalogue } from '../../../text/index.js';
import { turnText } from '../../../text/phrases.js';
import { type Button, button, menu, row } from '../../messages/components.js';
import { type Draft, fitting, type Message, message, plain, shorten, timestamp } from '../../messages/message.js';
import { countsLine, logLines, narrate, titleOf } from '../../messages/narration.js';
import { endingText, playersOf } from '../../messages/outcome.js';
import { pictureOf } from '../../messages/pictures.js';
import { gameChoice, stateOf } from '../summaries.js';

import { viewsOf } from '../views.js';

export const PAGE_LENGTH = 8;
const MOST_TOLD = 10;

/** A game in a list. `match` is absent if it can't be read. */
export interface Listed {
  readonly id: string;
  readonly match: Match | undefined;
}

/** A page of the list, which a game's turns keep in their buttons so that they can lead back to it. */
export interface ListPlace {
  readonly page: number;
  /** The id of the person whose games are listed. */
  readonly player: string | undefined;
}

function placeDetail({ page, player = '' }: ListPlace, step = ''): string {
  return [step, page, player].join();
}

export function readPlace(detail: string): ListPlace & { step: string } {
  const [step = '', page = '', player = ''] = detail.split(',');
  return { step, page: /^\d{1,9}$/.test(page) ? Number(page) : 0, player: /^\d+$/.test(player) ? player : undefined };
}

export interface HistoryPage extends ListPlace {
  readonly games: readonly Listed[];
  readonly hasMore: boolean;
  readonly playerName: string | undefined;
}

export function historyView(
  { games, page, hasMore, player, playerName }: HistoryPage,
  viewer: Person,
  t: Catalogue,
): Message {
  const subject = player === undefined ? viewer : { id: player, name: playerName ?? '' };
  const place = (index: number): string => `${page * PAGE_LENGTH + index + 1}. `;
  const lines = games.map(({ id, match }, index) => {
    if (!match) return `**${place(index)}**${t.history.damaged({ id })}`;
    const myMove = agentsOf(viewer, awaited(match)).length > 0 ? ` 👉 **${t.history.yourMove}**` : '';
    const facts = [plain(playersOf(match, t)), plain(stateOf(match, subject, t)), timestamp(match.createdAt, 'd')];
    return `**${place(index)}${plain(shorten(titleOf(match, t), 32))}**${myMove}\n-# ${facts.join(' · ')}`;
  });
  const turnTo = (to: number, label: string, disabled: boolean): Button =>
    button({ action: 'history', number: Math.max(0, to), detail: player }, { label, disabled });
  return message(
    [
      `### ${t.history[playerName ? 'headingOf' : 'heading']({ page: page + 1, player: plain(playerName ?? '') })}`,
      ...lines,
      games.length === 0 && t.history.empty,
    ],
    [
      menu(
        { action: 'open', detail: placeDetail({ page, player }) },
        t.history.choose,
        games.flatMap(({ match }, index) => (match ? gameChoice(match, subject, t, place(index)) : [])),
      ),
      row(
        (page > 0 || hasMore) && turnTo(page - 1, t.buttons.newer, page === 0),
        (page > 0 || hasMore) && turnTo(page + 1, t.buttons.older, !hasMore),
        games.length > 0 && button({ action: 'csv' }, { label: t.buttons.csv }),
      ),
    ],
  );
}

export interface TurnPage extends TurnRecord {
  readonly chapter: Chapter;
  readonly notes: readonly Note[];
  readonly lastTurn: number;
  readonly from: ListPlace;
  readonly viewer: Person;
  readonly withPicture: boolean;
  /** The seed may be shown. */
  readonly revealed: boolean;
}

export function turnView(
  match: Match,
  { world, actions, chapter, notes, lastTurn, from, viewer, withPicture, revealed }: TurnPage,
  t: Catalogue,
): Draft {
  const { id: game } = match;
  const { turn } = world;
  const own = takesPart(match, viewer);
  const headline = turn === 0 ? t.history.start : turnText(turn, world.maxturns, t);
  const notable = actions.filter((action) => !isRoutine(action) || action.agent.player);
  const events = notable.length > MOST_TOLD ? notable.filter((action) => !isRoutine(action)) : notable;
  const bites = match.journal.bites.flatMap((bite) => (bite.turn === turn ? [bite.path] : []));

  const lines = [...notes, ...events.slice(0, 60)].map((event) => narrate(match, event, t));
  const told = fitting(1100, lines).slice(0, MOST_TOLD);
  const untold = notes.length + notable.length - told.length;
  const step = (detail: string, emoji: string, to: number): Button =>
    button(
      { action: 'turn', game, number: Math.max(0, to), detail: placeDetail(from, detail) },
      { emoji, disabled: to === turn || to < 0 || to > lastTurn },
    );
  return message(
    [
      `### ${plain(titleOf(match, t))}`,
      withPicture ? `**${headline}**` : `**${headline}** · ${countsLine(world, t)}`,
      ...logLines(told),
      untold > 0 && `-# ${t.history.otherActions({ count: untold })}`,
      `-# ${[...new Set([plain(playersOf(match, t)), endingText(match, t), plain(stateOf(match, viewer, t))])].filter(Boolean).join(' · ')} · ${t.panel.gameId({ id: game })}`,
    ],
    [
      row(
        step('first', '⏮️', 0),
        step('back', '◀️', turn - 1),
        step('forward', '▶️', turn + 1),
        step('last', '⏭️', lastTurn),
      ),
      row(
        button({ action: 'askTurn', game, detail: placeDetail(from) }, { label: t.buttons.goTo }),
        match.ending
          ? button({ action: 'replay', game }, { label: t.buttons.replay })
          : (!isPrivate(match) || own) &&
              button({ action: 'repost', game }, { label: isPrivate(match) ? t.buttons.resume : t.buttons.repost }),
        revealed && button({ action: 'ini', game }, { label: t.buttons.ini }),
        button({ action: 'history', number: from.page, detail: from.player }, { label: t.buttons.allGames }),
      ),
      // A private board may have been dismissed, and its buttons with it.
      row(...(match.ending && isPrivate(match) && own ? viewsOf(match).offers(match, t) : [])),
    ],
    withPicture
      ? [
          pictureOf(
            match,
            { world, save: () => ({ chapter, turn }) },
            { ...viewsOf(match).look(match), bites, ...(!world.winner && { headline }) },
            t,
          ),
        ]
      : [],
  );
}
