import type { OptionalKey } from '../../game/config/config.js';
import { formatsFor } from '../format.js';

const { number, counted } = formatsFor('en');

const colour = 'a colour such as #40c040 or orange';
const level = 'easy, classic or smart';

/** What can be wrong with an INI file. */
export const problems = {
  tooBig: (name: string, bytes: number): string =>
    `${name} is too large: the limit is ${number(bytes / 1024)} KB. An INI file needs only a few lines.`,
  line: (line: number): string => `line ${line}`,
  notIni:
    'This is not a settings file, or it is empty. Save it as plain text in UTF-8, with lines like xdim=20 and maxturns=30.',
  unreadable: 'The title has letters that could not be read. Save the file as UTF-8.',
  noEquals: (key: string, value: string): string => `An equals sign is missing. Write ${key}=${value}.`,
  misspelt: (written: string, key: string): string => `${written} is no key, so it is ignored. Did you mean ${key}?`,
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
  unusable: (key: string, value: string, expected: string, meant?: string): string =>
    `${key} is ${value}, but must be ${expected}.${meant ? ` Did you mean ${meant}?` : ''}`,
  mapDiffers: (key: string, value: string, drawn: number): string =>
    `${key} is ${value}, but the map makes it ${number(drawn)}. Leave ${key} out, or redraw the map.`,
  besideMap: (key: string): string => `${key} is for a board with no drawn map. Remove it, and draw them on the map.`,
  noExits: 'Supplies need an exit to open. Add exits=1.',
  noRoom: (things: number, cells: number): string =>
    `Tiles and agents add up to ${number(things)}, but the grid has ${counted(cells, 'cell')}. Use fewer, or raise xdim or ydim.`,
  tooFewSupplies: (needed: number, supplies: number): string =>
    `needed is ${number(needed)}, but the board has ${counted(supplies, 'supply', 'supplies')}. Lower needed, or add supplies.`,
  tooManyRunners: (runners: number, most: number): string =>
    `There ${runners === 1 ? 'is' : 'are'} ${counted(runners, 'runner')}, but the AI has ${counted(most, 'zombie')}. Runners count in nzombies, and are no player’s.`,
  dropped: (keys: readonly string[]): string =>
    `For now, ${new Intl.ListFormat('en-GB').format(keys)} ${keys.length === 1 ? 'is' : 'are'} ignored.`,
  map: {
    rowKey:
      'This looks like a row of the map, but has another key. Write each row on a line of its own under [map], as in row1=.',
    twoLevels:
      'This row stands apart from the others. A file holds one level, with its rows together under one [map] and a dot for each cell of floor.',
    blankCells:
      'The blanks in this row could be floor, or only gaps. Use a dot for floor, and the same gap between all cells, or none.',
    notARow: 'This line is no row of a map. If it is a name, write title= before it.',
    noSection: 'The rows of a map belong under [map]. Add a line [map] above this one.',
    noExitDrawn: 'The map has supplies, but no exit for them to open. Draw an E.',
    rowUnnumbered: 'This row has no number, and others have. Number every row, as in row1=, or none.',
    rowMissing: (row: number): string => `Row ${row} of the map is missing. Add it, or number the rows with no gap.`,
    rowEmpty: (row: number): string =>
      `Row ${row} of the map is empty. Draw a mark for each cell, with a dot for floor.`,
    rowTwice: (row: number, line: number): string =>
      `Row ${row} of the map is here and on line ${line}. Give each row its own number.`,
    ragged: (row: number, cells: number, width: number): string =>
      `Row ${row} has ${counted(cells, 'cell')}, but the map is ${number(width)} wide. Make the rows equal, with a dot for floor.`,
    unknownMark: (row: number, column: number, mark: string, supply: string): string =>
      `Row ${row} has ${mark} in column ${column}. Use . (floor), # (wall), ${supply} (supply), E (exit), O (pit), C (crate), Z or H (players), z or h (AI), r (runner).`,
    moreAlike: (count: number): string => `The map has ${number(count)} more problems of the same kind.`,
    tooLittleFloor: (agents: number, floor: number): string =>
      `nzombies and nhumans add up to ${number(agents)}, but the map has ${counted(floor, 'floor cell')}. Use fewer agents, or draw more floor.`,
    overLimit: {
      cells: (value: number, most: number): string =>
        `The map has ${number(value)} cells, and the limit is ${number(most)}. Draw a smaller one.`,
      agents: (value: number, most: number): string =>
        `The map has ${number(value)} agents, and the limit is ${number(most)}. Draw fewer.`,
    },
    unreachable: {
      supply: (row: number, column: number): string =>
        `No human can reach the supply in row ${row}, column ${column}. Open a way to it.`,
      exit: (row: number, column: number): string =>
        `No human can reach the exit in row ${row}, column ${column}. Open a way to it.`,
    },
  },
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
    order: 'random, fixed or humansfirst',
    walls: 'a whole number of cells',
    supplies: 'a whole number',
    exits: 'a whole number',
    pits: 'a whole number',
    crates: 'a whole number',
    runners: 'a whole number',
    needed: 'a whole number of supplies',
  } satisfies Record<OptionalKey, string>,
};
