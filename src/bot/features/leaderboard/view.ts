import { ALL_TIME, dayAt, firstDayOf } from '../../../match/calendar.js';
import { DAY } from '../../../match/durations.js';
import { MODES } from '../../../match/modes/index.js';
import type { Ranking, Standing } from '../../../match/ports.js';
import type { Catalogue } from '../../../text/index.js';
import { fitting, type Message, message, plain } from '../../messages/message.js';
import { MEDALS } from '../../messages/outcome.js';
import type { PostKey, PostView } from '../../outbox/posts.js';
import type { Services } from '../../services.js';

export const LEADERBOARDS = MODES.flatMap(({ leaderboards }) => leaderboards);
export const SHOWN = 10;
export const PODIUM = 'podium';
const PODIUM_DAYS = 3;

function amountOf({ points, best, provisional = false }: Standing, { by }: Ranking, t: Catalogue): string {
  if (best) return t.challenge.best({ moves: best.moves, attempt: best.attempt });
  if (by === 'rating') return t.leaderboard.rating({ value: points, provisional });
  return t.leaderboard.points({ points });
}

/** One line of a table. The viewer's own is bold. */
export function standingLine(standing: Standing, ranking: Ranking, t: Catalogue, viewer?: string): string {
  const { rank, user, name } = standing;
  const entry = `${plain(name)} · ${amountOf(standing, ranking, t)}`;
  // The backslash keeps Discord from renumbering ties as a list.
  return `${rank}\\. ${user === viewer ? `**${entry}**` : entry} ${MEDALS[rank - 1] ?? ''}`.trim();
}

/** The first three places on one line. Of many who share a place, it names the first few. */
export function podiumLine(standings: readonly Standing[], length: number, t: Catalogue): string {
  const placed = standings.flatMap(({ rank, name }) => (MEDALS[rank - 1] ? `${MEDALS[rank - 1]} ${plain(name)}` : []));
  const shown = fitting(length, placed);
  return shown.length < placed.length || placed.length === SHOWN
    ? `${shown.join(' ')} ${t.leaderboard.andOthers}`
    : shown.join(' ');
}

export function numbered(standings: readonly Standing[]): Standing[] {
  return standings.map((standing, index) => ({ ...standing, name: `P${index + 1}` }));
}

export function seasonName(season: number, t: Catalogue): string {
  return season === ALL_TIME ? t.leaderboard.allTime : t.month(firstDayOf(season) * DAY);
}

/** A season's podium is news for the first few days of the next. */
export function isPodiumInTime(season: number, day: number): boolean {
  const late = day - firstDayOf(season + 1);
  return late >= 0 && late < PODIUM_DAYS;
}

/** The winners of a season that has closed. The variant is its number. With nobody to name, there is no post. */
export async function podiumPost(
  { store, clock }: Services,
  { scope, variant }: PostKey,
  t: Catalogue,
): Promise<PostView> {
  const season = Number(variant);
  const tables: [title: string, Standing[]][] = [];
  for (const { title, ranking } of LEADERBOARDS.filter(({ period }) => period === 'season')) {
    const standings = await store.scores.standings(scope, ranking(season), SHOWN);
    if (standings.length > 0) tables.push([title(t), standings]);
  }
  const view = (named: (standings: Standing[]) => Standing[]): Message =>
    message([
      `### 🏆 ${t.leaderboard.seasonOver({ season: seasonName(season, t) })}`,
      ...tables.map(([title, standings]) => `**${title}** ${podiumLine(named(standings), 130, t)}`),
      `-# ${t.leaderboard.newSeason}`,
    ]);
  const inTime = isPodiumInTime(season, dayAt(await store.calendars.get(scope), clock.now()));
  return { text: view((standings) => standings), bare: view(numbered), skip: tables.length === 0 || !inTime };
}
