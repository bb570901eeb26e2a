import { expect, test } from 'vitest';
import { DIRECTIONS, STAY } from '../../src/game/direction.js';
import { Game } from '../../src/game/game.js';
import { direction, drawn } from '../support/games.js';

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
  ['two from a runner', ['H.r'], 'stay', [], { order: 'fixed' }, 'high'],
  ['two from a runner across a pit', ['HOr'], 'stay', [], { order: 'fixed' }, 'none'],
  ['across a pit that another zombie may fill', ['HOr', '##z'], 'stay', [], { order: 'fixed' }, 'some'],
  ['three from a runner in fixed order', ['H..r'], 'stay', [], { order: 'fixed' }, 'none'],
  ['four from a runner that may act twice', ['H...r'], 'stay', [], {}, 'some'],
  ['pushing a crate between it and a runner', ['HC.r'], 'e', [], { order: 'fixed' }, 'none'],
  ['filling the pit between it and a runner', ['HCOr'], 'e', [], { order: 'fixed' }, 'high'],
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
