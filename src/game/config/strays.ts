// Rows that would be left out of a map, or added to it, against their author's meaning.

import { isMark, MARKS } from './map.js';
import type { Problem } from './problem.js';
import { cellsOf, drawnPart, keyedRow, type Line, type Row } from './rows.js';

/** A row after some key that is not a row's, as in `rwo3=..E`. */
const ROW_AT_END = new RegExp(
  `^(?!title)\\p{L}.*?(?<![\\p{L}.#*])(?!(?<=\\p{L}\\s)\\p{L}+\\.$)(?=[${MARKS}]*[.#])[${MARKS}/]{3,}["'”’]?$`,
  'iu',
);

export function misplacedRows(lines: readonly Line[], rows: readonly Row[]): Problem | undefined {
  const drawn = new Set(rows.map(({ line }) => line));
  const others = lines.filter(({ line, text }) => !drawn.has(line) && text.length < 5000);
  const stray = others.find((line) => line.section.name !== 'map' && isStray(line, lines[line.line]));
  if (stray) return { code: rows.length > 0 ? 'twoLevels' : 'noSection', key: 'map', line: stray.line };
  const misnamed = others.find(
    ({ text, section }) => (section.name === 'map' || /^map\W/i.test(text)) && ROW_AT_END.test(text),
  );
  if (misnamed) return { code: 'rowKey', key: 'map', line: misnamed.line };
  const apart = rows.filter((row, index) => index > 0 && isApart(lines, rows[index - 1] ?? row, row));
  // Text that was copied from some programs has a blank line after every line.
  const doubleSpaced = rows.length > 2 && rows.every(({ line }, index) => line === (rows[0]?.line ?? 0) + 2 * index);
  return apart[0] && !doubleSpaced ? { code: 'twoLevels', key: 'map', line: apart[0].line } : undefined;
}

/** Whether a heading comes between two rows or, where they have no numbers, anything but comments. */
function isApart(lines: readonly Line[], above: Row, below: Row): boolean {
  if (lines[above.line - 1]?.section !== lines[below.line - 1]?.section) return true;
  const between = lines.slice(above.line, below.line - 1);
  return below.number === undefined && !between.every(({ text }) => /^(#|\/\/|;+[^;])/.test(text));
}

/** Whether a line outside `[map]` plainly begins a drawing. One line alone may be an ornament. */
function isStray(line: Line, next: Line | undefined): boolean {
  const [keyed] = /^row/i.test(line.text) ? keyedRow(line) : [];
  if (keyed) return keyed.cells.length > 0 && keyed.cells.every(isMark);
  const [one, two] = [line, next].map((each) => cellsOf(drawnPart(each?.text ?? '')).cells);
  const isRowLike = (cells: readonly string[] = []): boolean =>
    2 * cells.filter(isMark).length > cells.length && (cells[0] !== '#' || cells.at(-1) === '#');
  return one?.length === two?.length && isRowLike(one) && isRowLike(two) && /^(?=.*\.).*[#EZzHh]/.test(`${one}${two}`);
}
