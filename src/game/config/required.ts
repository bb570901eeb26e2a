// The seven keys, and how a drawn map stands in for them.

import { distance } from 'fastest-levenshtein';
import { type Numbers, REQUIRED_KEYS, type RequiredKey, type SizeLimits } from './config.js';
import type { Entry } from './entries.js';
import type { Problem } from './problem.js';
import { squash, wholeNumber } from './values.js';

/** What a file and its overrides say. */
export interface Keys {
  given(key: string): Entry[];
  readonly ignored: readonly Entry[];
}

export interface Seven {
  readonly numbers: Numbers;
  readonly errors: Problem[];
  readonly warnings: Problem[];
}

/** A file with more unknown keys than this is no slip of the finger, and comparing them all would be slow. */
export const NEAR_MISSES_TRIED = 500;
const MOST_EDITS = 2;

/**
 * Reads the seven keys. `drawn` has those that a map gives, which win over the file's. An override may choose how
 * many of a map's agents are players', and is refused if it asks for another board.
 */
export function readNumbers({ given, ignored }: Keys, limits: SizeLimits, drawn: Numbers = {}): Seven {
  const numbers: Numbers = {};
  const errors: Problem[] = [];
  const warnings: Problem[] = [];
  for (const key of REQUIRED_KEYS) {
    const entries = given(key);
    const overridden = entries.some(({ line }) => line === undefined);
    const fixed = overridden && (key === 'nzplayers' || key === 'nhplayers') ? undefined : drawn[key];
    const read = fixed ?? readRequired(key, entries, ignored);
    if (typeof read === 'number') numbers[key] = read;
    else for (const problem of read) errors.push(problem);
    const other = entries.find(({ value }) => value && wholeNumber(value) !== fixed);
    if (fixed === undefined || !other) continue;
    const differs: Problem = { code: 'mapDiffers', key, line: other.line, value: other.value ?? '', drawn: fixed };
    if (overridden) errors.push(differs);
    else warnings.push({ ...differs, dropped: [key] });
  }
  for (const conflict of conflicts(numbers, limits)) {
    const { code, key = '' } = conflict;
    // A map's own size and room are judged with the map.
    const judged = code === 'overcrowded' ? 'xdim' in drawn : code === 'overLimit' && key in drawn;
    if (!judged) errors.push({ ...conflict, line: given(key)[0]?.line });
  }
  return { numbers, errors, warnings };
}

export function isComplete(numbers: Numbers): numbers is Record<RequiredKey, number> {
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
