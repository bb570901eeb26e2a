import { expect, test } from 'vitest';
import { Game } from '../../src/game/game.js';
import { hasSurvived } from '../../src/game/world.js';
import { direction, drawn } from '../support/games.js';

/** Plays the players' moves, and then on to their next choice or the end. */
function played(map, moves, settings) {
  const game = Game.start(drawn(map, settings));
  const left = moves.split(' ').filter(Boolean);
  const actions = [];
  while (!game.over && (left.length > 0 || game.due().length === 0)) {
    for (const id of game.due()) game.choose(id, direction(left.shift()));
    actions.push(game.step());
  }
  return { game, world: game.world, actions };
}

test.each([
  ['a wall', ['H#'], 'e'],
  ['a closed edge', ['H.'], 'w'],
  ['a closed corner', ['H.', '..'], 'nw'],
  ['a shut exit', ['HE*'], 'e'],
  ['an open exit, for a zombie', ['ZE#h'], 'e'],
])('heading for %s is a bump with no target', (_, map, move) => {
  const { world, actions } = played(map, move);
  const action = actions.find(({ agent }) => agent.player);
  expect([action.type, 'target' in action, world.xOf(action.agent.id)]).toEqual(['bump', false, 0]);
});

test('a diagonal step passes between two walls', () => {
  expect(played(['H#', '#.'], 'se').world.agent(0)).toMatchObject({ x: 1, y: 1 });
});

test('offsets are plain differences on a closed board, and take the short way on one that wraps', () => {
  const offset = (edges) => Game.start(drawn(['z.....H'], { edges })).world.offset(0, 1).dx;
  expect([offset('closed'), offset('wrap')]).toEqual([6, -1]);
});

test('ids go to Z, z, H and h, each in reading order', () => {
  const { world } = Game.start(drawn(['hzH', 'ZhZ']));
  expect(world.agents().map(({ id }) => world.cellOf(id))).toEqual([3, 5, 1, 2, 0, 4]);
});

test('a human takes a supply for its side, and a zombie walks over one', () => {
  const { world, actions } = played(['z*....H*.E'], 'e stay');
  expect(actions.map(({ supply }) => supply)).toEqual([true, undefined, undefined, undefined]);
  expect([world.ground.taken, world.ground.cellsOf('supply'), world.ground.exitsOpen]).toEqual([1, [1], false]);
});

test('`needed` supplies open the exit, and whoever escapes acts no more and is nobody’s enemy', () => {
  const { world, actions } = played(['h#z...H*E*'], 'e e', { needed: 1, maxturns: 4 });
  expect(world.agent(1)).toMatchObject({ x: 8, escaped: { turn: 2 }, last: { outcome: 'escape' } });
  expect(actions.filter(({ turn }) => turn > 2).map(({ agent }) => agent.id)).toEqual([2, 0, 2, 0]);
  expect([world.nearestEnemy(0), world.idAt(8, 0), world.count('human'), world.escaped]).toEqual([2, -1, 1, 1]);
  expect([world.winner, hasSurvived(world, 1), hasSurvived(world, 2)]).toEqual(['humans', true, false]);
});

test.each([
  ['the last human escapes', ['z#HE'], 'e', 'humans', 1],
  ['time runs out with an exit and no escape', ['z#HE'], 'stay stay', 'zombies', 2],
  ['time runs out with no exit', ['z#H.'], 'stay stay', 'humans', 2],
  ['one escapes and the last is bitten', ['hz#HE'], 'e', 'humans', 1],
])('when %s, the winner follows', (_, map, moves, winner, turn) => {
  expect(played(map, moves, { maxturns: 2 }).world).toMatchObject({ winner, turn });
});

test('in fixed order humans act by id and then zombies, and the bitten wait for the next turn', () => {
  const { actions } = played(['hz.#H.', '##.#..'], 'stay stay');
  expect(actions.map(({ agent }) => agent.id)).toEqual([1, 2, 0, 1, 0, 2]);
});

test('a map with no agents gets them on its floor, at a safe distance', () => {
  const counts = { nzombies: 3, nhumans: 2, nhplayers: 1, safestart: 3 };
  for (let seed = 0; seed < 30; seed++) {
    const { world } = Game.start(drawn(['.#*..E', '.#.#..', '...#*.'], { ...counts, seed }));
    expect(new Set(world.agents().map(({ x, y }) => world.ground.tileAt(x, y)))).toEqual(new Set(['floor']));
    expect(Math.max(...Object.values(world.offset(3, world.nearestEnemy(3))).map(Math.abs))).toBeGreaterThan(2);
  }
});
