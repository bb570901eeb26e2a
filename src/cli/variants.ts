import type { Config } from '../game/config/config.js';
import { keyFor } from '../game/config/read.js';
import type { Catalogue } from '../text/index.js';
import { describeRefusal } from '../text/problems.js';
import { EXIT, Failure } from './failure.js';
import { configOf, readSource, type Source } from './files/config-file.js';

/** One setting to simulate. */
export interface Variant {
  readonly config: Config;
  /** Its value of each key that is compared. */
  readonly values: Readonly<Record<string, string>>;
}

const MOST_VARIANTS = 48;

/** `1..3` stands for 1, 2 and 3. A range that is too long gives one value too many, and so is refused. */
function expanded(value: string): string[] {
  const [from = NaN, to = NaN] = (/^(-?\d+)\s*\.\.\s*(-?\d+)$/.exec(value) ?? []).slice(1).map(Number);
  if (Number.isNaN(from)) return [value];
  const length = Math.min(MOST_VARIANTS, Math.abs(to - from)) + 1;
  return Array.from({ length }, (_, index) => String(from + index * Math.sign(to - from)));
}

/** The values of each key. A key that is named twice has the values of both. */
function listsOf(vary: readonly string[], t: Catalogue): Map<string, string[]> {
  const lists = new Map<string, string[]>();
  for (const text of vary) {
    const [, name = '', list = ''] = /^([^=]*)=(.*)$/.exec(text) ?? [];
    const key = keyFor(name);
    const values = [...(lists.get(key ?? '') ?? []), ...list.split(',').flatMap((value) => expanded(value.trim()))];
    if (!key || values.includes('') || values.length > MOST_VARIANTS)
      throw new Failure(t.cli.simulate.badVary({ most: MOST_VARIANTS }), EXIT.usage);
    lists.set(key, values);
  }
  return lists;
}

/** Every combination of the values that `--vary` lists. Without it, that is the source alone. */
export function variantsOf(source: Source, vary: readonly string[], t: Catalogue): Variant[] {
  const lists = listsOf(vary, t);
  const count = [...lists.values()].reduce((product, { length }) => product * length, 1);
  if (count > MOST_VARIANTS)
    throw new Failure(t.cli.simulate.tooManyVariants({ count, most: MOST_VARIANTS }), EXIT.usage);
  let combinations: Variant['values'][] = [{}];
  for (const [key, list] of lists)
    combinations = combinations.flatMap((others) => list.map((value) => ({ ...others, [key]: value })));
  const usual = readSource(source, t).warnings;
  return combinations.map((values, index) => {
    const reading = readSource(source, t, values);
    // Comparing with a default that was not asked for would mislead.
    const unusable = reading.warnings.filter(
      ({ key, code }) => lists.has(key ?? '') || !usual.some((other) => other.key === key && other.code === code),
    );
    if (unusable.length > 0) throw new Failure(unusable.map((problem) => describeRefusal(problem, t)).join('\n'));
    return { values, config: index > 0 && reading.ok ? reading.config : configOf(reading, source, t) };
  });
}

/** A simulation's games share a seed, and all but the first are told apart by their number, as in `7#12`. */
export function seedOfGame(seed: number, stream: number): string {
  return stream === 0 ? String(seed) : `${seed}#${stream + 1}`;
}
