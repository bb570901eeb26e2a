import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hintFor } from '../../src/game/ai/hint.js';
import { DIRECTIONS } from '../../src/game/direction.js';
import { Game } from '../../src/game/game.js';
import { wayToGoal } from '../../src/game/way.js';
import { anyMap, anyTown, drawn, SEEDED } from '../support/games.js';

const RISKS = ['none', 'some', 'high'];

test('a hint owns up to any risk, and is never red while another step is not', () => {
  const reasons = new Set();
  const property = fc.property(fc.oneof(anyMap, anyTown), (config) => {
    const game = Game.start(config);
    for (; !game.over; game.step()) {
      for (const id of game.due()) {
        const { direction, reason } = hintFor(game.world, id);
        const rank = RISKS.indexOf(game.risk(id, direction));
        const least = Math.min(...DIRECTIONS.map((step) => RISKS.indexOf(game.risk(id, step))));
        expect([reason === 'gamble', reason === 'cornered']).toEqual([rank > least, rank > 0 && rank === least]);
        expect(rank < 2 || least === 2).toBe(true);
        reasons.add(reason);
        game.choose(id, direction);
      }
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 100 });
  expect([...reasons]).toEqual(expect.arrayContaining(['cornered', 'escape', 'infect', 'supply', 'toSupply']));
});

test('the way to a goal goes round walls, to a supply while the exit is shut and then out', () => {
  const game = Game.start(drawn(['H#*', '.#.', '..E']));
  const ways = [];
  for (; !game.over; game.step()) {
    const { goal, steps, directions } = wayToGoal(game.world, 0);
    ways.push(`${goal} ${steps}`);
    game.choose(0, directions[0]);
  }
  expect(ways).toEqual(['supply 4', 'supply 3', 'supply 2', 'supply 1', 'exit 2', 'exit 1']);
});
