import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { type Config, REQUIRED_KEYS, type SizeLimits, TERMINAL_LIMITS } from './config.js';
import { type Drawing, readDrawing } from './drawing.js';
import { type Entry, readEntries } from './entries.js';
import { fitGround, mapMisfits } from './fit.js';
import { withPlayers } from './map.js';
import { OPTIONAL_KEYS, readOptions } from './optional.js';
import type { Problem } from './problem.js';
import { unreachableGoals } from './reach.js';
import { isComplete, type Keys, readNumbers, type Seven } from './required.js';
import { squash } from './values.js';

export interface ReadOptions {
  /** Values by key that replace the file's. */
  readonly overrides?: Readonly<Record<string, string>>;
  readonly limits?: SizeLimits;
}

/** A config or every error, and either way what was doubtful and what was passed over. */
export type Reading = { readonly warnings: Problem[]; readonly ignored: Entry[] } & (
  | {
      readonly ok: true;
      readonly config: Config;
      /** What was read as written and can be played, but looks like a slip. */
      readonly advice: Problem[];
    }
  | { readonly ok: false; readonly errors: Problem[] }
);

export const ALL_KEYS: readonly (keyof Config)[] = [...REQUIRED_KEYS, ...OPTIONAL_KEYS];

/** How other kinds of file begin, or the zero that no text has. */
const NOT_SETTINGS = /^\s*(\[\s*)?(\{\s*["\\]|<[?!a-z])|\0/i;

/** Reads an INI file, given as text or as bytes in UTF-8 or marked UTF-16. It never throws. */
export function readConfig(source: Uint8Array | string, options: ReadOptions = {}): Reading {
  const overrides = Object.entries(options.overrides ?? {}).map(([key, value]) => ({ key, value }));
  const text = withoutPadding(typeof source === 'string' ? source : legacyHookDecode(source, 'utf-8'));
  const refusal = (problem: Problem, ignored: Entry[] = []): Reading => ({
    ok: false,
    errors: [problem],
    warnings: [],
    ignored,
  });
  if (NOT_SETTINGS.test(text)) return refusal({ code: 'notIni' });
  const { entries, rows, fault } = readEntries(text);
  if (fault) return refusal(fault);
  const { known, ignored } = sortEntries(entries);
  if (known.size + rows.length + overrides.length === 0) return refusal({ code: 'notIni' }, ignored);
  const overriding = sortEntries(overrides).known;
  const given = (key: string): Entry[] => preferExact(key, overriding.get(key) ?? known.get(key) ?? []);

  const drawing = rows.length > 0 ? readDrawing(rows) : undefined;
  const board = readBoard({ given, ignored }, options.limits ?? TERMINAL_LIMITS, drawing);
  const optional = readOptions({ given, ignored });
  const { numbers } = board;
  const errors = [...board.errors, ...optional.errors];
  const warnings = [...board.warnings, ...optional.warnings];
  if (board.errors.length > 0 || !isComplete(numbers)) return { ok: false, errors: byLine(errors), warnings, ignored };

  const wanted = { ...numbers, ...optional.options, ...(drawing && { map: withPlayers(drawing.map, numbers) }) };
  const { config, ...ground } = fitGround(wanted, (key) => given(key)[0]?.line);
  warnings.push(...ground.warnings);
  // A key that could not be read says nothing of whether the others fit.
  if (errors.length > 0 || ground.errors.length > 0)
    return { ok: false, errors: byLine(errors.length > 0 ? errors : ground.errors), warnings, ignored };
  const advice = [...optional.advice, ...unreachableGoals(config, drawing?.lines ?? [])];
  return { ok: true, config, warnings, advice, ignored };
}

/** Drops zero-width marks, and the zeros or Ctrl-Z that some programs end a file with. */
function withoutPadding(text: string): string {
  let end = text.length;
  while (text[end - 1] === '\0' || text[end - 1] === '\x1a') end--;
  return text.slice(0, end).replace(/[\ufeff\u200b\u200e\u200f\u2060]/g, '');
}

/** The seven keys, of which a map gives most. */
function readBoard(keys: Keys, limits: SizeLimits, drawing?: Drawing): Seven {
  const seven = readNumbers(keys, limits, drawing?.gives);
  if (!drawing) return seven;
  if (drawing.problems.length === 0)
    return { ...seven, errors: [...seven.errors, ...mapMisfits(drawing, seven.numbers, limits)] };
  // What a bad map would have given is unknown.
  const others = seven.errors.filter(({ code, key }) => key === 'maxturns' || code !== 'missing');
  return { ...seven, errors: [...others, ...drawing.problems], warnings: [] };
}

function byLine(problems: readonly Problem[]): Problem[] {
  const last = Number.MAX_SAFE_INTEGER;
  return problems.toSorted((a, b) => (a.line ?? last) - (b.line ?? last));
}

/** The key that a written name stands for, if any. */
export function keyFor(name: string): keyof Config | undefined {
  const spelling = squash(name).replace('colour', 'color');
  return ALL_KEYS.find((key) => key === spelling);
}

function sortEntries(entries: readonly Entry[]): { known: Map<string, Entry[]>; ignored: Entry[] } {
  const known = new Map<string, Entry[]>();
  const ignored: Entry[] = [];
  for (const entry of entries) {
    const key = keyFor(entry.key);
    if (key === undefined) ignored.push(entry);
    else if (known.has(key)) known.get(key)?.push(entry);
    else known.set(key, [entry]);
  }
  return { known, ignored };
}

/** Other spellings, such as `max_turns`, count only where the key itself is absent. */
function preferExact(key: string, entries: Entry[]): Entry[] {
  const exact = entries.filter((entry) => entry.key.toLowerCase() === key);
  return exact.length > 0 ? exact : entries;
}
