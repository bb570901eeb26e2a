import type { Ranking, Standing } from '../../../match/ports.js';
import type { Catalogue } from '../../../text/index.js';
import { plain } from '../../messages/message.js';

const MEDALS = ['🥇', '🥈', '🥉'];

/** One line of a table. The viewer's own is bold. */
export function standingLine(
  { rank, user, name, points, best }: Standing,
  ranking: Ranking,
  t: Catalogue,
  viewer?: string,
): string {
  const amount = best
    ? t.challenge.best(best.moves, best.attempt)
    : ranking.by === 'winsAgainstPeople'
      ? t.leaderboard.wins(points)
      : t.leaderboard.points(points);
  const entry = `${plain(name)} · ${amount}`;
  // The backslash keeps Discord from renumbering ties as a list.
  return `${rank}\\. ${user === viewer ? `**${entry}**` : entry} ${MEDALS[rank - 1] ?? ''}`.trim();
}
