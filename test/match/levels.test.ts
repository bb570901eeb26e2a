import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { idleStandIns } from '../../src/analysis/puzzles/pieces.js';
import { solve } from '../../src/analysis/solve.js';
import { readConfig } from '../../src/game/config/read.js';
import { DIRECTIONS, STAY, towards } from '../../src/game/direction.js';
import { drawnPuzzle, isPuzzle, playMoves, puzzlePlayer, puzzleResult } from '../../src/game/puzzle.js';
import { CHAPTERS } from '../../src/match/modes/puzzle/campaign.js';
import { textBoard } from '../../src/render/words/text-board.js';
import { inRepo } from '../support/cli.js';

function read(path) {
  const { config, ignored, warnings } = readConfig(readFileSync(inRepo(path)));
  const keys = { title: config.title, ...Object.fromEntries(ignored.map(({ key, value }) => [key, value])) };
  return { name: path.split('/').at(-1), config, keys, warnings, par: Number(keys.par) };
}

const folder = (path) =>
  readdirSync(inRepo(path))
    .filter((name) => name.endsWith('.ini'))
    .sort()
    .map((name) => read(`${path}/${name}`));
const everyLevel = folder('presets/campaign');
const levels = everyLevel.slice(0, CHAPTERS[0].last);
const first = read('presets/first-escape.ini');
const level = (title) => levels.find(({ name }) => name.slice(3) === `${title}.ini`);
const isHunt = ({ config }) => config.nzplayers > 0;
const isSiege = (one) => !isHunt(one) && !one.config.map.join('').includes('E');
const named = (list) => list.map((one) => [one.name, one]);

/** The player's choices after some moves, each with the cell that it leads to. A bump is the same as staying. */
function choices(config, moves) {
  const { world } = playMoves(config, moves).game;
  const id = puzzlePlayer(config);
  const open = DIRECTIONS.filter((direction) => world.preview(id, direction) !== 'bump');
  const here = world.cellOf(id);
  return { world, here, steps: open.map((direction) => ({ direction, cell: world.ground.next(here, direction) })) };
}

const resultAfter = (config, moves) => puzzleResult(playMoves(config, moves).game.world, config);

/** The cells of the humans to bite, the supplies to take or the open exits. */
function goalsOf(config, world) {
  const { ground } = world;
  const humans = Array.from({ length: world.agentCount }, (_, id) => id).filter((id) => !world.isZombie(id));
  if (config.nzplayers > 0) return humans.map((id) => world.cellOf(id));
  const wanted = ground.exitsOpen ? 'exit' : 'supply';
  return ground.cellsOf(wanted).filter((cell) => ground.tileOf(cell) === wanted);
}

/** How many steps each cell is from the nearest of some cells. */
function stepsFrom(ground, cells) {
  const steps = new Map(cells.map((cell) => [cell, 0]));
  for (const [cell, far] of steps)
    for (const next of DIRECTIONS.map((direction) => ground.next(cell, direction)))
      if (next >= 0 && !steps.has(next) && !['wall', 'exit'].includes(ground.tileOf(next))) steps.set(next, far + 1);
  return steps;
}

/** Whether some line wins that takes only the steps which `pick` keeps. */
function winsBy(config, pick, moves = [], seen = new Set()) {
  const result = resultAfter(config, moves);
  if (result) return result === 'won';
  const { steps, ...now } = choices(config, moves);
  const position = `${moves.length}\n${textBoard(now.world)}`;
  if (seen.has(position)) return false;
  seen.add(position);
  if (solve({ config, after: moves }).winnable === false) return false;
  const safe = steps.filter(({ direction }) => resultAfter(config, [...moves, direction.name]) !== 'lost');
  return pick(safe, now).some(({ direction }) => winsBy(config, pick, [...moves, direction.name], seen));
}

/** Whether walking to the nearest goal can win, when it avoids only the steps that lose at once. */
const walkingWins = (config) =>
  winsBy(config, (steps, { world }) => {
    const far = stepsFrom(world.ground, goalsOf(config, world));
    const least = Math.min(...steps.map(({ cell }) => far.get(cell)));
    return steps.filter(({ cell }) => far.get(cell) === least);
  });

