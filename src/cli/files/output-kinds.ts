// How each output is told from a user's own file of the same type, such as a photo or a spreadsheet.

import { readStart } from './file-start.js';
import type { OutputKind } from './output-files.js';

export const CSV_COLUMNS = ['game', 'winner', 'turns', 'humansLeft', 'actions'] as const;
/** These follow on a map with an exit. */
export const CSV_GOAL_COLUMNS = ['escaped', 'supplies'] as const;

export const GRADE_COLUMNS = 'rank,name,score,low,high,asHumans,asZombies,faults,firstFault,builtIn'.split(',');
export const LOG_HEADING = 'zombies tournament: ';

/** Enough for a header and the largest palette. */
const START = 1024;
const CSV_START = new RegExp(`^([a-z]+,)*${CSV_COLUMNS.join()}(,${CSV_GOAL_COLUMNS.join()})?(,seed)?\n`);
/** In hex: the signature, a width of 720, indexed colour, and then the palette and the pixels with nothing between. */
const PNG_START = /^89504e470d0a1a0a0000000d49484452000002d0.{8}0803000000.{16}504c5445(.{6})+.{16}49444154/;
/** In hex: the signature, a width of 420, the palette, an endless loop, and a first frame that is held for 0.9 s. */
const GIF_START = /^474946383961a401.{6}0000(.{6})+21ff0b4e45545343415045322e30030100000021f904045a00/;

function startsLike(pattern: RegExp, encoding: BufferEncoding): OutputKind['isEarlier'] {
  return (path) => pattern.test(readStart(path, START).toString(encoding));
}

export const CSV: OutputKind = { name: 'csv', isEarlier: startsLike(CSV_START, 'utf8') };
export const CHART: OutputKind = { name: 'chart', isEarlier: startsLike(PNG_START, 'hex') };
export const PICTURE: OutputKind = { name: 'picture', isEarlier: startsLike(PNG_START, 'hex') };
export const GIF: OutputKind = { name: 'gif', isEarlier: startsLike(GIF_START, 'hex') };
export const GRADES: OutputKind = {
  name: 'grades',
  isEarlier: startsLike(new RegExp(`^.?${GRADE_COLUMNS.join()}\n`), 'utf8'),
};
export const LOG: OutputKind = { name: 'log', isEarlier: startsLike(new RegExp(`^${LOG_HEADING}`), 'utf8') };
