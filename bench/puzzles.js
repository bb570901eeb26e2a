// The puzzle generator's table for docs/balance.md, and the solver's rows for docs/performance.md.
import { generate } from '../dist/analysis/generate.js';
import { IDEAS } from '../dist/analysis/puzzles/ideas.js';
import { idleStandIns } from '../dist/analysis/puzzles/pieces.js';
import { Search } from '../dist/analysis/puzzles/search.js';
import { Trial } from '../dist/analysis/puzzles/trial.js';
import { stepsTo } from '../dist/analysis/puzzles/walks.js';
import { playBatch } from '../dist/analysis/simulate.js';
import { solve } from '../dist/analysis/solve.js';
import { DIRECTIONS } from '../dist/game/direction.js';
import { PUZZLE_DIFFICULTIES, playMoves, puzzlePlayer, puzzleResult } from '../dist/game/puzzle.js';
import { SORTS, sparePuzzles } from '../dist/match/modes/puzzle/spare-puzzles.js';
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

export function puzzleTable(count = 100) {
  const rows = SORTS.map(({ difficulty, piece }) => {
    const puzzles = seeds(count).map((seed) => {
      const { config, par } = generate({ difficulty, piece, seed });
      return { config, par, moves: solve({ config }).moves };
    });
    const share = (holds) => percent(puzzles.filter(holds).length / count);
    const range = (values) => [...new Set([Math.min(...values), Math.max(...values)])].join('–');
    const pars = puzzles.map(({ par }) => par);
    const isWon = ({ config, par, moves }) =>
      moves.length === par && puzzleResult(playMoves(config, moves).game.world, config) === 'won';
    return {
      Puzzle: [difficulty, piece].filter(Boolean).join(', '),
      Par: range(pars),
      'Won in par': share(isWon),
      'The piece matters': piece ? share(({ config, par }) => idleStandIns(config, par, piece) === 0) : '',
      'Won by walking': share(({ config }) => Object.values(MEASURES).some((measure) => walkerWins(config, measure))),
      'Has a lure': share(IDEAS.luring),
    };
  });
  printTable(Object.keys(rows[0]), rows.map(Object.values));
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
    ['the hard spare puzzles', hard, 100],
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
