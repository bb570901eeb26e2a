import { userMention } from 'discord.js';
import type { TurnRecord } from '../../../game/history.js';
import type { Match, Note, Person } from '../../../match/match.js';
import { isPrivate } from '../../../match/modes/index.js';
import { agentsOf, awaited, peopleIn } from '../../../match/phase.js';
import type { Catalogue } from '../../../text/index.js';
import { type Button, button, type Choice, menu, row } from '../../messages/components.js';
import { fitting, type Message, message, plain, shorten, timestamp } from '../../messages/message.js';
import { countsLine, endingText, logLines, narrate, titleOf } from '../../messages/narration.js';
import { pictureOf } from '../../messages/pictures.js';

export const PAGE_LENGTH = 8;

/** A game in a list. `match` is absent if it can't be read. */
export interface Listed {
  readonly id: string;
  readonly match: Match | undefined;
}

function playersOf(match: Match, t: Catalogue): string {
  const names = peopleIn(match).map(({ name }) => name || t.board.formerPlayer);
  return names.length > 0 ? shorten(names.join(', '), 40) : t.history.noPlayers;
}

function stateOf(match: Match, t: Catalogue): string {
  const world = match.game?.world;
  if (!world) return endingText(match, t) ?? t.history.inLobby;
  return world.winner
    ? (endingText(match, t) ?? '')
    : `${endingText(match, t) ?? t.history.inPlay} · ${t.game.turnOf(world.turn, world.maxturns)}`;
}

export function gameChoice(match: Match, t: Catalogue, prefix = ''): Choice {
  return {
    label: prefix + titleOf(match, t),
    value: match.id,
    description: `${playersOf(match, t)} · ${stateOf(match, t)}`,
  };
}

export interface HistoryPage {
  readonly games: readonly Listed[];
  readonly page: number;
  readonly hasMore: boolean;
  readonly player: string | undefined;
}

export function historyView({ games, page, hasMore, player }: HistoryPage, viewer: Person, t: Catalogue): Message {
  const place = (index: number): string => `${page * PAGE_LENGTH + index + 1}. `;
  const lines = games.map(({ id, match }, index) => {
    if (!match) return `**${place(index)}**${t.history.damaged(id)}`;
    const myMove = agentsOf(viewer, awaited(match)).length > 0 ? ` 👉 **${t.history.yourMove}**` : '';
    const facts = [plain(playersOf(match, t)), stateOf(match, t), timestamp(match.createdAt, 'd')];
    return `**${place(index)}${plain(shorten(titleOf(match, t), 36))}**${myMove}\n-# ${facts.join(' · ')}`;
  });
  const turnTo = (to: number, label: string, disabled: boolean): Button =>
    button({ action: 'history', number: Math.max(0, to), detail: player }, { label, disabled });
  return message(
    [
      `### ${t.history.heading(page + 1, player && userMention(player))}`,
      ...lines,
      games.length === 0 && t.history.empty,
    ],
    [
      menu(
        { action: 'open' },
        t.history.choose,
        games.flatMap(({ match }, index) => (match ? gameChoice(match, t, place(index)) : [])),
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
  readonly notes: readonly Note[];
  readonly lastTurn: number;
  readonly withPicture: boolean;
  /** The seed may be shown. */
  readonly revealed: boolean;
}

export function turnView(
  match: Match,
  { world, actions, notes, lastTurn, withPicture, revealed }: TurnPage,
  t: Catalogue,
): Message {
  const { id: game } = match;
  const { turn } = world;
  const headline = turn === 0 ? t.history.start : t.game.turnOf(turn, lastTurn);
  const notable = actions.filter(({ type, agent }) => type === 'infect' || agent.player);
  const events = actions.length <= 8 ? actions : notable;
  const lines = [...notes, ...events.slice(0, 60)].map((event) => narrate(match, event, t));
  const told = fitting(1100, lines).slice(0, 10);
  const untold = notes.length + actions.length - told.length;
  const step = (detail: string, emoji: string, to: number): Button =>
    button(
      { action: 'turn', game, number: Math.max(0, to), detail },
      { emoji, disabled: to === turn || to < 0 || to > lastTurn },
    );
  return message(
    [
      `### ${plain(titleOf(match, t))}`,
      `**${headline}** · ${countsLine(world, t)}`,
      ...logLines(told),
      untold > 0 && `-# ${t.history.otherActions(untold)}`,
      `-# ${plain(playersOf(match, t))} · ${stateOf(match, t)} · ${t.panel.gameId(game)}`,
    ],
    [
      row(
        step('first', '⏮️', 0),
        step('back', '◀️', turn - 1),
        step('forward', '▶️', turn + 1),
        step('last', '⏭️', lastTurn),
      ),
      row(
        button({ action: 'askTurn', game }, { label: t.buttons.goTo }),
        match.ending
          ? button({ action: 'replay', game }, { label: t.buttons.replay })
          : !isPrivate(match) && button({ action: 'repost', game }, { label: t.buttons.repost }),
        revealed && button({ action: 'ini', game }, { label: t.buttons.ini }),
        button({ action: 'history' }, { label: t.buttons.allGames }),
      ),
    ],
    withPicture ? [pictureOf(match, world, world.winner ? {} : { headline }, t)] : [],
  );
}
