import fc from 'fast-check';
import { expect, test } from 'vitest';
import { smartAi } from '../../src/game/ai/smart.js';
import { readConfig } from '../../src/game/config/read.js';
import { writeConfig } from '../../src/game/config/write.js';
import { Game } from '../../src/game/game.js';
import { wayToGoal } from '../../src/game/way.js';
import { CLASSIC, drawn, SEEDED } from '../support/games.js';

const NOBODY_THERE = { nzombies: 0, nhumans: 0, nzplayers: 0, nhplayers: 0, maxturns: 9, edges: 'closed' };
const SMART = { zombieai: 'smart', humanai: 'smart' };
const groundOf = (settings) => Game.start({ ...NOBODY_THERE, ...settings }).world.ground;

function playedOut(config) {
  const game = Game.start(config);
  while (!game.over) game.playTurn();
  return game.world;
}

test('a town of any shape is in one piece, with every goal in reach and room for its agents', () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 6, max: 30 }));
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  const check = (xdim, ydim, walled, exits, stocked, edges, seed) => {
    fc.pre(xdim * ydim >= exits + 2);
    const walls = Math.floor(walled * (xdim * ydim - exits - 2));
    const supplies = Math.floor(stocked ** 4 * (xdim * ydim - exits - 2 - walls));
    const agents = { nzombies: 1, nhumans: 1, nhplayers: 1, safestart: 4 };
    const ground = groundOf({ ...agents, xdim, ydim, walls, exits, supplies, edges, seed });
    const floor = [...Array(xdim * ydim).keys()].filter((cell) => ground.isWalkable(cell));
    const reached = new Set(floor.slice(0, 1));
    for (const cell of reached) for (const next of ground.neighbours(cell)) reached.add(next);
    expect(reached.size).toBe(floor.length);
    expect(ground.cellsOf('wall').length).toBeLessThanOrEqual(walls);
    expect([ground.cellsOf('supply').length, ground.hasExit]).toEqual([supplies, true]);
    expect(ground.cellsOf('exit').filter((exit) => ground.neighbours(exit).length === 0)).toEqual([]);
  };
  const edges = fc.constantFrom('wrap', 'closed');
  fc.assert(fc.property(side, side, share, fc.integer({ min: 1, max: 5 }), share, edges, fc.integer(), check), {
    ...SEEDED,
    numRuns: 600,
  });
});

test('a town has about the walls that were asked for, joined into structures, and differs by seed', () => {
  const towns = Array.from({ length: 40 }, (_, seed) => groundOf({ xdim: 12, ydim: 12, walls: 32, exits: 3, seed }));
  const sides = [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ];
  let [all, lone] = [0, 0];
  for (const ground of towns) {
    const walls = ground.cellsOf('wall');
    expect([walls.length >= 26, ground.cellsOf('exit').length]).toEqual([true, 3]);
    all += walls.length;
    lone += walls.filter((cell) => !sides.some(([dx, dy]) => walls.includes(ground.next(cell, { dx, dy })))).length;
  }
  // Scattered at this density, more than a third would stand alone.
  expect(lone / all).toBeLessThan(0.1);
  expect(new Set(towns.map((ground) => String(ground.cellsOf('wall')))).size).toBe(40);
});

test('a smart zombie walks round the wall that strands a classic one', () => {
  const map = ['...#.#', '.z.#h#', '...#.#', '...#.#', '......'];
  const winner = (zombieai) => playedOut(drawn(map, { zombieai })).winner;
  expect([winner('classic'), winner('smart')]).toEqual(['humans', 'zombies']);
});

test('smart humans share out the supplies, and all escape', () => {
  const world = playedOut(drawn(['*....hh....*', '............', '.....E......'], SMART));
  // One of them fetching both would take 16 turns before the exit even opened.
  expect([world.escaped, world.turn]).toEqual([2, 11]);
});

test('a smart human takes the far exit when a zombie holds the near one', () => {
  const game = Game.start(drawn(['Ez..H......E'], SMART));
  expect(smartAi(game.world, 1).name).toBe('e');
});

test('a human can run round a block from one smart zombie, but two come from both sides', () => {
  const winner = (top) => playedOut(drawn([top, '.####.', '.####.', '....h.'], SMART)).winner;
  expect([winner('z.....'), winner('zz....')]).toEqual(['humans', 'zombies']);
});

test('in a town too large to search, smart humans still find the goals and smart zombies the humans', () => {
  const town = { ...NOBODY_THERE, ...SMART, xdim: 70, ydim: 70, walls: 1000, maxturns: 400 };
  for (const seed of [1, 2, 3]) {
    expect(playedOut({ ...town, nhumans: 1, supplies: 2, exits: 1, seed }).escaped).toBe(1);
    expect(playedOut({ ...town, nhumans: 1, nzombies: 1, humanai: 'classic', seed }).winner).toBe('zombies');
  }
});

test('a board too narrow for any wall is the same when it is loaded', () => {
  const game = Game.start({ ...NOBODY_THERE, xdim: 1, ydim: 11, walls: 5, edges: 'wrap', seed: 1 });
  expect([game.world.ground.empty, Game.load(game.config, game.save()).world.ground.empty]).toEqual([true, true]);
});

test.each(['# Z', '##########\n# size\n##########'])('%j under [map] is a comment', (comment) => {
  const keys = writeConfig(CLASSIC);
  expect(readConfig(`[map]\n${comment}\n${keys}`)).toMatchObject({ config: readConfig(keys).config, warnings: [] });
});

test('the way to a goal never starts with a step that somebody blocks', () => {
  const { world } = Game.start(drawn(['Hh.E', '....']));
  expect(wayToGoal(world, 0)).toMatchObject({ goal: 'exit', steps: 3, directions: [{ name: 'se' }] });
});
