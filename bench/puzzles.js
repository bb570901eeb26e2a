// The puzzle generator's table for docs/balance.md, and the solver's rows for docs/performance.md.
import { generate } from '../dist/analysis/generate.js';
import { IDEAS, repeatShare } from '../dist/analysis/puzzles/ideas.js';
import { Search } from '../dist/analysis/puzzles/search.js';
import { Trial } from '../dist/analysis/puzzles/trial.js';
import { stepsTo } from '../dist/analysis/puzzles/walks.js';
import { playBatch } from '../dist/analysis/simulate.js';
import { solve } from '../dist/analysis/solve.js';
import { DIRECTIONS } from '../dist/game/direction.js';
import { PUZZLE_DIFFICULTIES, playMoves, puzzlePlayer, puzzleResult } from '../dist/game/puzzle.js';
import { sparePuzzles } from '../dist/match/modes/puzzle/spare-puzzles.js';
import { board } from './boards.js';
import { percent, printTable, quantile, row, times, whole } from './report.js';

const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
const MEASURES = {
  roundWalls: (ground, goals, cell) => stepsTo(ground, goals).get(cell) ?? Infinity,
  crowFlies: (ground, goals, cell) => Math.min(...goals.map((goal) => ground.gap(cell, goal))),
};

/** Walks to the nearest goal in a real game, avoiding only steps that lose at once. The generator's check is not used. */
function walkerWins(config, measure) {
  const player = puzzlePlayer(config);
  const after = (moves) => playMoves(config, moves).game.world;
  for (const moves = []; ; ) {
    const world = after(moves);
    if (puzzleResult(world, config)) return puzzleResult(world, config) === 'won';
    const { ground } = world;
    const goals = ground.cellsOf(ground.exitsOpen ? 'exit' : 'supply');
    const step = DIRECTIONS.filter((move) => world.preview(player, move) !== 'bump')
      .map((move) => ({ name: move.name, left: measure(ground, goals, ground.next(world.cellOf(player), move)) }))
      .sort((a, b) => a.left - b.left)
      .find(({ name }) => puzzleResult(after([...moves, name]), config) !== 'lost');
    if (!step) return false;
    moves.push(step.name);
  }
}

export function puzzleTable(count = 200) {
  const columns = PUZZLE_DIFFICULTIES.map((difficulty) => {
    const puzzles = seeds(count).map((seed) => {
      const { config, par } = generate({ difficulty, seed });
      return { config, par, moves: solve({ config }).moves };
    });
    const share = (holds) => percent(puzzles.filter(holds).length / count);
    const range = (values) => [...new Set([Math.min(...values), Math.max(...values)])].join('–');
    const pars = puzzles.map(({ par }) => par);
    const repeats = puzzles.map(({ moves }) => repeatShare(moves));
    return {
      'Won in a real game, in par': share(
        ({ config, par, moves }) =>
          moves.length === par && puzzleResult(playMoves(config, moves).game.world, config) === 'won',
      ),
      'Different boards': new Set(puzzles.map(({ config }) => config.map.join())).size,
      'Width and height': range(puzzles.flatMap(({ config }) => [config.xdim, config.ydim])),
      Zombies: range(puzzles.map(({ config }) => config.nzombies)),
      Par: range(pars),
      'Puzzles with each par': range([...new Set(pars)].map((par) => pars.filter((other) => other === par).length)),
      'Turns to spare': range(puzzles.map(({ config, par }) => config.maxturns - par)),
      'Won by walking round the walls': share(({ config }) => walkerWins(config, MEASURES.roundWalls)),
      'Won by walking as the crow flies': share(({ config }) => walkerWins(config, MEASURES.crowFlies)),
      'Repeated moves: median, most': `${percent(quantile(repeats, 0.5))}, ${percent(Math.max(...repeats))}`,
      ...Object.fromEntries(Object.entries(IDEAS).map(([idea, shows]) => [`Idea: ${idea}`, share(shows)])),
    };
  });
  printTable(
    ['', ...PUZZLE_DIFFICULTIES],
    Object.keys(columns[0]).map((name) => [name, ...columns.map((column) => column[name])]),
  );
}

/** Processor time, in nanoseconds, for each action that `play` reports. The least of five runs. */
function costOf(play) {
  const run = () => {
    const started = process.cpuUsage();
    const actions = play();
    const { user, system } = process.cpuUsage(started);
    return (1000 * (user + system)) / actions;
  };
  return Math.min(...seeds(5).map(run));
}

function searched(config, limit) {
  const trial = new Trial(config);
  new Search(trial, limit).best();
  return trial.board.actions;
}

const sum = (values) => values.reduce((total, value) => total + value, 0);
const simulated = (config, games) =>
  sum(playBatch({ config: { ...config, seed: 1 }, first: 0, games, charted: 0 }).map(({ actions }) => actions));

export function puzzles() {
  const classic = costOf(() => simulated(board(20, 20, 20, 1000), 5000));
  const town = { ...board(20, 8, 4, 60), nhplayers: 1, order: 'fixed', edges: 'closed', safestart: 5 };
  const hard = sparePuzzles('hard').map(({ config }) => config);
  for (const [name, configs, games] of [
    ['100 hard puzzles', hard, 100],
    ['a 20×20 town, 12 agents', [{ ...town, walls: 90, supplies: 4, exits: 1 }], 2000],
  ]) {
    const ours = costOf(() => sum(configs.map((config) => searched(config, 5_000_000))));
    const same = costOf(() => sum(configs.map((config) => simulated(config, games))));
    for (const [baseline, where] of [
      [same, 'the same boards'],
      [classic, 'the classic board'],
    ]) {
      const cells = [`${whole(ours)} ns`, `${whole(baseline)} ns (\`simulate\`, ${where})`, times(ours / baseline)];
      row(`Solving ${name}: an action`, ...cells, 'within 3×', ours <= 3 * baseline);
    }
  }
  for (const difficulty of PUZZLE_DIFFICULTIES) {
    const took = seeds(40).map((seed) => {
      const started = process.cpuUsage();
      generate({ difficulty, seed });
      return process.cpuUsage(started).user / 1000;
    });
    const [median, worst] = [quantile(took, 0.5), Math.max(...took)];
    const ours = `median ${whole(median)} ms, worst ${whole(worst)} ms`;
    row(`Generating a puzzle: ${difficulty}`, ours, '', '', 'median under 1 s', median < 1000);
  }
}
