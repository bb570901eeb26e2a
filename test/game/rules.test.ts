import { describe, expect, test } from 'vitest';
import { classicAi } from '../../src/game/ai/classic.js';
import { Game } from '../../src/game/game.js';
import { unsafeStart } from '../../src/game/setup.js';
import { Random } from '../../src/game/state/random.js';
import { label } from '../../src/game/world.js';
import { boardOf, CLASSIC, direction, rowsOf } from '../support/games.js';

describe('an action', () => {
  test.each([
    ['moves to an empty cell', ['z . h'], 'e', 'move', ['. z h']],
    ['wraps on both axes', ['h . .', '. z .', '. . .'], 'nw', 'move', ['. . .', '. z .', '. . h']],
    ['infects, and the zombie stays', ['z h h'], 'e', 'infect', ['z z h']],
    ['infects across the edge', ['z h h'], 'w', 'infect', ['z h z']],
    ['bumps a zombie into a zombie', ['z z h'], 'e', 'bump', ['z z h']],
    ['bumps a human into a zombie, unharmed', ['h z .'], 'e', 'bump', ['h z .']],
    ['bumps an agent into itself on a one-row board', ['z . h'], 'n', 'bump', ['z . h']],
    ['stays', ['z h .'], 'stay', 'stay', ['z h .']],
    ['hands an infected player’s agent to the AI', ['z H h'], 'e', 'infect', ['z z h']],
  ])('%s', (_, before, heading, outcome, after) => {
    const board = boardOf(before);
    expect(board.describe(0, direction(heading)).type).toBe(outcome);
    board.apply(0, direction(heading));
    expect(rowsOf(board)).toEqual(after);
  });

  test('leaves the infected with their player under bitten=keep', () => {
    const board = boardOf(['z H h'], { bitten: 'keep' });
    board.apply(0, direction('e'));
    expect(rowsOf(board)).toEqual(['z Z h']);
    expect(board.agent(1).infected).toEqual({ turn: 1, by: 0 });
  });
});

describe('the classic AI', () => {
  test.each([
    ['chases by the shorter way', ['z . . . . h .'], 0, 'w'],
    ['flees directly away', ['h . . . .', '. z . . .', '. . . . .'], 0, 'nw'],
    ['does not cross the edge at exactly half', ['z . . h . .'], 0, 'e'],
    ['nor from the other half', ['h . . z . .'], 1, 'w'],
    ['prefers the smallest dx', ['. . . . .', '. . . h .', '. . z . .', '. h . . .', '. . . . .'], 1, 'sw'],
    ['then the smallest dy', ['. . . . .', '. h . . .', '. . z . .', '. h . . .', '. . . . .'], 1, 'nw'],
    ['does not go round a blocker', ['z z h . . . .'], 0, 'e'],
    ['stays with no enemy', ['h . h'], 0, 'stay'],
  ])('%s', (_, rows, id, expected) => {
    expect(classicAi(boardOf(rows), id).name).toBe(expected);
  });
});

describe('a game', () => {
  test('numbers zombies first, and gives players the first of each side', () => {
    const { world } = Game.start({ ...CLASSIC, nzombies: 2, nhumans: 3, nzplayers: 1, nhplayers: 2 });
    expect(world.agents().map(label)).toEqual(['Z00', 'z01', 'H02', 'H03', 'h04']);
    expect(world.packedCell(world.xOf(3), world.yOf(3))).toBe((3 << 3) | 4 | 1);
  });

  test.each([
    [{ nhumans: 0, nhplayers: 0 }, 'zombies', 0],
    [{ maxturns: 0 }, 'humans', 0],
    [{ nzombies: 0, maxturns: 3 }, 'humans', 3],
    [{ xdim: 2, ydim: 1, nzombies: 1, nhumans: 1 }, 'zombies', 1],
  ])('with %j is won by the %s at turn %i', (settings, winner, turn) => {
    const game = Game.start({ ...CLASSIC, ...settings });
    while (!game.over) game.step();
    expect([game.world.winner, game.world.turn]).toEqual([winner, turn]);
  });

  test('lets a human who is infected before acting act as a zombie', () => {
    const game = Game.start({ ...CLASSIC, xdim: 8, ydim: 8, seed: 1 });
    const actions = Array.from({ length: 40 }, () => game.step());
    expect(actions.some(({ agent, type }) => agent.id >= 20 && type === 'infect')).toBe(true);
  });

  test('starts on every cell, and in every order, equally often', () => {
    const counts = new Map();
    for (let seed = 0; seed < 9000; seed++) {
      const game = Game.start({ ...CLASSIC, xdim: 3, ydim: 1, nzombies: 0, nhumans: 3, seed });
      const key = [game.world.xOf(0), game.step().agent.id, game.step().agent.id].join();
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    expect(counts.size).toBe(18);
    for (const count of counts.values()) expect(Math.abs(count - 500)).toBeLessThan(90);
  });

  test('keeps the generator that saved games and seeds depend on', () => {
    const random = Random.fromSeed(42);
    expect([random.next(), random.below(1000)]).toMatchInlineSnapshot(`
      [
        1946381832,
        684,
      ]
    `);
  });
});

describe('safestart', () => {
  const gapOf = (settings, seed) => {
    const game = Game.start({ ...CLASSIC, ...settings, seed });
    return unsafeStart(game.config, game.world);
  };

  test.each([
    ['is met', { safestart: 5 }, undefined],
    ['is met by huddling when scattering fails', { safestart: 7, nhplayers: 12 }, undefined],
    ['gets as near as the board allows', { xdim: 7, ydim: 7, nzombies: 2, safestart: 9 }, 3],
    ['gets as near as the crowd allows', { xdim: 7, ydim: 7, nzombies: 25, safestart: 3 }, 2],
  ])('%s', (_, settings, gap) => {
    for (let seed = 0; seed < 30; seed++) expect(gapOf(settings, seed)).toBe(gap);
  });
});
