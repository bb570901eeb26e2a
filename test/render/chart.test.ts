import fc from 'fast-check';
import { expect, test } from 'vitest';
import { populationOf, populationOfGame } from '../../src/analysis/population.js';
import { playOut, resultOf } from '../../src/analysis/simulate.js';
import { summarize } from '../../src/analysis/statistics.js';
import { Game } from '../../src/game/game.js';
import { packResults, unpackResults } from '../../src/jobs/results.js';
import { chartAltText, drawChart } from '../../src/render/endings/chart.js';
import { catalogueFor } from '../../src/text/index.js';
import { anyGame, drawn, SEEDED } from '../support/games.js';

const t = catalogueFor('en');

function played(config, actions = Infinity) {
  const game = Game.start(config);
  playOut(game, actions);
  return game.world;
}

test('the lines of one game are its counts after each turn', () => {
  fc.assert(
    fc.property(anyGame, (config) => {
      const game = Game.start(config);
      const { world } = game;
      const count = () => [world.count('human'), world.count('zombie'), world.escaped];
      const counts = [count()];
      while (!game.over) {
        game.playTurn();
        counts.push(count());
      }
      const { human, zombie, escaped } = populationOfGame(config, world);
      expect(human.map(({ median }, turn) => [median, zombie[turn].median, escaped?.[turn].median ?? 0])).toEqual(
        counts,
      );
      expect(escaped !== undefined).toBe(world.ground.hasExit);
    }),
    SEEDED,
  );
});

test('each line of many games has its own band', () => {
  const { human, zombie, escaped } = populationOf(
    drawn(['zhhhE']),
    [{ infections: [1], escapes: [] }, { escapes: [1, 1, 1] }, { infections: [1, 1], escapes: [1] }],
    1,
  );
  expect([human[1], zombie[1], escaped[1]]).toEqual([
    { turn: 1, low: 0, median: 0, high: 2 },
    { turn: 1, low: 1, median: 2, high: 3 },
    { turn: 1, low: 0, median: 1, high: 3 },
  ]);
});

test('the escaped are drawn, and the alt text says what became of everybody', () => {
  const config = drawn(['Eh#hz#h'], { maxturns: 4 });
  const world = played(config);
  const population = populationOfGame(config, world);
  const chart = (shown) => drawChart(config, [{ title: 'A', caption: 'B', population: shown }], t);
  expect(chart(population).equals(chart({ ...population, escaped: population.human }))).toBe(false);
  expect(chartAltText(config, world, t)).toBe(
    'A chart of 3 humans over 4 turns: 1 escaped, 1 infected and 1 still on the board.',
  );
});

test('a game that is cut short is undecided, and is left out of the win rate', () => {
  const cut = ['.h#z#h', 'Eh#z#h', 'E#h#z'].map((row) => resultOf(played(drawn([row]), 10)));
  expect(cut).toMatchObject(Array(3).fill({ cutShort: true, winner: 'undecided' }));
  expect(unpackResults(packResults(cut))).toMatchObject(cut);
  const decided = ['hz', 'h#z'].map((row) => resultOf(played(drawn([row]), 100)));
  expect(summarize([...cut, ...decided])).toMatchObject({ games: 5, cutShort: 3, humanWinRate: 0.5 });
  expect(summarize(cut)).toMatchObject({ humanWinRate: Number.NaN, humanWinInterval: [0, 1] });
});
