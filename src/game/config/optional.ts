// The optional keys.

import { distance } from 'fastest-levenshtein';
import { LAYOUT_KEYS } from '../tiles.js';
import type { Config, OptionalKey } from './config.js';
import type { Entry } from './entries.js';
import type { Problem } from './problem.js';
import { type Keys, NEAR_MISSES_TRIED } from './required.js';
import { CHOICES, isOptionalKey, LOOKS, OPTIONAL_VALUES, squash } from './values.js';

export const OPTIONAL_KEYS = Object.keys(OPTIONAL_VALUES).filter(isOptionalKey);

/** What people write for a default that has no value of its own. */
const DEFAULT_WORDS: Partial<Record<OptionalKey, string>> = {
  seed: 'random',
  ...Object.fromEntries([...LAYOUT_KEYS, 'runners'].map((key) => [key, 'none'])),
  needed: 'all',
};

type Options = { -readonly [Key in OptionalKey]?: Config[Key] };

export interface Optional {
  readonly options: Options;
  readonly errors: Problem[];
  readonly warnings: Problem[];
  readonly advice: Problem[];
}

export function readOptions({ given, ignored }: Keys): Optional {
  const read: Optional = { options: {}, errors: [], warnings: [], advice: [] };
  for (const key of OPTIONAL_KEYS) {
    const entries = given(key).filter(({ value }) => value && squash(value) !== DEFAULT_WORDS[key]);
    for (const problem of readOption(key, entries, read.options))
      if (LOOKS.includes(key)) read.warnings.push({ ...problem, dropped: key in read.options ? undefined : [key] });
      else read.errors.push(problem);
    // It may be another program's key, so it is no error.
    const near =
      entries.length > 0 ? undefined : ignored.slice(0, NEAR_MISSES_TRIED).find((entry) => isSlipFor(key, entry));
    if (near) read.advice.push({ code: 'misspelt', key, written: near.key, line: near.line });
  }
  for (const { key: text, value: written, line } of ignored.slice(0, NEAR_MISSES_TRIED)) {
    const [key = '', value = ''] = text.toLowerCase().split(/[\s-]+/);
    if (
      written === undefined &&
      isOptionalKey(key) &&
      !LOOKS.includes(key) &&
      OPTIONAL_VALUES[key](value) !== undefined
    )
      read.errors.push({ code: 'noEquals', key, value, line });
  }
  if (read.options.title?.includes('\ufffd'))
    read.advice.push({ code: 'unreadable', key: 'title', line: given('title')[0]?.line });
  return read;
}

function isNear(text: string, word: string): boolean {
  return text.length <= word.length + 2 && distance(squash(text), word) <= 2;
}

/** Whether an unknown key has a value that fits a key, and nearly that key's name. */
function isSlipFor(key: OptionalKey, entry: Entry): boolean {
  const name = squash(entry.key);
  // Two slips in a short name make another word, unless they only swap its letters.
  const slight =
    key.length > 6 || distance(name.slice(0, 9), key) === 1 || [...name].sort().join() === [...key].sort().join();
  return !LOOKS.includes(key) && isNear(name, key) && slight && OPTIONAL_VALUES[key](entry.value ?? '') !== undefined;
}

/** Puts a usable value into `options`, and gives what is wrong with the others. */
function readOption<Key extends OptionalKey>(
  key: Key,
  entries: readonly Entry[],
  options: Pick<Options, Key>,
): Problem[] {
  const choices: Partial<Record<OptionalKey, readonly string[]>> = CHOICES;
  const problems: Problem[] = [];
  const usable = entries.flatMap(({ value = '', line }) => {
    const parsed = OPTIONAL_VALUES[key](value);
    if (parsed !== undefined) return { parsed, value, line };
    problems.push({ code: 'unusable', key, value, line, meant: choices[key]?.find((choice) => isNear(value, choice)) });
    return [];
  });
  const [first] = usable;
  const other = usable.find(({ parsed }) => parsed !== first?.parsed);
  if (first && other)
    problems.push({
      code: 'twice',
      key,
      line: other.line,
      value: other.value,
      firstValue: first.value,
      firstLine: first.line,
    });
  else if (first) options[key] = first.parsed;
  return problems;
}
