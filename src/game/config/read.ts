import { type Config, type OptionalKey, REQUIRED_KEYS, type SizeLimits, TERMINAL_LIMITS } from './config.js';
import { decode } from './decode.js';
import { type Drawing, readDrawing } from './drawing.js';
import { type Entry, readEntries } from './entries.js';
import { fitGround, mapMisfits } from './fit.js';
import { withPlayers } from './map.js';
import type { Problem } from './problem.js';
import { unreachableGoals } from './reach.js';
import { isComplete, type Keys, readNumbers, type Seven } from './required.js';
import { isOptionalKey, OPTIONAL_VALUES, squash } from './values.js';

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

const OPTIONAL_KEYS = Object.keys(OPTIONAL_VALUES).filter(isOptionalKey);
export const ALL_KEYS: readonly (keyof Config)[] = [...REQUIRED_KEYS, ...OPTIONAL_KEYS];

type Options = { -readonly [Key in OptionalKey]?: Config[Key] };

/** Reads an INI file, given as bytes in any usual encoding or as text. It never throws. */
export function readConfig(source: Uint8Array | string, options: ReadOptions = {}): Reading {
  const overrides = Object.entries(options.overrides ?? {}).map(([key, value]) => ({ key, value }));
  const file = decode(source);
  if ('type' in file && !(file.type === 'empty' && overrides.length > 0)) {
    return { ok: false, errors: [{ code: 'notIni', type: file.type }], warnings: [], ignored: [] };
  }
  const { entries, rows } = readEntries('text' in file ? file.text : '');
  const { known, ignored } = sortEntries(entries);
  const overriding = sortEntries(overrides).known;
  const given = (key: string): Entry[] => preferExact(key, overriding.get(key) ?? known.get(key) ?? []);

  const drawing = rows.length > 0 ? readDrawing(rows) : undefined;
  const { numbers, errors, warnings, map } = readBoard({ given, ignored }, options.limits ?? TERMINAL_LIMITS, drawing);
  const optional: Options = {};
  const doubts = [...warnings, ...OPTIONAL_KEYS.flatMap((key) => readOptional(key, given(key), optional))];
  if (errors.length > 0 || !isComplete(numbers))
    return { ok: false, errors: byLine(errors), warnings: doubts, ignored };

  const wanted = { ...numbers, ...optional, ...(map && { map: withPlayers(map, numbers) }) };
  const { config, warnings: misfits } = fitGround(wanted, (key) => given(key)[0]?.line);
  const advice = unreachableGoals(config, drawing?.lines ?? []);
  return { ok: true, config, warnings: [...doubts, ...misfits], advice, ignored };
}

/** The seven keys and the map. A bad map gives way to keys that are whole, as it may be another program's. */
function readBoard(keys: Keys, limits: SizeLimits, drawing?: Drawing): Seven & Pick<Config, 'map'> {
  const plain = readNumbers(keys, limits);
  if (!drawing) return plain;
  const drawn = readNumbers(keys, limits, drawing.gives);
  const problems = drawing.problems.length > 0 ? drawing.problems : [...mapMisfits(drawing, drawn.numbers, limits)];
  if (problems.length === 0) return { ...drawn, map: drawing.map };
  if (plain.errors.length > 0) return { ...drawn, errors: [...drawn.errors, ...problems], warnings: [] };
  return { ...plain, warnings: [{ code: 'badMap', key: 'map', dropped: ['[map]'] }, ...byLine(problems)] };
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

/** Puts a usable value into `options`. Anything else is a warning, and the key keeps its default. */
function readOptional<Key extends OptionalKey>(
  key: Key,
  entries: readonly Entry[],
  options: Pick<Options, Key>,
): Problem[] {
  const warnings: Problem[] = [];
  const usable = entries.flatMap(({ value = '', line }) => {
    const parsed = OPTIONAL_VALUES[key](value);
    if (parsed === undefined) warnings.push({ code: 'unusable', key, value, line });
    return parsed === undefined ? [] : [{ parsed, value, line }];
  });
  const [first] = usable;
  const other = usable.find(({ parsed }) => parsed !== first?.parsed);
  if (first && other)
    warnings.push({
      code: 'twice',
      key,
      line: other.line,
      value: other.value,
      firstValue: first.value,
      firstLine: first.line,
    });
  else if (first) options[key] = first.parsed;
  return warnings;
}
