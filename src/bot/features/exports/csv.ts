import { type Options, stringify } from 'csv-stringify/sync';
import { dateOf, firstDayOf } from '../../../match/calendar.js';
import type { ScoreRow } from '../../../match/ports.js';
import { loopTurn } from '../../../match/runtime/loop-queue.js';

const COLUMNS = ['nickname', 'score', 'mode', 'date', 'result', 'ranked', 'game'];
const MODERATORS_COLUMNS = ['user_id', 'season', 'rating'];
const FORMAT: Options = { record_delimiter: 'windows', quoted_string: true, escape_formulas: true };
/** Thousands of rows at once would hold up everybody's presses. */
const ROWS_AT_ONCE = 500;

/** Results as a file that opens properly in a spreadsheet. A moderator's has user ids too, for giving prizes. */
export async function scoresCsv(scores: readonly ScoreRow[], withIds: boolean): Promise<Buffer> {
  // Excel needs the byte order mark to read UTF-8.
  let text = stringify([withIds ? [...COLUMNS, ...MODERATORS_COLUMNS] : COLUMNS], { ...FORMAT, bom: true });
  for (let first = 0; first < scores.length; first += ROWS_AT_ONCE) {
    await loopTurn('bulk');
    const rows = scores.slice(first, first + ROWS_AT_ONCE).map((score) => cellsOf(score, withIds));
    text += stringify(rows, FORMAT);
  }
  return Buffer.from(text);
}

function cellsOf(row: ScoreRow, withIds: boolean): unknown[] {
  const { user, season, rating, name, score, mode, variant, at, result, ranked, game } = row;
  return [
    asText(name),
    score,
    variant ? `${mode}:${variant}` : mode,
    new Date(at).toISOString().slice(0, 19).replace('T', ' '),
    result,
    ranked ? 'yes' : 'no',
    asText(game),
    ...(withIds ? [asText(user), asText(dateOf(firstDayOf(season)).slice(0, 7)), rating] : []),
  ];
}

/** Keeps a spreadsheet from turning a name such as `007` or `1/2` into a number or a date. */
function asText(name: string): string {
  return /^([\d\s.,:/%$€()-]*\d[\d\s.,:/%$€()-]*(e\d+)?|true|false)$/i.test(name) ? `'${name}` : name;
}
