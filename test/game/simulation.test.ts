import { expect, test } from 'vitest';
import { hintFor } from '../../src/game/ai/hint.js';
import { simulate } from '../../src/index.js';
import reference from '../fixtures/reference-outcomes.json';
import { boardOf, CLASSIC } from '../support/games.js';

test.each(reference.outcomes)(
  'agrees with the course’s solution on $config',
  async ({ config, games, turns, humanWins, humansLeft }) => {
    const ours = await simulate({ ...config, nzplayers: 0, nhplayers: 0 }, { games: 1000, seed: 1, threads: 1 });
    for (const [found, { mean, sd }] of [
      [ours.meanTurns, turns],
      [ours.humanWinRate, humanWins],
      [ours.meanHumansLeft, humansLeft],
    ]) {
      expect(Math.abs(found - mean)).toBeLessThanOrEqual(4 * sd * Math.sqrt(1 / games + 1 / ours.games));
    }
  },
);

test('a seed gives the same games on any number of threads', async () => {
  const [one, three] = await Promise.all([1, 3].map((threads) => simulate(CLASSIC, { games: 3000, seed: 5, threads })));
  expect({ ...three, seconds: 0 }).toEqual({ ...one, seconds: 0 });
  expect(one.humanWinInterval).toEqual([0, expect.closeTo(0.00128, 5)]);
});

test('each AI level beats the one below it', async () => {
  const measure = async (settings, key, field) => {
    const runs = ['easy', 'classic', 'smart'].map((level) =>
      simulate({ ...CLASSIC, ...settings, [key]: level }, { games: 200, seed: 1, threads: 1 }),
    );
    return (await Promise.all(runs)).map((run) => run[field]);
  };
  const turns = await measure({ maxturns: 40 }, 'humanai', 'meanTurns');
  expect(turns[0]).toBeLessThan(turns[1]);
  expect(turns[2]).toBeGreaterThan(1.4 * turns[1]);
  const wins = await measure({ xdim: 16, ydim: 16, nzombies: 2, nhumans: 8, maxturns: 40 }, 'zombieai', 'humanWinRate');
  expect(wins[0]).toBeGreaterThan(wins[1]);
  expect(wins[2]).toBeLessThan(0.08);
});

const BESIDE = ['. . . . . . .', '. z H h . . .', '. . . . . . .', '. . . . . . .', '. . . . . . .'];

test.each([
  [['Z h . . .', '. . . . .', '. . . . .'], 0, 'infect'],
  [BESIDE, 1, 'escape', 'fixed'],
  // In a random order the zombie may act twice, so one step away is not out of reach.
  [BESIDE, 1, 'cornered'],
  [['z . .', '. H .', '. . .'], 1, 'cornered'],
])('the hint on %j has a legal move and its reason', (rows, id, reason, order = 'random') => {
  const board = boardOf(rows, { order });
  const hint = hintFor(board, id);
  expect(hint.reason).toBe(reason);
  expect(board.preview(id, hint.direction)).not.toBe('bump');
});
