import { goesOnByItself } from '../../match/alarms.js';
import { isOutOfReach } from '../../match/clocks.js';
import { isPrivate } from '../../match/kinds/index.js';
import type { Match } from '../../match/match.js';
import type { Records } from '../../match/modes/mode.js';
import { giveWay } from '../../match/runtime/loop-queue.js';
import { type Catalogue, catalogueFor } from '../../text/index.js';
import { freshBites } from '../messages/fates.js';
import { type Line, message, plain } from '../messages/message.js';
import { restrictionsWarning, titleOf, turnShown } from '../messages/narration.js';
import { pictureOf } from '../messages/pictures.js';
import type { BoardView } from '../outbox/boards.js';
import { isWordsOnly } from './board/prompt-view.js';
import type { Views } from './board/section.js';
import { CROWD_VIEWS } from './crowd/view.js';
import { PUZZLE_VIEWS } from './puzzle/view.js';
import { TABLE_VIEWS } from './table/view.js';

const VIEWS: Readonly<Record<Match['kind'], Views>> = { table: TABLE_VIEWS, puzzle: PUZZLE_VIEWS, crowd: CROWD_VIEWS };

export function viewsOf(match: Match): Views {
  return VIEWS[match.kind];
}

/** A game's message. */
export async function boardView(match: Match, records: Records): Promise<BoardView> {
  await giveWay(match);
  const t = catalogueFor(match.language);
  const { game, found } = match;
  const { restrictions } = found.delivery;
  const wordsOnly = isWordsOnly(match, restrictions);
  const views = viewsOf(match);
  const { lines, rows, picture: framing, changesAt } = await views.board(match, wordsOnly, records, t);
  const warning = !match.ending && restrictionsWarning(restrictions, t);
  const head = [
    `### ${plain(titleOf(match, t))}`,
    warning && `⚠️ ${warning}`,
    restrictions.includes('membership') && guestLine(match, t),
  ];
  const text = message([...head, ...lines], rows);
  if (!game || wordsOnly) return { text, changesAt };
  const options = { bites: freshBites(match), turn: turnShown(match), ...framing, ...views.look(match) };
  // Somebody's joining a crowd does not have its picture drawn again.
  const names = match.seats
    .filter(({ joinedAfter }) => joinedAfter !== game.world.turn)
    .map(({ person }) => person.name);
  const key = JSON.stringify([game.world.actions, match.journal.moves, options, names]);
  return { text, changesAt, picture: { key, draw: () => pictureOf(match, game, options, t) } };
}

/** Where the bot is not a member, a board says at the outset what won't work, and later why it has stopped. */
function guestLine(match: Match, t: Catalogue): Line {
  if (match.ending) return undefined;
  if (isOutOfReach(match) && goesOnByItself(match)) return `⏸️ **${t.board.waitsForPress}**`;
  return turnShown(match) <= 1 && !isPrivate(match) && `-# ℹ️ ${t.board.notAMember}`;
}
