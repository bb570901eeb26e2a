import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aimlessAi } from '../../src/game/ai/easy.js';
import { AIS } from '../../src/game/ai/levels.js';
import { DIRECTIONS, STAY } from '../../src/game/direction.js';
import { Game } from '../../src/game/game.js';
import { Random } from '../../src/game/state/random.js';
import { describeSurroundings } from '../../src/render/words/surroundings.js';
import { catalogueFor } from '../../src/text/index.js';
import { anyMap, anyTown, CLASSIC, direction, drawn, SEEDED } from '../support/games.js';

/** A game at its first choice, from the first seed at which just these agents have acted. */
function afterActing(map, acted, settings) {
  for (let seed = 0; ; seed++) {
    const still = () => STAY;
    const game = Game.start(drawn(map, { order: 'random', ...settings, seed }), { zombieAi: still, humanAi: still });
    const ids = [];
    while (game.due().length === 0) ids.push(game.step().agent.id);
    if (String(ids.sort()) === String(acted)) return game;
  }
}

test.each([
  ['beside a zombie', ['H.z'], 'e', [0], {}, 'high'],
  ['blocked beside a zombie', ['#Hz'], 'w', [0], {}, 'high'],
  ['two from a zombie that may act twice', ['H.z'], 'stay', [], {}, 'some'],
  ['two from a zombie that has acted', ['H.z'], 'stay', [0], {}, 'none'],
  ['two from a zombie behind a wall', ['H#z'], 'stay', [], {}, 'none'],
  ['two from a zombie on the last turn', ['H.z'], 'stay', [], { maxturns: 1 }, 'none'],
  ['two from a zombie in fixed order', ['H.z'], 'stay', [], { order: 'fixed' }, 'none'],
  ['three from a zombie', ['H..z'], 'stay', [], {}, 'none'],
  ['beside a human who may turn', ['Hhz'], 'stay', [0, 2], {}, 'some'],
  ['across a closed edge', ['H###z'], 'stay', [], {}, 'none'],
  ['across an edge that wraps', ['H###z'], 'stay', [], { edges: 'wrap' }, 'high'],
  ['escaping from beside a zombie', ['EHz'], 'w', [], {}, 'none'],
  ['leaving a zombie that may bite first', ['.Hz'], 'w', [], { moves: 'atonce' }, 'some'],
  ['two from a zombie when all choose at once', ['H.z'], 'stay', [], { moves: 'atonce' }, 'none'],
])('%s', (_, map, move, acted, settings, risk) => {
  const game = afterActing(map, acted, settings);
  expect(game.risk(game.due()[0], direction(move))).toBe(risk);
});

test('a step that an earlier player may block is a risk, and only for the later player', () => {
  const apart = Game.start(drawn(['zH.Hz'], { moves: 'atonce' }));
  expect([apart.risk(2, direction('e')), apart.risk(3, direction('w'))]).toEqual(['none', 'some']);
});

test('the risk does not depend on the order that is still to come, and a loaded game gives the same', () => {
  const risks = (game) => DIRECTIONS.map((way) => game.risk(game.due()[0], way)).join();
  const seen = new Map();
  for (let seed = 0; seed < 200; seed++) {
    const config = drawn(['z....', '..H.h', '....z'], { order: 'random', seed });
    const game = Game.start(config, { zombieAi: () => STAY, humanAi: () => STAY });
    const acted = [];
    while (!game.over && game.due().length === 0) acted.push(game.step().agent.id);
    const key = String(acted.sort());
    if (!seen.has(key)) seen.set(key, risks(game));
    expect([risks(game), risks(Game.load(config, game.save()))]).toEqual([seen.get(key), seen.get(key)]);
  }
  expect(new Set(seen.values()).size).toBeGreaterThan(1);
});

test('nobody is bitten after an unmarked step, even when the other humans help the zombies', () => {
  const steps = { none: 0, some: 0, high: 0 };
  const bites = { ...steps };
  const field = fc.integer().map((seed) => ({ ...CLASSIC, xdim: 10, ydim: 10, nzombies: 2, nhplayers: 8, seed }));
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
  fc.assert(fc.property(fc.oneof(anyMap, anyMap, anyTown, field), check), { ...SEEDED, numRuns: 2500 });
  expect(steps.none).toBeGreaterThan(10_000);
  // Marks that were everywhere would keep the promise too.
  expect(bites.some / steps.some).toBeGreaterThan(0.1);
  expect(bites.high / steps.high).toBeGreaterThan(0.5);
});

test('words give the risk of a blocked step whose blocker may leave', () => {
  const game = Game.start(drawn(['zHH.'], { moves: 'atonce' }));
  const words = describeSurroundings(game.world, 2, catalogueFor('en'));
  expect(words).toContain(`${catalogueFor('en').surroundings.risks.some}: west.`);
});
