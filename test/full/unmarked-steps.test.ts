import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aimlessAi } from '../../src/game/ai/easy.js';
import { AIS } from '../../src/game/ai/levels.js';
import { DIRECTIONS } from '../../src/game/direction.js';
import { Game } from '../../src/game/game.js';
import { Random } from '../../src/game/state/random.js';
import { describeSurroundings } from '../../src/render/words/surroundings.js';
import { catalogueFor } from '../../src/text/index.js';
import { anyMap, anyPieces, anyTown, CLASSIC, drawn, SEEDED } from '../support/games.js';

const withPieces = (order) => anyPieces.map((config) => ({ ...config, order }));
const field = fc.integer().map((seed) => ({ ...CLASSIC, xdim: 10, ydim: 10, nzombies: 2, nhplayers: 8, seed }));

test.each([
  ['on any board', fc.oneof(anyMap, anyMap, anyTown, field), 2500],
  ['among pieces in a fixed order', withPieces('fixed'), 1200],
  // Here amber warns only of what other humans' moves may bring about, which is rarer.
  ['among pieces when humans go first', withPieces('humansfirst'), 1200, 0.01],
  ['among pieces in a random order', withPieces('random'), 1900],
])(
  'nobody is bitten after an unmarked step %s, even when the other humans help the zombies',
  (_, boards, numRuns, amber = 0.03) => {
    const steps = { none: 0, some: 0, high: 0 };
    const bites = { ...steps };
    const check = (config) => {
      const random = Random.fromSeed(config.seed, 1);
      const reckless = (world, id) => {
        const { dx, dy } = AIS.classic(world, id);
        return random.below(2) ? { dx: -dx, dy: -dy } : aimlessAi(world, id);
      };
      const hungry = (world, id) =>
        DIRECTIONS.find((way) => world.preview(id, way) === 'infect') ?? AIS.classic(world, id);
      const game = Game.start({ ...config, nzplayers: 0 }, { zombieAi: hungry, humanAi: reckless });
      const promised = new Map();
      while (!game.over) {
        for (const id of game.due()) {
          const unmarked = DIRECTIONS.filter((way) => game.risk(id, way) === 'none');
          const ways = unmarked.length > 0 && random.below(4) > 0 ? unmarked : DIRECTIONS;
          const way = ways[random.below(ways.length)];
          if (!game.world.isZombie(id)) steps[promised.set(id, game.risk(id, way)).get(id)]++;
          game.choose(id, way);
        }
        const { type, target } = game.step();
        if (type !== 'infect' || !promised.has(target.id)) continue;
        bites[promised.get(target.id)]++;
        expect(promised.get(target.id)).not.toBe('none');
      }
    };
    fc.assert(fc.property(boards, check), { ...SEEDED, numRuns });
    expect(steps.none).toBeGreaterThan(10_000);
    // Marks that were everywhere would keep the promise too.
    expect(bites.some / steps.some).toBeGreaterThan(amber);
    expect(bites.high / steps.high).toBeGreaterThan(0.5);
  },
);

test('words give the risk of a blocked step whose blocker may leave', () => {
  const game = Game.start(drawn(['zHH.'], { moves: 'atonce' }));
  const words = describeSurroundings(game.world, 2, catalogueFor('en'));
  expect(words).toContain(`${catalogueFor('en').surroundings.risks.some}: west.`);
});
