import { distance } from 'fastest-levenshtein';
import {
  type Config,
  type OptionalKey,
  REQUIRED_KEYS,
  type RequiredKey,
  type SizeLimits,
  TERMINAL_LIMITS,
} from './config.js';
import { decode } from './decode.js';
import { type Entry, readEntries } from './entries.js';
import type { Problem } from './problem.js';
import { isOptionalKey, OPTIONAL_VALUES, squash, wholeNumber } from './values.js';

export interface ReadOptions {
  /** Values by key that replace the file's. */
  readonly overrides?: Readonly<Record<string, string>>;
  readonly limits?: SizeLimits;
}

/** A config or every error, and either way what was doubtful and what was passed over. */
export type Reading = { readonly warnings: Problem[]; readonly ignored: Entry[] } & (
  | { readonly ok: true; readonly config: Config }
  | { readonly ok: false; readonly errors: Problem[] }
);

const OPTIONAL_KEYS = Object.keys(OPTIONAL_VALUES).filter(isOptionalKey);
export const ALL_KEYS: readonly (keyof Config)[] = [...REQUIRED_KEYS, ...OPTIONAL_KEYS];

/** A file with more unknown keys than this is no slip of the finger, and comparing them all would be slow. */
const NEAR_MISSES_TRIED = 500;
const MOST_EDITS = 2;

type Numbers = Partial<Record<RequiredKey, number>>;
type Options = { -readonly [Key in OptionalKey]?: Config[Key] };

/** Reads an INI file, given as bytes in any usual encoding or as text. It never throws. */
export function readConfig(source: Uint8Array | string, options: ReadOptions = {}): Reading {
  const overrides = Object.entries(options.overrides ?? {}).map(([key, value]) => ({ key, value }));
  const file = decode(source);
  if ('type' in file && !(file.type === 'empty' && overrides.length > 0)) {
    return { ok: false, errors: [{ code: 'notIni', type: file.type }], warnings: [], ignored: [] };
  }
  const { known, ignored } = sortEntries('text' in file ? readEntries(file.text) : []);
  const overriding = sortEntries(overrides).known;
  const given = (key: string): Entry[] => preferExact(key, overriding.get(key) ?? known.get(key) ?? []);

  const errors: Problem[] = [];
  const numbers: Numbers = {};
  for (const key of REQUIRED_KEYS) {
    const value = readRequired(key, given(key), ignored);
    if (typeof value === 'number') numbers[key] = value;
    else for (const problem of value) errors.push(problem);
  }
  for (const conflict of conflicts(numbers, options.limits ?? TERMINAL_LIMITS)) {
    errors.push({ ...conflict, line: given(conflict.key ?? '')[0]?.line });
  }
  const optional: Options = {};
  const warnings = OPTIONAL_KEYS.flatMap((key) => readOptional(key, given(key), optional));

  if (errors.length === 0 && isComplete(numbers))
    return { ok: true, config: { ...numbers, ...optional }, warnings, ignored };
  const last = Number.MAX_SAFE_INTEGER;
  return { ok: false, errors: errors.sort((a, b) => (a.line ?? last) - (b.line ?? last)), warnings, ignored };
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

function isComplete(numbers: Numbers): numbers is Record<RequiredKey, number> {
  return REQUIRED_KEYS.every((key) => numbers[key] !== undefined);
}

function readRequired(key: RequiredKey, entries: readonly Entry[], ignored: readonly Entry[]): number | Problem[] {
  const [first] = entries;
  if (first === undefined) return [missing(key, ignored)];
  const least = key === 'xdim' || key === 'ydim' ? 1 : 0;
  const firstValue = first.value ?? '';
  const firstNumber = wholeNumber(firstValue);
  const problems = entries.flatMap(({ value, line }): Problem[] => {
    if (!value) return [{ code: 'noValue', key, line }];
    const number = wholeNumber(value);
    if (number === undefined) return [{ code: 'notWhole', key, line, value }];
    if (number < least) return [{ code: 'tooSmall', key, line, value, least }];
    if (firstNumber === undefined || number === firstNumber) return [];
    return [{ code: 'twice', key, line, value, firstValue, firstLine: first.line }];
  });
  // No game lasts to the largest safe number, so anything above it means the same.
  return problems.length > 0 ? problems : Math.min(firstNumber ?? 0, Number.MAX_SAFE_INTEGER);
}

function missing(key: RequiredKey, ignored: readonly Entry[]): Problem {
  const unsplit = ignored.find(
    (entry) => entry.value === undefined && entry.key.toLowerCase().split(/[\s,;]/)[0] === key,
  );
  if (unsplit) return { code: 'noValue', key, line: unsplit.line };
  const near = ignored.slice(0, NEAR_MISSES_TRIED).find((entry) => {
    const name = squash(entry.key);
    if (name.endsWith(`.${key}`)) return true;
    const edits = editDistance(name, key);
    return edits <= MOST_EDITS && REQUIRED_KEYS.every((other) => editDistance(name, other) >= edits);
  });
  return { code: 'missing', key, nearMiss: near?.key, line: near?.line };
}

/** A long name is no near miss, and comparing it would be slow. */
function editDistance(name: string, key: string): number {
  return Math.abs(name.length - key.length) > MOST_EDITS ? Infinity : distance(name, key);
}

/** What is wrong between keys. A key that is itself wrong is NaN here, so no comparison with it holds. */
function* conflicts(numbers: Numbers, limits: SizeLimits): Generator<Problem> {
  const { xdim = NaN, ydim = NaN, nzombies = NaN, nhumans = NaN, nzplayers = NaN, nhplayers = NaN } = numbers;
  const cells = xdim * ydim;
  const agents = nzombies + nhumans;
  const crowd = nzombies > nhumans ? 'nzombies' : 'nhumans';
  if (cells > limits.cells)
    yield { code: 'overLimit', key: ydim > xdim ? 'ydim' : 'xdim', of: 'cells', value: cells, most: limits.cells };
  if (agents > cells) yield { code: 'overcrowded', key: crowd, agents, cells };
  else if (agents > limits.agents)
    yield { code: 'overLimit', key: crowd, of: 'agents', value: agents, most: limits.agents };
  if (nzplayers > nzombies)
    yield { code: 'tooManyPlayers', key: 'nzplayers', value: nzplayers, sideKey: 'nzombies', most: nzombies };
  if (nhplayers > nhumans)
    yield { code: 'tooManyPlayers', key: 'nhplayers', value: nhplayers, sideKey: 'nhumans', most: nhumans };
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
