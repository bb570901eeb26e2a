// Finds the rows of a drawn map among the lines of a file. Whether they make a map is for drawing.ts.

import { isMark } from './map.js';

/** A row as it was drawn, less its spaces, quotes and comment. */
export interface Row {
  readonly cells: readonly string[];
  readonly line: number;
  /** The 3 of `row3=`. */
  readonly number?: number | undefined;
  /** Whether it is outside `[map]`. */
  readonly astray?: boolean;
}

/** A line of a file, trimmed and without its section's heading. */
export interface Line {
  readonly text: string;
  readonly line: number;
  readonly section: string;
}

const ROW_KEY = /^["'“‘]?(?:row[\s_.-]*(?:\[?(\d+)\]?|\[\])?|(\d+))["'”’]?\s*[=:]/i;
const QUOTED = /^(?:"([^"]*)"|['‘’]([^'‘’]*)['‘’]|[“”„]([^“”]*)[“”]),?\s*(?:$|[;#]|\/\/)/;
/** Two letters or digits together, of which one is no mark. */
const WORD = /[\p{L}\d](?![EZzHh])[\p{L}\d]|(?![EZzHh])[\p{L}\d]{2}/u;

export function findRows(lines: readonly Line[]): Row[] {
  const inside = lines.filter(({ section }) => section === 'map');
  // A lone `row=` only heads the lines below it.
  const keyed = inside.flatMap(keyedRow).filter(({ cells, number }) => cells.length > 0 || number !== undefined);
  const others = inside.filter(({ text }) => !ROW_KEY.test(text));
  const bare = bareRows(others, keyed).filter((row) => !isComment(row, keyed));
  const rows = keyed.length === 0 && bare.every(isBanner) ? [] : [...keyed, ...bare];
  if (rows.length > 0) return rows.sort((a, b) => a.line - b.line);
  const strays = lines.filter(({ text }) => /^row/i.test(text)).flatMap(keyedRow);
  const drawn = strays.every(({ cells }) => cells.length > 0 && cells.every(isMark));
  return drawn ? strays.map((row) => ({ ...row, astray: true })) : [];
}

/** Lines such as `#####` and `# Z` are comments, unless some ground is drawn beside them. */
function isBanner({ cells }: Row): boolean {
  return cells[0] === '#' && !cells.some((cell) => '.*E'.includes(cell));
}

/** Among keyed rows, a line that starts with `#` is a comment as in any INI file, unless it is plainly a row. */
function isComment({ cells }: Row, [first, second]: readonly Row[]): boolean {
  if (cells[0] !== '#' || (first?.number === undefined && !second)) return false;
  return cells.length !== first?.cells.length || !cells.every(isMark) || cells.every((cell) => cell === '#');
}

function keyedRow({ text, line }: Line): Row[] {
  const key = ROW_KEY.exec(text);
  if (!key) return [];
  const digits = key[1] ?? key[2];
  const number = digits === undefined ? undefined : Number(digits);
  return [{ cells: cellsOf(drawnPart(text.slice(key[0].length))), line, number }];
}

/** Tells rows from comments and keys. A row with a slip in it must count, or the map would silently lose it. */
function bareRows(lines: readonly Line[], keyed: readonly Row[]): Row[] {
  const candidates = lines.map(({ text, line }) => {
    const drawn = drawnPart(text);
    const cells = cellsOf(drawn);
    return { drawn, cells, line, marks: cells.filter(isMark).length };
  });
  const clean = candidates.filter(({ cells, marks }) => marks === cells.length && cells.join('') !== '#');
  const widths = new Set([...keyed, ...clean].map(({ cells }) => cells.length).filter(Boolean));
  return candidates
    .filter(({ drawn, cells, marks }) => {
      if (marks === cells.length) return widths.has(marks);
      const mostlyMarks = 2 * marks > cells.length;
      if (/[=:]/.test(drawn)) return mostlyMarks && !WORD.test(drawn);
      if (mostlyMarks || keyed.length > 0) return mostlyMarks;
      const isSentence = /\s/.test(drawn) && WORD.test(drawn) && !/[.*]{2}|^[.*]/.test(drawn);
      return !isSentence && (cells[0] !== '#' || widths.has(cells.length));
    })
    .map(({ cells, line }) => ({ cells, line }));
}

/** What is left of a row without its quotes and its comment. */
function drawnPart(written: string): string {
  // Word processors turn three dots into one character, and this turns them back.
  const text = written.normalize('NFKC').trim();
  const quoted = QUOTED.exec(text);
  if (quoted) return quoted[1] ?? quoted[2] ?? quoted[3] ?? '';
  const [row = ''] = text.split(/;|\/\//, 1);
  // A `#` starts a comment only if it stands apart, and is the last one before some words.
  const tokens = row.trim().split(/\s+/);
  const odd = tokens.findIndex((token) => ![...token].every(isMark));
  const hash = tokens.slice(0, odd + 1).findLastIndex((token) => /^#+(\p{L}[^#.*]*)?$/u.test(token));
  const isRemark = hash >= 0 && tokens.length > 1 && isProse(tokens.slice(hash).join(' '));
  return tokens.slice(0, isRemark ? hash : undefined).join(' ');
}

/** `# . floor` is a legend and `# 3` numbers a row, but `# . Z1 #` is a row with a slip in it. */
function isProse(text: string): boolean {
  return /^# [.*] /.test(text) ? /\p{L}{3}/u.test(text) : WORD.test(text) || /^#+ \d$/.test(text);
}

function cellsOf(drawn: string): string[] {
  return [...drawn.replace(/\s/g, '')];
}
