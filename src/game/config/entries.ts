import ini from 'ini';

/** A key and its value, as written. The value is absent on a line that has no `=`. */
export interface Entry {
  readonly key: string;
  readonly value: string | undefined;
  readonly line?: number | undefined;
}

const QUOTED = /^(?:"((?:[^"\\]|\\.)*)"|['‘’](.*?)['‘’]|[“”„](.*?)[“”])\s*(?:(?:[;#]|\/\/).*)?$/;

/**
 * Where a comment starts after a value: at `;`, at `#`, or at `//` after a space. A mark that runs into a
 * digit does not, or `1;000` would be read as 1. Nor does the `#` of `#ff0000` or `Round #2`.
 */
const COMMENT =
  /(?<=^|\s);|(?<!\\);(?!\d)|(?<=^|\s)#(?!\w)|(?<=^[\d.+-]+\s+|^#?\w+\s+)#(?=\D)|(?<=^\d+)#(?!\d)|(?<=\s)\/\/|(?<=^\d+)\/\//;
/** A number is followed by nothing but a comment, so there any spaced `#` starts one. */
const NUMBER_AND_COMMENT = /^(\d+)\s+#/;

/** Every key of a file, in any section. `ini` gets one tidied value at a time, which keeps line numbers and repeats. */
export function readEntries(text: string): Entry[] {
  return text.split(/\r\n|[\n\r\x85\u2028\u2029]/).flatMap((raw, index) => {
    const content = raw.trim().replace(/^\[[^\]]*\]\s*/, '');
    if (content === '' || /^([;#[]|\/\/)/.test(content)) return [];
    const split = content.search(/[=:]/);
    const key = (split < 0 ? content : content.slice(0, split)).trim().replace(/^["'“‘](.*)["'”’]$/, '$1');
    return [{ key, value: split < 0 ? undefined : readValue(content.slice(split + 1).trim()), line: index + 1 }];
  });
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
