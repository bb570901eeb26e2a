// Finds the rows of a drawn map among the lines of a file. Whether they make a map is for drawing.ts.

import { GROUND_MARKS, isMark, MARKS } from './map.js';

/** A row as it was drawn, less its spaces, quotes and comment. */
export interface Row {
  readonly cells: readonly string[];
  readonly line: number;
  /** The 3 of `row3=`. */
  readonly number?: number | undefined;
  /** What stands between each cell and the next. */
  readonly gaps: readonly string[];
  /** For a row with no key, how many blanks or separators come before it. */
  readonly indent?: number | undefined;
}

/** A line of a file, trimmed and without its section's heading. */
export interface Line {
  readonly text: string;
  readonly line: number;
  readonly indent: number;
  /** With the line of its heading. */
  readonly section: { readonly name: string; readonly line: number };
}

const ROW_KEY = /^["'“‘]?(?:row[\s_.-]*(?:\[?(\d+)\]?|\[\])?|(\d+))["'”’]?\s*[=:]/i;
const QUOTED = /^(?:["“”„]([^"“”]*)["“”]|['‘’]([^'‘’]*)['‘’]),?\s*(?:$|[;#]|\/\/)/;
/** Two letters or digits together. Pieces' marks count, since they spell words such as "here". */
const WORD = /[\p{L}\d](?![EeZzHh])[\p{L}\d]|(?![EeZzHh])[\p{L}\d]{2}/u;

const WHOLE_ROWS = new RegExp(`^[${MARKS}]+(;[${MARKS}]{2,})+;?$`);
const QUOTED_CELL = /(?<=^|[;,\t])"(.?)"(?=[;,\t]|$)/g;
const CELL = /[^\s;,]/gu;

export function findRows(lines: readonly Line[]): Row[] {
  const inside = lines.filter(({ section }) => section.name === 'map');
  // A lone `row=` only heads the lines below it.
  const keyed = inside.flatMap(keyedRow).filter(({ cells, number }) => cells.length > 0 || number !== undefined);
  const others = inside.filter(({ text }) => !ROW_KEY.test(text));
  const bare = bareRows(others, keyed).filter((row) => !isComment(row, keyed));
  const isRule = ({ cells, gaps }: Row): boolean => cells.every((cell) => cell === '#') && !gaps.some(Boolean);
  return keyed.length === 0 && bare.every(bare.length === 1 ? isBanner : isRule)
    ? []
    : [...keyed, ...bare].sort((a, b) => a.line - b.line);
}

/** A lone line such as `#####` or `# Z` is a comment, unless some ground is drawn in it. */
function isBanner({ cells }: Row): boolean {
  return cells[0] === '#' && !cells.some((cell) => '.*E'.includes(cell));
}

/** Among keyed rows, a line that starts with `#` is a comment as in any INI file, unless it is plainly a row. */
function isComment({ cells }: Row, [first, second]: readonly Row[]): boolean {
  if (cells[0] !== '#' || (first?.number === undefined && !second)) return false;
  return cells.length !== first?.cells.length || !cells.every(isMark) || /^#+\p{L}*[OCr]\p{L}*$/u.test(cells.join(''));
}

export function keyedRow({ text, line }: Line): Row[] {
  const key = ROW_KEY.exec(text);
  if (!key) return [];
  const digits = key[1] ?? key[2];
  const number = digits === undefined ? undefined : Number(digits);
  return [{ ...cellsOf(drawnPart(text.slice(key[0].length))), line, number }];
}

/** Tells rows from comments and keys. A row with a slip in it must count, or the map would silently lose it. */
function bareRows(lines: readonly Line[], keyed: readonly Row[]): Row[] {
  const candidates = lines.map(({ text, line, indent }) => {
    const drawn = drawnPart(text);
    const { cells, gaps } = cellsOf(drawn);
    return { drawn, cells, gaps, line, indent: indent + drawn.search(CELL), marks: cells.filter(isMark).length };
  });
  const clean = candidates.filter(({ cells, marks }) => marks === cells.length && cells.join('') !== '#');
  const widths = new Set([...keyed, ...clean].map(({ cells }) => cells.length).filter(Boolean));
  return candidates
    .filter(({ drawn, cells, marks }) => {
      if (marks === cells.length) return widths.has(marks);
      // In what may be a comment, the pieces' marks are likelier to be plain letters.
      const letters = cells[0] === '#' ? cells.filter((cell) => 'OCr'.includes(cell)).length : 0;
      const mostlyMarks = 2 * (marks - letters) > cells.length;
      if (/[=:]/.test(drawn)) return mostlyMarks && !WORD.test(drawn);
      if (mostlyMarks || keyed.length > 0) return mostlyMarks;
      const isSentence = /\s/.test(drawn) && WORD.test(drawn) && !/[.*]{2}|^[.*]/.test(drawn);
      return !isSentence && (cells[0] !== '#' || widths.has(cells.length));
    })
    .map(({ drawn, marks, ...row }) => row);
}

/** What is left of a row without its quotes and its comment. */
export function drawnPart(written: string): string {
  // Word processors turn three dots into one character, and this turns them back.
  const text = written.normalize('NFKC').trim().replace(QUOTED_CELL, '$1');
  const quoted = QUOTED.exec(text);
  if (quoted) return quoted[1] ?? quoted[2] ?? '';
  const [code = ''] = text.split('//', 1);
  const row = ([code, ...code.split(/\s;/, 1)].find(isSheetRow) ?? code.split(';', 1)[0] ?? '').trim();
  if (row.endsWith('#') && cellsOf(row).cells.every(isMark)) return row;
  // A `#` starts a comment only if it stands apart, and is the last one before some words.
  const tokens = [...row.matchAll(/\S+/g)];
  const odd = tokens.findIndex(
    ([token]) => !cellsOf(token).cells.every(isMark) || (/^\p{L}+$/u.test(token) && WORD.test(token)),
  );
  const hash = tokens.slice(0, odd + 1).findLast(([token]) => /^#+(\p{L}[^#.*]*)?$/u.test(token))?.index;
  const isRemark = hash !== undefined && tokens.length > 1 && isProse(row.slice(hash).replace(/\s+/g, ' '));
  return row.slice(0, isRemark ? hash : undefined).trim();
}

/** Whether the semicolons of a text stand between single cells, as a spreadsheet writes them, and start no comment. */
function isSheetRow(text: string): boolean {
  const cells = text.split(';').map((cell) => cell.trim());
  const filled = cells.filter(Boolean).length;
  // Whole rows with semicolons between them are kept too, so as to be refused.
  if (WHOLE_ROWS.test(text)) return true;
  return (
    cells.every(({ length }) => length <= 1) && (filled > 1 || (filled === 1 && cells.length > 2 && !/\s/.test(text)))
  );
}

/** `# . floor` is a legend and `# 3` numbers a row, but `# . Z1 #` is a row with a slip in it. */
function isProse(text: string): boolean {
  return /^# [.*] /.test(text) ? /\p{L}{3}/u.test(text) : WORD.test(text) || /^#+ \d$/.test(text);
}

export function cellsOf(drawn: string): Pick<Row, 'cells' | 'gaps'> {
  const cells = (drawn.match(CELL) ?? []).map(
    (cell) => GROUND_MARKS.find((mark) => mark.toLowerCase() === cell) ?? cell,
  );
  return { cells, gaps: drawn.split(CELL).slice(1, -1) };
}
