import { DIRECTIONS, type Direction } from '../../game/direction.js';

/** Each pad's keys in reading order. The last is the numpad with Num Lock off, which includes the arrows. */
const PADS = [
  [...'qweasdzxc'],
  [...'789456123'],
  ['home', 'up', 'pageup', 'left', 'clear', 'right', 'end', 'down', 'pagedown'],
];
/** Words for piped moves. Of the compass's single letters, `w`, `s` and `e` are keys already. */
const WORDS = [
  ['northwest', 'north', 'northeast', 'west', 'stay', 'east', 'southwest', 'south', 'southeast'],
  ['nw', 'n', 'ne', '', '.', '', 'sw', '', 'se'],
];

/** What a puzzle's player can ask for, and its other names. */
const COMMANDS = [
  ['undo', 'u', 'backspace'],
  ['retry', 'r'],
  ['hint', 'h'],
  ['review', 'v'],
] as const;
export type Command = (typeof COMMANDS)[number][0];

/** What Russian, Ukrainian and Greek layouts type on the keys that the game uses. */
const OTHER_LAYOUTS = new Map(
  Object.entries({
    q: 'й',
    w: 'цς',
    e: 'уε',
    a: 'фα',
    s: 'ыіσ',
    d: 'вδ',
    z: 'яζ',
    x: 'чχ',
    c: 'сψ',
    p: 'зπ',
    y: 'нυ',
    n: 'тν',
    u: 'гθ',
    r: 'кρ',
    h: 'рη',
    v: 'мω',
  }).flatMap(([name, letters]) => [...letters].map((letter) => [letter, name] as const)),
);

/** A terminal reports letters and not keys, so another alphabet's letter stands for the key that bears it. */
export function keyOfLetter(letter: string): string {
  return OTHER_LAYOUTS.get(letter.toLowerCase()) ?? letter;
}

function lookUp(tables: readonly string[][], name: string): Direction | undefined {
  return DIRECTIONS.find(({ index }) => tables.some((table) => table[index] === name.toLowerCase()));
}

export function directionOfKey(name: string): Direction | undefined {
  return lookUp(PADS, name);
}

export function keyOfDirection({ index }: Direction): string {
  return PADS[0]?.[index]?.toUpperCase() ?? '';
}

/** The shortest name of a direction that piped play does not take for a key. */
export function wordOfDirection({ index, name }: Direction): string {
  return (directionOfKey(name) && WORDS[0]?.[index]) || name;
}

export function commandOf(word: string): Command | undefined {
  return COMMANDS.find((names) => names.some((name) => name === word.toLowerCase()))?.[0];
}

/** The moves in a word of input: one name, or a run of keys such as `qqw`. `undefined` if it is neither. */
export function directionsOfWord(word: string): Direction[] | undefined {
  const named = lookUp([...WORDS, ...PADS], word);
  const keys = [...word].flatMap((key) => directionOfKey(key) ?? []);
  return named ? [named] : keys.length === word.length ? keys : undefined;
}
