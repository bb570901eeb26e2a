import ini from 'ini';
import type { Problem } from './problem.js';
import { findRows, type Line, type Row } from './rows.js';
import { misplacedRows } from './strays.js';
import { squash } from './values.js';

/** A key and its value, as written. The value is absent on a line that has no `=`. */
export interface Entry {
  readonly key: string;
  readonly value: string | undefined;
  readonly line?: number | undefined;
}

/** A phone or a word processor may curl either quote, or both. */
const QUOTED = /^(?:"((?:[^"\\]|\\.)*)"|['‘’](.*?)['‘’]|["“”„](.*?)["“”])\s*(?:(?:[;#]|\/\/).*)?$/;

/**
 * Where a comment starts after a value: at `;`, at `#`, or at `//` after a space. A mark that runs into a
 * digit does not, or `1;000` would be read as 1. Nor does the `#` of `#ff0000` or `Round #2`.
 */
const COMMENT =
  /(?<=^|\s);|(?<!\\);(?!\d)|(?<=^|\s)#(?!\w)|(?<=^[\d.+-]+\s+|^#?\w+\s+)#(?=\D)|(?<=^\d+)#(?!\d)|(?<=\s)\/\/|(?<=^\d+)\/\//;
/** A number is followed by nothing but a comment, so there any spaced `#` starts one. */
const NUMBER_AND_COMMENT = /^(\d+)\s+#/;

/** `[..]` is no heading, but a row with a slip in it. */
const HEADING = /^\[(?![.#*]+\])([^\]]*)\]\s*/;

/** A chat's code fence, with or without the name of a language, or its marks for code within a line. */
const FENCE = /^`{3}(\w*$)?|`{3}$|^`(?=[^`]*`$)|(?<=^`[^`]*)`$/g;

/** Every key of a file, in any section, and apart from them the rows of its map, or why there is no telling those. */
export function readEntries(file: string): { entries: Entry[]; rows: Row[]; fault: Problem | undefined } {
  let section = { name: '', line: 0 };
  const lines = file.split(/\r\n|[\n\r\x85\u2028\u2029]/).map((raw, index): Line => {
    const text = raw.trim().replace(FENCE, '').trim();
    const heading = HEADING.exec(text);
    if (heading) section = { name: squash(heading[1] ?? ''), line: index + 1 };
    return {
      text: text.slice(heading?.[0].length),
      indent: raw.length - raw.trimStart().length,
      line: index + 1,
      section,
    };
  });
  const rows = findRows(lines);
  const drawn = new Set(rows.map(({ line }) => line));
  const entries = lines.filter(({ line }) => !drawn.has(line)).flatMap(readEntry);
  return { entries, rows, fault: misplacedRows(lines, rows) };
}

/** `ini` gets one tidied value at a time, which keeps line numbers and repeats. */
function readEntry({ text, line }: Line): Entry[] {
  if (text === '' || /^([;#[]|\/\/)/.test(text)) return [];
  const split = text.search(/[=:]/);
  const key = (split < 0 ? text : text.slice(0, split)).trim().replace(/^["'“‘](.*)["'”’]$/, '$1');
  return [{ key, value: split < 0 ? undefined : readValue(text.slice(split + 1).trim()), line }];
}

function readValue(written: string): string {
  // The patterns backtrack, and no usable value is this long.
  const raw = written.slice(0, 500);
  const quoted = QUOTED.exec(raw);
  if (quoted?.[1] !== undefined) return unquote(`"${quoted[1]}"`).trim();
  if (quoted) return (quoted[2] ?? quoted[3] ?? '').trim();
  const bare = NUMBER_AND_COMMENT.exec(raw)?.[1] ?? raw.split(COMMENT, 1)[0] ?? '';
  // Marks that are left belong to the value, so they are escaped for `ini`.
  return /^["']/.test(bare) ? bare.trim() : ini.unsafe(bare.replace(/(?<!\\)[;#]/g, '\\$&'));
}

function unquote(quoted: string): string {
  const value = ini.unsafe(quoted);
  // `ini` leaves the quotes on when an escape is not valid, as in a Windows path.
  return value === quoted ? quoted.slice(1, -1) : value;
}
