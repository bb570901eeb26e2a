import { describe, expect, test } from 'vitest';
import { generate } from '../../src/analysis/generate.js';
import { IDEAS, idleZombies } from '../../src/analysis/puzzles/ideas.js';
import { walkingWins } from '../../src/analysis/puzzles/naive.js';
import { idleStandIns } from '../../src/analysis/puzzles/pieces.js';
import { solve } from '../../src/analysis/solve.js';
import { piecesIn } from '../../src/game/config/config.js';
import { readConfig } from '../../src/game/config/read.js';
import { writeConfig } from '../../src/game/config/write.js';
import { drawnPuzzle, playMoves, puzzleResult } from '../../src/game/puzzle.js';
import { SORTS, sparePuzzles } from '../../src/match/modes/puzzle/spare-puzzles.js';

const BANDS = { easy: [7, 5, 9], normal: [9, 9, 16], hard: [9, 11, 18] };

describe.each(SORTS)('$difficulty puzzles with the piece $piece', ({ difficulty, piece }) => {
  const [side, least, most] = BANDS[difficulty];
  const puzzles = sparePuzzles(difficulty, piece);

  test('are the spare ones for the first seed, so the file is up to date', () => {
    expect(generate({ difficulty, piece, seed: 1 })).toEqual(puzzles[0]);
  });

  test('meet the table, are won in par, and need their piece', () => {
    expect(new Set(puzzles.map(({ config }) => config.map.join())).size).toBe(puzzles.length);
    for (const { config, par } of puzzles) {
      expect(readConfig(writeConfig(config))).toMatchObject({ config, warnings: [], advice: [] });
      const fits = Math.max(config.xdim, config.ydim) <= side && par >= least && par <= most;
      const { moves } = solve({ config });
      const result = puzzleResult(playMoves(config, moves).game.world, config);
      expect([fits, moves.length, config.maxturns, result]).toEqual([true, par, par + 4, 'won']);
      expect(moves.filter((move, index) => move === moves[index - 1]).length).toBeLessThanOrEqual(0.4 * par);
      expect([walkingWins(config), idleZombies({ config, moves })]).toEqual([false, 0]);
      expect(piece ? idleStandIns(config, par, piece) : piecesIn(config).length).toBe(0);
    }
  });
});

test.each(['easy', 'normal'])('%s puzzles of walls alone have every par, and use every idea', (difficulty) => {
  const [, least, most] = BANDS[difficulty];
  const solved = sparePuzzles(difficulty).map(({ config }) => ({ config, moves: solve({ config }).moves }));
  expect(new Set(solved.map(({ moves }) => moves.length)).size).toBe(most - least + 1);
  expect(Object.keys(IDEAS).filter((idea) => !solved.some(IDEAS[idea]))).toEqual([]);
});

test('a hard puzzle has two pieces', () => {
  for (const { config } of sparePuzzles('hard')) expect(config.map.join('').match(/[OCr]/g).length).toBe(2);
});

test('a plain walk has no idea in it, and its walled-in zombie is idle', () => {
  const config = drawnPuzzle(['H.*.E', '...##', '...#z'], 9);
  const solved = { config, moves: solve({ config }).moves };
  expect([walkingWins(config), idleZombies(solved)]).toEqual([true, 1]);
  expect(Object.keys(IDEAS).filter((idea) => IDEAS[idea](solved))).toEqual([]);
});
