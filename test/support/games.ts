import fc from 'fast-check';
import { Board } from '../../src/game/board.js';
import { DIRECTIONS } from '../../src/game/direction.js';
import { Random } from '../../src/game/state/random.js';

export const CLASSIC = { xdim: 20, ydim: 20, nzombies: 20, nhumans: 20, nzplayers: 0, nhplayers: 1, maxturns: 1000 };
export const SEEDED = { seed: 20_181_201 };

export const direction = (name) => DIRECTIONS.find((known) => known.name === name);

/** A board from rows such as `z . H`. Capitals are players'. Ids go in reading order. */
export function boardOf(rows, settings = {}) {
  const grid = rows.map((row) => row.split(' '));
  const agents = grid.flatMap((row, y) => row.flatMap((mark, x) => (mark === '.' ? [] : [{ mark, x, y }])));
  const board = new Board({
    ...CLASSIC,
    xdim: grid[0].length,
    ydim: grid.length,
    nzombies: 0,
    nhumans: agents.length,
    ...settings,
  });
  for (const [id, { mark, x, y }] of agents.entries()) board.place(id, x, y, /z/i.test(mark), /[ZH]/.test(mark));
  return board;
}

export function rowsOf(world) {
  const mark = (x, y) => '.hz..HZ'[world.packedCell(x, y) & 7];
  return Array.from({ length: world.ydim }, (_, y) =>
    Array.from({ length: world.xdim }, (_, x) => mark(x, y)).join(' '),
  );
}

const side = fc.oneof(
  fc.integer({ min: 1, max: 4 }),
  fc.integer({ min: 5, max: 34 }),
  fc.integer({ min: 31, max: 70 }),
);
const share = fc.oneof(fc.constantFrom(0, 1), fc.double({ min: 0, max: 1, noNaN: true }));

/** Every shape of game: narrow, full, empty, one-sided, and on both sides of the search's size limit. */
const anyConfig = fc
  .tuple(
    side,
    side,
    share,
    share,
    share,
    fc.nat(12),
    fc.integer(),
    fc.constantFrom('ai', 'keep'),
    fc.constantFrom('inturn', 'atonce'),
  )
  .map(([xdim, ydim, filled, undead, played, maxturns, seed, bitten, moves]) => {
    const agents = Math.round(filled * Math.min(xdim * ydim, 90));
    const nzombies = Math.round(undead * agents);
    const nhumans = agents - nzombies;
    return {
      xdim,
      ydim,
      nzombies,
      nhumans,
      nzplayers: Math.floor((played * nzombies) / 2),
      nhplayers: Math.ceil(played * nhumans),
      maxturns,
      seed,
      bitten,
      moves,
    };
  });

/** A drawn map as a config, closed and in fixed order unless `settings` say otherwise. */
export function drawn(map, settings = {}) {
  const count = (pattern) => map.join('').match(pattern)?.length ?? 0;
  const counts = { nzombies: count(/[zr]/gi), nhumans: count(/h/gi), nzplayers: count(/Z/g), nhplayers: count(/H/g) };
  const size = { xdim: map[0].length, ydim: map.length };
  return { ...size, ...counts, maxturns: 30, seed: 1, edges: 'closed', order: 'fixed', map, ...settings };
}

const rules = fc.record({
  maxturns: fc.nat(12),
  seed: fc.integer(),
  bitten: fc.constantFrom('ai', 'keep'),
  moves: fc.constantFrom('inturn', 'atonce'),
  edges: fc.constantFrom('wrap', 'closed'),
  order: fc.constantFrom('random', 'fixed'),
});

/** Small drawn maps, from bare to crowded, with any of the rules. Nothing says that they can be won. */
export const anyMap = fc
  .tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 }), fc.constantFrom(3, 12, 40), rules, fc.nat(2))
  .map(([xdim, ydim, floors, settings, needed]) => {
    const marks = `${'.'.repeat(floors)}###*EZzHHhh`;
    const random = Random.fromSeed(settings.seed);
    const row = () => Array.from({ length: xdim }, () => marks[random.below(marks.length)]).join('');
    return drawn(Array.from({ length: ydim }, row), { ...settings, needed });
  });

/** Towns that are laid out from the seed. */
export const anyTown = fc
  .tuple(fc.integer({ min: 6, max: 20 }), fc.integer({ min: 6, max: 20 }), fc.nat(30), fc.nat(4), fc.nat(4), rules)
  .map(([xdim, ydim, percent, supplies, safestart, settings]) => ({
    ...{ xdim, ydim, nzombies: 3, nhumans: 5, nzplayers: 1, nhplayers: 2, safestart, supplies },
    ...{ walls: Math.round((xdim * ydim * percent) / 100), exits: Math.ceil(supplies / 2), ...settings },
  }));

export const anyGame = fc.oneof(
  anyConfig,
  anyMap,
  anyTown,
  fc.tuple(anyConfig, rules).map(([config, settings]) => ({ ...config, ...settings })),
);

/** A small board that is thick with pits, crates and runners, and has several players. */
export const anyPieces = fc.integer().map((seed) => {
  const random = Random.fromSeed(seed);
  const either = (...values) => values[random.below(values.length)];
  const marks = `${either('r', 'rz', 'rr', 'rzz')}${either('H', 'HH', 'HHh', 'HHHh')}OOOOOCCCCCC##${either('', 'E', 'E*')}`;
  const order = new Int32Array(81).map((_, cell) => cell);
  random.shuffle(order);
  const map = Array.from(order, (index) => marks[index] ?? '.')
    .join('')
    .match(/.{9}/g);
  return drawn(map, {
    maxturns: 20,
    edges: either('closed', 'closed', 'wrap'),
    order: either('fixed', 'random'),
    moves: either('inturn', 'atonce'),
    bitten: either('ai', 'keep'),
    seed,
  });
});
