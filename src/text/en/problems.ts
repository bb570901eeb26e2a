import type { OptionalKey } from '../../game/config/config.js';
import { formatsFor } from '../format.js';

const { number, counted } = formatsFor('en');

const colour = 'a colour such as #40c040 or orange';
const level = 'easy, classic or smart';

/** What can be wrong with an INI file. */
export const problems = {
  line: (line: number): string => `line ${line}`,
  empty: 'The file is empty. It needs xdim, ydim, nzombies, nhumans, nzplayers, nhplayers and maxturns, as in xdim=20.',
  notIni: (type: string): string =>
    `This is ${type}, not an INI file. Save the settings as plain text, with lines like xdim=20.`,
  fileTypes: {
    picture: 'a picture',
    archive: 'an archive (ZIP or the like)',
    word: 'a Word or other office document',
    spreadsheet: 'a spreadsheet',
    rtf: 'an RTF document',
    pdf: 'a PDF document',
    markup: 'an HTML or XML document',
    json: 'a JSON file',
    binary: 'a binary file',
  },
  missing: (key: string): string => `${key} is missing. Add a line ${key}= with a whole number.`,
  nearMiss: (key: string, found: string): string => `${key} is missing. Is ${found} meant to be ${key}?`,
  noValue: (key: string): string => `${key} has no value. Write ${key}= and then a whole number.`,
  notWhole: (key: string, value: string): string =>
    `${key} is ${value}, which is not a whole number. Use digits only, with no separators or units.`,
  tooSmall: (key: string, value: string, least: number): string => `${key} is ${value}. It must be ${least} or more.`,
  twice: (key: string, value: string, first: string, line: number): string =>
    `${key} is ${value} here and ${first} on line ${line}. Keep only one.`,
  tooManyPlayers: (key: string, value: number, side: string, most: number): string =>
    `${key} is ${number(value)}, but ${side} is only ${number(most)}. Lower ${key} or raise ${side}.`,
  overcrowded: (agents: number, cells: number): string =>
    `nzombies and nhumans add up to ${number(agents)}, but the grid has ${counted(cells, 'cell')}. Use fewer agents, or raise xdim or ydim.`,
  overLimit: {
    cells: (value: number, most: number): string =>
      `xdim times ydim is ${number(value)} cells, and the limit is ${number(most)}. Use a smaller grid.`,
    agents: (value: number, most: number): string =>
      `nzombies and nhumans add up to ${number(value)} agents, and the limit is ${number(most)}. Use fewer.`,
  },
  unusable: (key: string, value: string, expected: string): string =>
    `${key} is ${value}, so its default is used. It takes ${expected}.`,
  expected: {
    seed: 'a whole number of up to 15 digits',
    title: 'some text',
    delay: 'milliseconds, such as 500',
    zombieai: level,
    humanai: level,
    safestart: 'a whole number of cells',
    bitten: 'ai or keep',
    moves: 'inturn or atonce',
    turntime: 'off, or a time from 5s to 7d, such as 45, 90s, 5m or 1d',
    theme: 'dark, light or contrast',
    zombiecolor: colour,
    humancolor: colour,
    edges: 'wrap or closed',
    order: 'random or fixed',
    walls: 'a whole number of cells',
    supplies: 'a whole number',
    exits: 'a whole number',
    needed: 'a whole number of supplies',
  } satisfies Record<OptionalKey, string>,
};
