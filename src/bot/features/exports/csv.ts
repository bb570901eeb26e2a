import { stringify } from 'csv-stringify/sync';
import { dateOf, firstDayOf } from '../../../match/calendar.js';
import type { ScoreRow } from '../../../match/ports.js';

const COLUMNS = ['nickname', 'score', 'mode', 'date', 'result', 'ranked', 'game'];

/** Results as a file that opens properly in a spreadsheet. A moderator's has user ids too, for giving prizes. */
export function scoresCsv(scores: readonly ScoreRow[], withIds: boolean): Buffer {
  const rows = scores.map(({ user, season, rating, name, score, mode, variant, at, result, ranked, game }) => {
    const date = new Date(at).toISOString().slice(0, 19).replace('T', ' ');
    return [
      asText(name),
      score,
      variant ? `${mode}:${variant}` : mode,
      date,
      result,
      ranked ? 'yes' : 'no',
      asText(game),
      ...(withIds ? [asText(user), asText(dateOf(firstDayOf(season)).slice(0, 7)), rating] : []),
    ];
  });
  // Excel needs the byte order mark to read UTF-8.
  return Buffer.from(
    stringify([withIds ? [...COLUMNS, 'user_id', 'season', 'rating'] : COLUMNS, ...rows], {
      bom: true,
      record_delimiter: 'windows',
      quoted_string: true,
      escape_formulas: true,
    }),
  );
}

/** Keeps a spreadsheet from turning a name such as `007` or `1/2` into a number or a date. */
function asText(name: string): string {
  return /^([\d\s.,:/%$€()-]*\d[\d\s.,:/%$€()-]*(e\d+)?|true|false)$/i.test(name) ? `'${name}` : name;
}
