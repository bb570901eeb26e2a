import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { review } from '../../src/analysis/review.js';
import { solve } from '../../src/analysis/solve.js';
import { readConfig } from '../../src/game/config/read.js';
import { DIRECTIONS } from '../../src/game/direction.js';
import { Game } from '../../src/game/game.js';
import { drawnPuzzle, isPuzzle, playMoves, puzzlePlayer, puzzleResult, starsFor } from '../../src/game/puzzle.js';
import { Random } from '../../src/game/state/random.js';
import * as library from '../../src/index.js';
import { Jobs } from '../../src/jobs/jobs.js';
import { inRepo } from '../support/cli.js';
import { SHARED, shared } from '../support/shared.js';

const YARD = drawnPuzzle(['.zE...', '..###.', '...H..', '......', '...##.', '...##.'], 9);
const FIELD = { xdim: 9, ydim: 9, nzombies: 1, nhumans: 1, nzplayers: 0, nhplayers: 1, maxturns: 20, order: 'fixed' };

function outcome(config, moves) {
  const { world } = playMoves(config, moves).game;
  return [puzzleResult(world, config), world.turn];
}

/** Par by trying all nine moves in every turn, on saved games. It shares nothing with the solver but the engine. */
function bruteForce(config, opening = []) {
  const player = config.nzplayers > 0 ? 0 : config.nzombies;
  const hasWon = ({ world }) => {
    if (config.nzplayers > 0) return world.winner === 'zombies';
    const { escaped, kind } = world.agent(player);
    return world.ground.hasExit ? escaped !== undefined : world.winner !== undefined && kind === 'human';
  };
  let games = [Game.start(config)];
  for (let turn = 0; games.length > 0; turn++) {
    if (games.some(hasWon)) return turn;
    const next = new Map();
    for (const before of games.filter(({ over, world }) => !over && world.isPlayer(player))) {
      const saved = before.save();
      for (const direction of DIRECTIONS.filter(({ name }) => name === (opening[turn] ?? name))) {
        const game = Game.load(config, saved);
        game.choose(player, direction);
        game.playTurn();
        const agents = game.world.agents().map(({ x, y, kind }) => [x, y, kind]);
        next.set(`${agents} ${library.textBoard(game.world)}`, game);
      }
    }
    games = [...next.values()];
  }
  return undefined;
}

function smallPuzzle(seed, pieces = false) {
  const random = Random.fromSeed(seed);
  const some = (mark, most) => mark.repeat(random.below(most + 1));
  const either = (...values) => values[random.below(values.length)];
  const [width, height, exits] = [4 + random.below(2), 4 + random.below(2), either('', 'E', 'E', 'EE')];
  const supplies = exits && some('*', 3);
  const marks = `${either('Hz', 'Hz', 'Zh')}${some('z', 1)}${either('', '', 'h', 'hh')}${exits}${supplies}#${pieces ? `O${some('O', 1)}C${some('C', 1)}r` : some('#', 4)}`;
  const order = new Int32Array(width * height).map((_, cell) => cell);
  random.shuffle(order);
  const cells = Array.from(order, (index) => marks[index] ?? '.').join('');
  return {
    ...drawnPuzzle(cells.match(new RegExp(`.{${width}}`, 'g')), random.below(11), random.below(supplies.length + 1)),
    edges: either('closed', 'closed', 'wrap'),
    bitten: either('ai', 'keep'),
    moves: either('inturn', 'atonce'),
    seed,
  };
}

