import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS, STAY } from '../../src/game/direction.js';
import { Game } from '../../src/game/game.js';
import { Recorder } from '../../src/game/history.js';
import { unsafeStart } from '../../src/game/setup.js';
import { wayToGoal } from '../../src/game/way.js';
import { SEEDED } from '../support/games.js';

const TOWN = {
  ...{ xdim: 26, ydim: 26, nzombies: 6, nhumans: 30, nzplayers: 1, nhplayers: 2, maxturns: 40, seed: 1 },
  ...{ edges: 'closed', walls: 130, supplies: 45, needed: 30, exits: 5, safestart: 6 },
  ...{ moves: 'atonce', bitten: 'keep', zombieai: 'smart', humanai: 'smart' },
};
const reloaded = (game) => Game.load(game.config, game.save());

test('a zombie that is taken over is due, also after loading, and moves as its player says', () => {
  const game = Game.start(TOWN);
  game.playTurn();
  game.takeOver(3);
  const loaded = reloaded(game);
  expect([game.due(), loaded.due(), loaded.world.playerCount('zombie')]).toEqual([[0, 3, 6, 7], [0, 3, 6, 7], 2]);
  loaded.choose(3, STAY);
  loaded.playTurn();
  expect(loaded.world.agent(3).last.outcome).toBe('stay');
});

test("only the AI's zombies can be taken over, and only between turns", () => {
  const game = Game.start(TOWN);
  for (const id of [0, 6, 20]) expect(() => game.takeOver(id)).toThrow("not one of the AI's zombies");
  expect(() => game.takeOver(36)).toThrow('No agent');
  game.step();
  expect(() => game.takeOver(3)).toThrow('between two turns');
});

test('a history with a takeover replays every turn', () => {
  const game = Game.start(TOWN);
  const recorder = new Recorder(game);
  const sides = (world) => world.agents().map(({ player, ...agent }) => agent);
  const seen = [sides(game.world)];
  while (!game.over) {
    if (game.betweenTurns && game.world.turn === 2) game.takeOver(3);
    if (game.betweenTurns && game.world.isPlayer(3)) game.choose(3, STAY);
    recorder.step();
    if (game.betweenTurns) seen.push(sides(game.world));
  }
  expect(seen.map((_, turn) => sides(recorder.replay(turn).world))).toEqual(seen);
});

test.each(['closed', 'wrap'])('a crowd with %s edges plays the same if it is loaded before each action', (edges) => {
  const straight = Game.start({ ...TOWN, edges });
  let game = reloaded(straight);
  while (!straight.over) {
    expect(game.step()).toEqual(straight.step());
    game = reloaded(game);
  }
  expect([straight.world.escaped > 0, straight.world.count('zombie') > TOWN.nzombies]).toEqual([true, true]);
});

test('with no zombies, a whole crowd finds the supplies and the exits of a large town', () => {
  const large = { xdim: 70, ydim: 70, walls: 1000, nzombies: 0, nzplayers: 0, maxturns: 120 };
  const game = Game.start({ ...TOWN, ...large });
  while (!game.over) game.playTurn();
  expect(game.world.escaped).toBe(TOWN.nhumans);
});

test('a crowd with no room for nests still starts, as safely as it can', () => {
  const { config, world } = Game.start({ ...TOWN, safestart: 1000 });
  expect(unsafeStart(config, world)).toBeGreaterThan(6);
});

/** The length of the shortest way that begins with a step, by a plain search. */
function wayAfter(world, id, direction, isGoal) {
  const { ground } = world;
  if (direction === STAY || world.preview(id, direction) === 'bump') return Infinity;
  const ways = new Map([[ground.next(world.cellOf(id), direction), 1]]);
  for (const [cell, way] of ways) {
    if (isGoal(cell)) return way;
    if (!ground.isWalkable(cell) || cell === world.cellOf(id)) continue;
    for (const next of DIRECTIONS.map((step) => ground.next(cell, step))) if (!ways.has(next)) ways.set(next, way + 1);
  }
  return Infinity;
}

test('the way to a goal has every first step of a shortest way, and no other', () => {
  const towns = fc.record({ seed: fc.nat(), edges: fc.constantFrom('closed', 'wrap'), needed: fc.nat(1) });
  const check = (town) => {
    const small = { xdim: 12, ydim: 9, walls: 30, nzombies: 3, nhumans: 4, supplies: 2, exits: 2, safestart: 1 };
    const { world } = Game.start({ ...TOWN, ...small, ...town });
    for (const { id, kind } of world.agents()) {
      const isGoal = (cell) =>
        kind === 'zombie'
          ? world.idOn(cell) >= small.nzombies
          : cell !== world.cellOf(id) && world.ground.tileOf(cell) === (town.needed ? 'supply' : 'exit');
      const ways = DIRECTIONS.map((direction) => wayAfter(world, id, direction, isGoal));
      const steps = Math.min(...ways);
      if (steps === Infinity) expect(wayToGoal(world, id)).toBeUndefined();
      else
        expect(wayToGoal(world, id)).toMatchObject({
          steps,
          directions: DIRECTIONS.filter((_, i) => ways[i] === steps),
        });
    }
  };
  fc.assert(fc.property(towns, check), SEEDED);
});
