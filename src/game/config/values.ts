import { AI_LEVELS, type Config, type OptionalKey, THEME_NAMES } from './config.js';

export const TURN_TIME = { least: 5, most: 7 * 86_400 } as const;
const TITLE_LENGTH = 80;
const LONGEST_DELAY = 86_400_000;
const UNIT_SECONDS: Readonly<Record<string, number>> = { s: 1, m: 60, h: 3600, d: 86_400 };

const COLOURS = new Map(
  Object.entries({
    black: '#202020',
    blue: '#3b82f6',
    brown: '#a16207',
    cyan: '#22d3ee',
    gray: '#9ca3af',
    green: '#22c55e',
    grey: '#9ca3af',
    lime: '#a3e635',
    magenta: '#e879f9',
    orange: '#fb923c',
    pink: '#f9a8d4',
    purple: '#a855f7',
    red: '#ef4444',
    teal: '#14b8a6',
    white: '#ffffff',
    yellow: '#facc15',
  }),
);

/** A whole number, read entirely or not at all. `20.0` is 20, but `1.000` is a thousand in half the world. */
export function wholeNumber(text: string): number | undefined {
  return /^[+-]?\d+(\.00?)?$/.test(text) ? Number(text) + 0 : undefined;
}

function wholeBetween(least: number, most: number): (text: string) => number | undefined {
  return (text) => {
    const value = wholeNumber(text);
    return value !== undefined && value >= least && value <= most ? value : undefined;
  };
}

const anyCount = wholeBetween(0, Number.MAX_SAFE_INTEGER);

/** Lower case, with nothing between the words: `Max Turns` becomes `maxturns`. */
export function squash(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]|\.$/g, '');
}

/** The keys that take one of a few words. */
export const CHOICES = {
  zombieai: AI_LEVELS,
  humanai: AI_LEVELS,
  bitten: ['ai', 'keep'],
  moves: ['inturn', 'atonce'],
  theme: THEME_NAMES,
  edges: ['wrap', 'closed'],
  order: ['random', 'fixed', 'humansfirst'],
} as const;

/** The keys that change only how a game looks. A default for any other would play another game. */
export const LOOKS: readonly OptionalKey[] = ['title', 'delay', 'theme', 'zombiecolor', 'humancolor'];

function oneOf<Choice extends string>(choices: readonly Choice[]): (text: string) => Choice | undefined {
  return (text) => choices.find((choice) => choice === squash(text));
}

function turnTime(text: string): number | undefined {
  if (/^(off|none|0)$/i.test(text)) return 0;
  const match = /^(\d+)\s*(s|secs?|seconds?|m|mins?|minutes?|h|hours?|d|days?)?$/.exec(text.toLowerCase());
  const seconds = Number(match?.[1]) * (UNIT_SECONDS[match?.[2]?.[0] ?? 's'] ?? 1);
  return seconds >= TURN_TIME.least && seconds <= TURN_TIME.most ? seconds : undefined;
}

function colour(text: string): string | undefined {
  const digits = /^(?:#?([\da-f]{6})|#([\da-f]{3}))$/.exec(text.toLowerCase());
  return digits ? `#${digits[1] ?? digits[2]?.replace(/./g, '$&$&')}` : COLOURS.get(squash(text));
}

function title(text: string): string | undefined {
  const oneLine = text.replace(/[\s\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();
  return [...oneLine].slice(0, TITLE_LENGTH).join('').trim() || undefined;
}

/** How to read each optional key. `undefined` means that the value is of no use to us. */
export const OPTIONAL_VALUES: { readonly [Key in OptionalKey]: (text: string) => Config[Key] } = {
  seed: wholeBetween(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
  title,
  delay: (text) => wholeBetween(0, LONGEST_DELAY)(text.replace(/\s*ms$/i, '')),
  zombieai: oneOf(CHOICES.zombieai),
  humanai: oneOf(CHOICES.humanai),
  safestart: anyCount,
  bitten: oneOf(CHOICES.bitten),
  moves: oneOf(CHOICES.moves),
  turntime: turnTime,
  theme: (text) => oneOf(CHOICES.theme)(text.replace(/^high/i, '')),
  zombiecolor: colour,
  humancolor: colour,
  edges: oneOf(CHOICES.edges),
  order: oneOf(CHOICES.order),
  walls: anyCount,
  supplies: anyCount,
  exits: anyCount,
  pits: anyCount,
  crates: anyCount,
  runners: anyCount,
  needed: anyCount,
};

export function isOptionalKey(key: string): key is OptionalKey {
  return Object.hasOwn(OPTIONAL_VALUES, key);
}