describe('the solver', () => {
  test.skipIf(!SHARED)('gives the shared answers', () => {
    const answers = Object.entries(JSON.parse(readFileSync(shared('maps/expected.json'), 'utf8')));
    const puzzles = answers.filter(([, answer]) => 'winnable' in answer);
    expect(puzzles.length).toBeGreaterThan(10);
    for (const [file, { winnable, par, oneSolution }] of puzzles) {
      const { config } = readConfig(readFileSync(shared(`maps/${file}`)));
      const solution = solve({ config });
      expect([file, solution.winnable, solution.par]).toEqual([file, winnable, par]);
      if (!winnable) continue;
      for (const moves of [solution.moves, oneSolution.split(' ')])
        expect(outcome(config, moves)).toEqual(['won', par]);
    }
  });

  test.each(Object.entries(JSON.parse(readFileSync(inRepo('test/fixtures/pieces/expected.json'), 'utf8'))))(
    'gives the par of %s',
    (file, { par, oneSolution }) => {
      const { config } = readConfig(readFileSync(inRepo(`test/fixtures/pieces/${file}`)));
      expect([solve({ config }).par, outcome(config, oneSolution.split(' '))]).toEqual([par, ['won', par]]);
    },
  );

  test.each([false, true])(
    'agrees with brute force on small random boards, from the start and after two moves (pieces: %s)',
    (pieces) => {
      const kinds = new Set();
      for (let seed = 0; seed < 200; seed++) {
        const config = smallPuzzle(seed, pieces);
        for (const after of [[], [DIRECTIONS[seed % 9].name, DIRECTIONS[seed % 7].name]]) {
          const par = bruteForce(config, after);
          const solution = solve({ config, after });
          expect([seed, solution.winnable, solution.par]).toEqual([seed, par !== undefined, par]);
          if (solution.moves) expect(outcome(config, [...after, ...solution.moves])).toEqual(['won', par]);
          kinds.add(`${config.nzplayers} ${config.map.join().includes('E')} ${solution.winnable}`);
        }
      }
      expect(kinds.size).toBe(8);
    },
    120_000,
  );

  test('has a human with no exit last as long as it must', () => {
    const config = drawnPuzzle(['H#..', '##.z'], 500);
    const { par, moves } = solve({ config });
    expect([par, outcome(config, moves)]).toEqual([500, ['won', 500]]);
  });

  test('lets a zombie win by guarding the exit until time is up', () => {
    expect(solve({ config: drawnPuzzle(['h#.E', '##Z.'], 40) })).toMatchObject({ winnable: true, par: 40 });
  });

  test('keeps track of more supplies than fit in one number', () => {
    const config = drawnPuzzle([`${'*'.repeat(35)}H*E`], 80);
    expect(solve({ config }).par).toBe(72);
  });

  test('says which seed it solved, where that matters', () => {
    expect([FIELD, { ...FIELD, seed: 5 }, YARD].map((config) => solve({ config }).seed)).toEqual([0, 5, undefined]);
    expect(outcome(FIELD, solve({ config: FIELD }).moves)).toEqual(['won', 20]);
  });

  test.each([
    ['a small limit', YARD, 50],
    ['endless turns', { ...FIELD, maxturns: 2_000_000_000 }, undefined],
    ['a huge crowd', { ...FIELD, xdim: 600, ydim: 600, nzombies: 20_000, nhumans: 20_000 }, undefined],
  ])("can't tell with %s", (_, config, limit) => {
    expect(solve({ config, limit }).winnable).toBeNull();
  });

  test.each([{ order: 'random' }, { nzplayers: 1 }, { nhplayers: 0 }, { zombieai: 'smart' }, { humanai: 'easy' }])(
    'refuses %j, which is no puzzle',
    (change) => {
      expect([isPuzzle(FIELD), isPuzzle({ ...FIELD, ...change })]).toEqual([true, false]);
      expect(() => solve({ config: { ...FIELD, ...change } })).toThrow(RangeError);
    },
  );
});

describe('a review', () => {
  test('names the move that lost, and a win that follows the player up to it', () => {
    let mistakes = 0;
    for (let seed = 0; seed < 150; seed++) {
      const config = smallPuzzle(seed);
      const random = Random.fromSeed(seed, 1);
      const moves = Array.from({ length: 10 }, () => DIRECTIONS[random.below(9)].name);
      const found = review({ config, moves });
      if (found.kind !== 'mistake') {
        const won = outcome(config, moves)[0] === 'won';
        expect([found.kind, solve({ config }).winnable]).toEqual(won ? ['stillWinnable', true] : ['hopeless', false]);
        continue;
      }
      mistakes++;
      const { move, played, better, line } = found;
      expect(bruteForce(config, moves.slice(0, move))).toBeUndefined();
      expect([played, line.slice(0, move)]).toEqual([moves[move - 1], [...moves.slice(0, move - 1), better]]);
      expect(outcome(config, line)[0]).toBe('won');
    }
    expect(mistakes).toBeGreaterThan(20);
  });

  test('says when nothing is lost yet, and when it reached its limit', () => {
    expect(review({ config: YARD, moves: [] })).toMatchObject({
      kind: 'stillWinnable',
      rest: solve({ config: YARD }).moves,
    });
    expect(review({ config: YARD, moves: ['s'], limit: 10 })).toEqual({ kind: 'unknown' });
  });
});

test('moves are played up to the next choice, and none after the result', () => {
  const hunt = drawnPuzzle(['Z..h.'], 9);
  const { game, recorder } = playMoves(hunt, ['e']);
  expect([game.due(), game.world.turn, recorder.replay(1).world.xOf(0)]).toEqual([[puzzlePlayer(hunt)], 2, 1]);
  expect(outcome(hunt, new Array(8).fill('e'))).toEqual(['won', 4]);
});

test('stars', () => {
  const stars = (helped) => [7, 8, 9, 10].map((moves) => starsFor(moves, 7, helped)).join('');
  expect([stars(false), stars(true)]).toEqual(['3221', '2111']);
});

test('threads give the same answers', async () => {
  const jobs = new Jobs();
  onTestFinished(() => jobs.close());
  const lost = { config: YARD, moves: ['nw', 'w', 'nw'] };
  const [solution, found, made] = await Promise.all([
    jobs.solve({ config: YARD }),
    jobs.review(lost),
    jobs.generate({ difficulty: 'easy', seed: 7 }),
  ]);
  expect([solution, found]).toEqual([solve({ config: YARD }), review(lost)]);
  expect(await library.generate({ difficulty: 'easy', seed: 7 })).toEqual({ ...made, seed: 7 });
  expect(await library.solve(made.config)).toMatchObject({ winnable: true, par: made.par });
});

test.each([
  [() => library.solve({ ...FIELD, order: 'random' }), /order=fixed/],
  [() => library.solve(FIELD, { limit: Number.NaN }), /limit must be/],
  [() => library.solve(FIELD, { after: ['up'] }), /up is not a move/],
  [() => library.generate({ difficulty: 'evil' }), /easy, normal, hard/],
  [() => library.generate({ seed: 0.5 }), /seed must be/],
])('the library explains bad input %#', (call, message) => expect(call()).rejects.toThrow(message));
