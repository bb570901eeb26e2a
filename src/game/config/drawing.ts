// Makes a map of its rows, and says what is wrong with it.

import { TILE_TABLE } from '../tiles.js';
import type { Numbers } from './config.js';
import { countsOf, isMark } from './map.js';
import type { Problem } from './problem.js';
import type { Row } from './rows.js';

export interface Drawing {
  /** Of use only if there are no problems. */
  readonly map: readonly string[];
  /** The line of each row. */
  readonly lines: readonly number[];
  /** The keys that the map stands in for. */
  readonly gives: Numbers;
  readonly problems: readonly Problem[];
}

/** How many problems of one kind are spelt out. */
const MOST_ALIKE = 10;

export function readDrawing(found: readonly Row[]): Drawing {
  const words = new Set(found.some((row) => !isWord(row)) ? found.filter(isWord) : []);
  const written = found.filter((row) => !words.has(row));
  const numbered = written.every(({ number }) => number !== undefined);
  const rows = numbered ? written.toSorted((a, b) => (a.number ?? 0) - (b.number ?? 0)) : written;
  const map = rows.map(({ cells }) => cells.join(''));
  const lines = rows.map(({ line }) => line);
  const width = usualWidth(rows);
  const blanks = blankCells(rows);
  const notRows = [...words].map(({ line }): Problem => ({ code: 'notARow', key: 'map', line }));
  const problems = [notRows, numbering(rows), blanks ? [blanks] : ragged(rows, width), unknownMarks(rows)].flatMap(
    capped,
  );
  const supplyRow = map.findIndex((row) => row.includes(TILE_TABLE.supply.mark));
  if (supplyRow >= 0 && !map.some((row) => row.includes(TILE_TABLE.exit.mark)))
    problems.push({ code: 'noExitDrawn', key: 'map', line: lines[supplyRow] });
  const counts = countsOf(map);
  const gives = { xdim: width, ydim: rows.length, ...(counts.nzombies + counts.nhumans > 0 ? counts : {}) };
  return { map, lines, gives, problems };
}

/** A line of letters alone, such as a title. */
function isWord({ cells, number }: Row): boolean {
  const text = cells.join('');
  return number === undefined && /^\p{L}[\p{L}\d]+$/u.test(text) && !cells.every(isMark);
}

/** Blanks may stand evenly between the cells of a map that has dots for floor. Any others could be floor themselves. */
function blankCells(rows: readonly Row[]): Problem | undefined {
  const spaced = rows.filter(({ gaps }) => gaps.some(Boolean));
  const hasFloor = rows.some(({ cells }) => cells.includes(TILE_TABLE.floor.mark));
  const usualIndent = spaced.find(({ indent }) => indent !== undefined)?.indent;
  const odd = spaced.find(
    ({ cells, gaps, indent = usualIndent }) =>
      cells.every(isMark) && (!hasFloor || new Set(gaps).size > 1 || indent !== usualIndent),
  );
  return odd && { code: 'blankCells', key: 'map', line: odd.line };
}

/** The width that most rows have, so that the odd ones get the blame. */
function usualWidth(rows: readonly Row[]): number {
  const tally = new Map<number, number>();
  for (const { cells } of rows) if (cells.length > 0) tally.set(cells.length, (tally.get(cells.length) ?? 0) + 1);
  return [...tally].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

/** Rows count from 0 or 1 with no gap, or have no numbers at all. */
function* numbering(rows: readonly Row[]): Generator<Problem> {
  const unnumbered = rows.filter(({ number }) => number === undefined);
  if (unnumbered.length === rows.length) return;
  for (const { line } of unnumbered) yield { code: 'rowUnnumbered', key: 'map', line };
  if (unnumbered.length > 0) return;
  let last: Row | undefined;
  for (const row of rows) {
    const { number = 0, line } = row;
    const expected = (last?.number ?? 0) + 1;
    if (number === last?.number) yield { code: 'rowTwice', key: 'map', line, row: number, firstLine: last.line };
    else if (number > expected) yield { code: 'rowMissing', key: 'map', line, row: expected };
    last = row;
  }
}

function* ragged(rows: readonly Row[], width: number): Generator<Problem> {
  for (const [index, { cells, line, number: row = index + 1 }] of rows.entries()) {
    if (cells.length === 0) yield { code: 'rowEmpty', key: 'map', line, row };
    else if (cells.length !== width) yield { code: 'ragged', key: 'map', line, row, cells: cells.length, width };
  }
}

/** Each unknown mark of each row, where it first comes. */
function* unknownMarks(rows: readonly Row[]): Generator<Problem> {
  for (const [index, { cells, line, number: row = index + 1 }] of rows.entries()) {
    const seen = new Set<string>();
    for (const [x, mark] of cells.entries()) {
      if (isMark(mark) || seen.has(mark)) continue;
      seen.add(mark);
      yield { code: 'unknownMark', key: 'map', line, row, column: x + 1, mark };
    }
  }
}

function capped(found: Iterable<Problem>): Problem[] {
  const all = [...found];
  if (all.length <= MOST_ALIKE + 1) return all;
  const more: Problem = { code: 'moreAlike', key: 'map', line: all[MOST_ALIKE]?.line, count: all.length - MOST_ALIKE };
  return [...all.slice(0, MOST_ALIKE), more];
}
