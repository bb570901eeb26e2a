import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aimlessAi } from '../../src/game/ai/easy.js';
import { DamagedSave } from '../../src/game/formats/packing.js';
import { Game } from '../../src/game/game.js';
import { Recorder } from '../../src/game/history.js';
import { unsafeStart } from '../../src/game/setup.js';
import { anyGame, CLASSIC, SEEDED } from '../support/games.js';

/** Players press at random, and everyone else follows the AI. */
function step(game, stepper = game) {
  for (const id of game.due()) game.choose(id, aimlessAi(game.world, id));
  return stepper.step();
}

/** The rule as it is written: the least (distance, dx, dy) over all enemies. */
function oracle(world, id) {
  const me = world.agent(id);
  const offset = (direct, size) =>
    (world.ground.closed ? [direct] : [direct, direct - size, direct + size]).reduce((best, way) =>
      Math.abs(way) < Math.abs(best) ? way : best,
    );
  const enemies = world
    .agents()
    .filter(({ kind, escaped }) => kind !== me.kind && !escaped)
    .map((other) => ({ id: other.id, dx: offset(other.x - me.x, world.xdim), dy: offset(other.y - me.y, world.ydim) }));
  const distance = ({ dx, dy }) => Math.max(Math.abs(dx), Math.abs(dy));
  return enemies.sort((a, b) => distance(a) - distance(b) || a.dx - b.dx || a.dy - b.dy)[0]?.id ?? -1;
}

const stateOf = (world) => ({
  agents: world.agents(),
  tiles: ['wall', 'supply', 'exit'].map((tile) => world.ground.cellsOf(tile)),
  open: world.ground.exitsOpen,
});

const forAllGames = (check, numRuns = 150) =>
  fc.assert(fc.property(anyGame, check), { ...SEEDED, numRuns: 2 * numRuns });

test('each agent has a walkable cell of its own, no agent or supply is lost, and each acts once a turn', () => {
  forAllGames((config) => {
    const game = Game.start(config);
    const { world } = game;
    const { ground } = world;
    const supplies = ground.cellsOf('supply').length;
    const present = () => world.agents().filter(({ escaped }) => !escaped);
    while (!game.over) {
      const agents = present().length;
      const acted = [];
      do acted.push(step(game).agent.id);
      while (!game.betweenTurns);
      expect(new Set(acted).size).toBe(world.count('human') === 0 ? acted.length : agents);
      expect(acted.length).toBeLessThanOrEqual(agents);
      expect(
        present().filter(({ id, x, y }) => world.idAt(x, y) !== id || !ground.isWalkable(world.cellOf(id))),
      ).toEqual([]);
      expect(world.count('human') + world.count('zombie') + world.escaped).toBe(config.nzombies + config.nhumans);
      expect(ground.taken + ground.cellsOf('supply').length).toBe(supplies);
      expect(present().filter(({ kind }) => kind === 'human')).toHaveLength(world.count('human'));
    }
    expect(world.turn).toBeLessThanOrEqual(config.maxturns);
  });
});

test('the fast search always agrees with the oracle', () => {
  const agrees = (config) => {
    const wrong = [];
    const checking = (world, id) => {
      if (world.nearestEnemy(id) !== oracle(world, id)) wrong.push([world.actions, id]);
      return aimlessAi(world, id);
    };
    const game = Game.start(config, { zombieAi: checking, humanAi: checking });
    while (!game.over) game.playTurn();
    expect(wrong).toEqual([]);
  };
  forAllGames(agrees, 500);
  for (const [xdim, ydim] of [
    [16, 16],
    [17, 16],
    [32, 32],
    [33, 32],
    [64, 64],
    [200, 1],
    [2, 130],
    [300, 96],
  ]) {
    for (const edges of ['wrap', 'closed'])
      for (const nzombies of [1, 30])
        agrees({ ...CLASSIC, xdim, ydim, edges, nzombies, nhumans: 60, maxturns: 15, seed: xdim });
  }
});

