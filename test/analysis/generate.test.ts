import { describe, expect, test } from 'vitest';
import { generate } from '../../src/analysis/generate.js';
import { IDEAS, idleZombies } from '../../src/analysis/puzzles/ideas.js';
import { walkingWins } from '../../src/analysis/puzzles/naive.js';
import { solve } from '../../src/analysis/solve.js';
import { readConfig } from '../../src/game/config/read.js';
import { writeConfig } from '../../src/game/config/write.js';
import { drawnPuzzle, playMoves, puzzleResult } from '../../src/game/puzzle.js';
import { sparePuzzles } from '../../src/match/modes/puzzle/spare-puzzles.js';

describe.each([
  ['easy', 7, 5, 9],
  ['normal', 9, 9, 16],
  ['hard', 9, 14, 26],
])('%s puzzles', (difficulty, side, least, most) => {
  test('are the spare ones for the first seeds, so the file is up to date', () => {
    const made = [1, 2].map((seed) => generate({ difficulty, seed }));
    expect(made).toEqual(sparePuzzles(difficulty).slice(0, 2));
  }, 60_000);

  test('meet the table, and are won in par', () => {
    const puzzles = sparePuzzles(difficulty);
    expect(new Set(puzzles.map(({ config }) => config.map.join())).size).toBe(100);
    expect(new Set(puzzles.map(({ par }) => par)).size).toBe(most - least + 1);
    for (const { config, par } of puzzles) {
      expect(readConfig(writeConfig(config))).toMatchObject({ config, warnings: [], advice: [] });
      const fits = Math.max(config.xdim, config.ydim) <= side && par >= least && par <= most;
      const { moves } = solve({ config });
      const result = puzzleResult(playMoves(config, moves).game.world, config);
      expect([fits, moves.length, config.maxturns, result]).toEqual([true, par, par + 4, 'won']);
      expect(moves.filter((move, index) => move === moves[index - 1]).length).toBeLessThanOrEqual(0.4 * par);
      expect([walkingWins(config), idleZombies({ config, moves })]).toEqual([false, 0]);
    }
  }, 60_000);

  test('use every idea', () => {
    const solved = sparePuzzles(difficulty).map(({ config }) => ({ config, moves: solve({ config }).moves }));
    expect(Object.keys(IDEAS).filter((idea) => !solved.some(IDEAS[idea]))).toEqual([]);
  }, 60_000);
});

test('a plain walk has no idea in it, and its walled-in zombie is idle', () => {
  const config = drawnPuzzle(['H.*.E', '...##', '...#z'], 9);
  const solved = { config, moves: solve({ config }).moves };
  expect([walkingWins(config), idleZombies(solved)]).toEqual([true, 1]);
  expect(Object.keys(IDEAS).filter((idea) => IDEAS[idea](solved))).toEqual([]);
});