describe('the campaign', () => {
  test('has numbered levels with different maps, and a third of the first chapter is for a zombie', () => {
    const { last } = CHAPTERS.at(-1);
    expect(everyLevel.map(({ name }) => Number(name.slice(0, 2)) - 1)).toEqual([...Array(last).keys()]);
    expect(new Set([first, ...everyLevel].map(({ config }) => config.map.join())).size).toBe(last + 1);
    expect(levels.filter(isHunt)).toHaveLength(8);
  });

  test.each(CHAPTERS.slice(1))('the $piece matters in each of its six levels', ({ piece, first, last }) => {
    const chapter = everyLevel.slice(first - 1, last);
    expect(chapter.map(({ config, par }) => idleStandIns(config, par, piece))).toEqual(Array(6).fill(0));
    expect(chapter[0].par).toBeLessThanOrEqual(5);
  });

  test.each(named(everyLevel))('%s has its par, and turns to spare', (_, one) => {
    const { config, warnings, par } = one;
    expect(warnings).toEqual([]);
    expect(Math.max(config.xdim, config.ydim)).toBeLessThanOrEqual(9);
    const solution = solve({ config });
    expect(solution).toMatchObject({ winnable: true, par });
    expect(resultAfter(config, solution.moves)).toBe('won');
    expect(isSiege(one) ? [0] : [2, 3, 4, 5, 6]).toContain(config.maxturns - par);
  });

  test('par never falls on either side, and at least triples', () => {
    for (const side of [levels.filter(isHunt), levels.filter((one) => !isHunt(one) && !isSiege(one))]) {
      const pars = side.map(({ par }) => par);
      expect(pars).toEqual(pars.toSorted((a, b) => a - b));
      expect(pars.at(-1)).toBeGreaterThanOrEqual(3 * pars[0]);
    }
  });

  test('walking to the nearest goal wins the first level of each side and no other', () => {
    expect(levels.filter((one) => !isSiege(one) && walkingWins(one.config))).toEqual([levels[0], levels.find(isHunt)]);
  });
});

describe('a level cannot be won without its idea', () => {
  test.each(['the-bus-stop', 'the-customs-hall'])('%s needs a wait', (title) => {
    expect(winsBy(level(title).config, (steps) => steps.filter(({ direction }) => direction !== STAY))).toBe(false);
  });

  test('no level before the one that teaches waiting has a wait in a win at par', () => {
    const waits = (config, moves) =>
      !resultAfter(config, moves) &&
      choices(config, moves).steps.some(({ direction }) => {
        const after = [...moves, direction.name];
        return solve({ config, after }).winnable && (direction === STAY || waits(config, after));
      });
    const early = levels.slice(0, levels.indexOf(level('the-bus-stop')) + 1);
    expect(early.filter(({ config, par }) => waits({ ...config, maxturns: par }, []))).toEqual([early.at(-1)]);
  });

  test('the human of lost-property runs, and is not caught by heading straight for it', () => {
    const { config } = level('lost-property');
    const { moves } = solve({ config });
    const cells = moves.map((_, made) => playMoves(config, moves.slice(0, made)).game.world.cellOf(1));
    expect(new Set(cells).size).toBeGreaterThanOrEqual(3);
    const straight = (steps, { world }) => {
      const { dx, dy } = world.offset(0, 1);
      return steps.filter(({ direction }) => direction === towards(dx, dy));
    };
    expect(winsBy(config, straight)).toBe(false);
  });

  test('the-broken-fence needs a step between two walls', () => {
    const wide = (steps, { world: { ground }, here }) => {
      const isWall = (dx, dy) => ground.tileOf(ground.next(here, { dx, dy })) === 'wall';
      return steps.filter(({ direction: { dx, dy } }) => !(isWall(dx, 0) && isWall(0, dy)));
    };
    expect(winsBy(level('the-broken-fence').config, wide)).toBe(false);
  });

  test.each(['the-night-market', 'the-containers', 'the-last-ferry'])('%s punishes the nearest supply', (title) => {
    const { config } = level(title);
    const { world, here } = choices(config, []);
    const far = stepsFrom(world.ground, [here]);
    const [nearest] = world.ground.cellsOf('supply').toSorted((a, b) => far.get(a) - far.get(b));
    const nearestFirst = (steps, { world: { ground } }) =>
      steps.filter(({ cell }) => ground.taken > 0 || cell === nearest || ground.tileOf(cell) !== 'supply');
    expect(winsBy(config, nearestFirst)).toBe(false);
  });

  test.each([
    ['the-day-shift', 'z'],
    ['the-tourist', 'h'],
    ['the-containers', 'h'],
  ])('%s needs its %s', (title, mark) => {
    const { map, maxturns } = level(title).config;
    const without = map.map((row) => row.replace(mark, '.'));
    expect(solve({ config: drawnPuzzle(without, maxturns) }).winnable).toBe(false);
  });

  test.each([
    ['the-old-town', { edges: 'closed' }],
    ['the-fuel-yard', { needed: 3 }],
  ])('%s is lost with %o', (title, change) => {
    expect(solve({ config: { ...level(title).config, ...change } }).winnable).toBe(false);
  });
});

test('the first puzzle is small, has its par, and is lost by walking to the exit', () => {
  const { config, par, warnings } = first;
  expect([warnings, config.nzombies, config.map.join('').includes('*')]).toEqual([[], 1, false]);
  expect(Math.max(config.xdim, config.ydim, par)).toBeLessThanOrEqual(7);
  expect(solve({ config })).toMatchObject({ winnable: true, par });
  expect(config.maxturns - par).toBeGreaterThanOrEqual(3);
  expect(walkingWins(config)).toBe(false);
});

const examples = folder('examples').filter(({ config }) => isPuzzle(config));

test.each(named(examples))('the example %s can be won, in the par that it states', (name, { config, warnings }) => {
  const stated = readFileSync(inRepo(`examples/${name}`), 'utf8').match(/Par is (\d+)/);
  expect(warnings).toEqual([]);
  expect(solve({ config })).toMatchObject({ winnable: true, ...(stated && { par: Number(stated[1]) }) });
});