test('the search agrees with the oracle on long boards, and where a crowd is far away', () => {
  const shapes = [
    [1, 40_000],
    [40_000, 1],
    [2, 3000],
    [33, 1200],
    [1200, 25],
    [150, 150],
  ];
  for (const [xdim, ydim] of shapes) {
    for (const edges of ['wrap', 'closed']) {
      for (const [nzombies, safestart] of [
        [3, 1],
        [32, 1],
        [33, 1],
        [150, 50_000],
      ]) {
        const counts = { nzombies, nhumans: 40, nhplayers: 40 };
        const game = Game.start({ ...CLASSIC, ...counts, xdim, ydim, edges, safestart, maxturns: 3, seed: ydim });
        const { world } = game;
        for (; !game.over; game.playTurn()) {
          const ids = world.agents().flatMap(({ id }) => (id % 3 === 0 ? [id] : []));
          expect(ids.map((id) => world.nearestEnemy(id))).toEqual(ids.map((id) => oracle(world, id)));
        }
      }
    }
  }
});

test('restoring a position puts the searches back too, on a small board and a large one', () => {
  for (const side of [12, 45]) {
    const game = Game.start({ ...CLASSIC, xdim: side, ydim: side, nzombies: 25, nhumans: 40, seed: side });
    const { world } = game;
    const ids = world.agents().map(({ id }) => id);
    const states = [];
    for (; !game.over && world.turn < 30; game.playTurn())
      states.push(Int32Array.from(ids, (id) => world.standing(id)));
    for (const standings of [...states.toReversed(), ...states]) {
      world.restore(standings, 0);
      expect(ids.map((id) => world.nearestEnemy(id))).toEqual(ids.map((id) => oracle(world, id)));
    }
  }
});

test('a start that is less safe than was asked reports its true gap', () => {
  forAllGames((settings) => {
    const config = { ...settings, map: undefined, safestart: 6 };
    const { world } = Game.start(config);
    const players = world.agents().filter(({ kind, player }) => kind === 'human' && player && config.nzombies > 0);
    const gap = Math.min(
      ...players.map(({ id }) => world.ground.gap(world.cellOf(id), world.cellOf(oracle(world, id)))),
    );
    expect(unsafeStart(config, world)).toBe(gap < 6 ? gap : undefined);
  }, 50);
});

test('ids beyond 16 bits keep their cells', () => {
  const { world } = Game.start({ ...CLASSIC, xdim: 300, ydim: 300, nzombies: 1, nhumans: 65_535, seed: 1 });
  expect(world.idOn(world.cellOf(65_535))).toBe(65_535);
});

test('saving and loading at any action changes nothing', () => {
  forAllGames((config) => {
    const straight = Game.start(config);
    let reloaded = Game.start(config);
    while (!straight.over) {
      reloaded = Game.load(config, reloaded.save());
      if (JSON.stringify(step(reloaded)) !== JSON.stringify(step(straight)))
        throw new Error(`They part at ${straight.world.actions}.`);
    }
    expect(reloaded.save()).toEqual(straight.save());
  }, 60);
});

test('smart and easy AIs depend on the board alone, so a loaded game goes on the same', () => {
  forAllGames((settings) => {
    const config = { ...settings, maxturns: 3, zombieai: 'smart', humanai: settings.seed % 2 ? 'smart' : 'easy' };
    const game = Game.start(config);
    game.playTurn();
    const loaded = Game.load(config, game.save());
    for (const each of [game, loaded]) while (!each.over) each.playTurn();
    expect(loaded.save()).toEqual(game.save());
  }, 40);
});

test('a replay shows every turn as it was, and ends where the game did', () => {
  forAllGames((settings) => {
    const game = Game.start({ ...settings, maxturns: 3 * settings.maxturns });
    const recorder = new Recorder(game);
    const turns = [{ ...stateOf(game.world), actions: [] }];
    while (!game.over) {
      const actions = [];
      do actions.push(step(game, recorder));
      while (!game.betweenTurns);
      turns.push({ ...stateOf(game.world), actions });
    }
    for (const [turn, expected] of turns.entries()) {
      const { world, actions } = recorder.replay(turn);
      expect(JSON.stringify({ ...stateOf(world), actions })).toBe(JSON.stringify(expected));
    }
    expect(recorder.replay(game.world.turn).world.winner).toBe(game.world.winner);
  }, 60);
});

test.each([CLASSIC, { ...CLASSIC, walls: 40, supplies: 2, exits: 1 }])(
  'a save that is cut short is refused',
  (config) => {
    const saved = Game.start(config).save();
    for (let length = 0; length < saved.length; length++)
      expect(() => Game.load(config, saved.subarray(0, length))).toThrow(DamagedSave);
  },
);
