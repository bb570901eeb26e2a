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

const MOST_VALUES = 12;
const MOST_VARIANTS = 48;

/** The values of each key. A key that is named twice has the values of both. */
function listsOf(vary: readonly string[], t: Catalogue): Map<string, string[]> {
  const lists = new Map<string, string[]>();
  for (const text of vary) {
    const [, name = '', list = ''] = /^([^=]*)=(.*)$/.exec(text) ?? [];
    const key = keyFor(name);
    const values = [...(lists.get(key ?? '') ?? []), ...list.split(',').map((value) => value.trim())];
    if (!key || values.includes('') || values.length > MOST_VALUES)
      throw new Failure(t.cli.simulate.badVary(MOST_VALUES), EXIT.usage);
    lists.set(key, values);
  }
  return lists;
}

/** Every combination of the values that `--vary` lists. Without it, that is the source alone. */
export function variantsOf(source: Source, vary: readonly string[], t: Catalogue): Variant[] {
  const lists = listsOf(vary, t);
  const count = [...lists.values()].reduce((product, { length }) => product * length, 1);
  if (count > MOST_VARIANTS) throw new Failure(t.cli.simulate.tooManyVariants(count, MOST_VARIANTS), EXIT.usage);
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
