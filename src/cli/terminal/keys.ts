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

function lookUp(tables: readonly string[][], name: string): Direction | undefined {
  return DIRECTIONS.find(({ index }) => tables.some((table) => table[index] === name.toLowerCase()));
}

export function directionOfKey(name: string): Direction | undefined {
  return lookUp(PADS, name);
}

/** The moves in a word of input: one name, or a run of keys such as `qqw`. `undefined` if it is neither. */
export function directionsOfWord(word: string): Direction[] | undefined {
  const named = lookUp([...WORDS, ...PADS], word);
  const keys = [...word].flatMap((key) => directionOfKey(key) ?? []);
  return named ? [named] : keys.length === word.length ? keys : undefined;
}
