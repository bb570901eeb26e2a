import { classicAi } from '../dist/game/ai/classic.js';
import { Game } from '../dist/game/game.js';
import { simulate } from '../dist/jobs/simulation.js';
import { drawBoard } from '../dist/render/board/picture.js';
import { catalogueFor } from '../dist/text/index.js';
import { defaultPng, ringAi, timed } from './baselines.js';
import { board, LARGEST } from './boards.js';
import { percent, row, times, whole } from './report.js';

const CLASSIC = board(20, 20, 20, 1000);

async function rate(config, games, options = {}) {
  const { actions, seconds } = await simulate(config, { games, threads: 1, ...options });
  return actions / seconds;
}

/** The rate of a search too slow for a whole game, timed on an even share of one game's actions. */
async function sampledRate(config, slowAi, share) {
  let [actions, milliseconds] = [0, 0];
  const ai = (world, id) => {
    if (world.actions % Math.round(1 / share) !== 0) return classicAi(world, id);
    const started = performance.now();
    const direction = slowAi(world, id);
    milliseconds += performance.now() - started;
    actions++;
    return direction;
  };
  await rate(config, 1, { zombieAi: ai, humanAi: ai });
  return (1000 * actions) / milliseconds;
}

const best = async (runs, measure) => {
  let most = 0;
  for (let run = 0; run < runs; run++) most = Math.max(most, await measure());
  return most;
};

export async function search() {
  const boards = [
    ['20×20, 20 zombies, 20 humans', CLASSIC, 40_000, 4000, 10],
    ['100×100, 50 zombies, 1,000 humans, 100 turns', board(100, 50, 1000, 100), 100, 2, 100],
    ['300×300, 10 zombies, 5,000 humans, 20 turns', board(300, 10, 5000, 20), 50, 0.05, 2000],
  ];
  // Ours first: plugging in other AIs slows the engine's call to them for the rest of the process.
  const ours = [];
  for (const [, config, games] of boards) ours.push(await best(3, () => rate(config, games)));
  const [small, large] = [
    await best(3, () => rate(board(256, 66, 6488, 20), 30)),
    await best(3, () => rate(board(810, 655, 64_881, 20), 3)),
  ];
  const [one, two] = [
    await best(2, () => rate(CLASSIC, 300_000)),
    await best(2, () => rate(CLASSIC, 300_000, { threads: 2 })),
  ];

  for (const [index, [name, config, , games, target]] of boards.entries()) {
    const baseline =
      games < 1
        ? await sampledRate(config, ringAi, games)
        : await rate(config, games, { zombieAi: ringAi, humanAi: ringAi });
    const ratio = ours[index] / baseline;
    row(`${name}: actions a second`, whole(ours[index]), whole(baseline), times(ratio), `${target}×`, ratio >= target);
  }
  row(
    'Cost of an action with 65,536 agents',
    `${whole(1e9 / large)} ns`,
    `${whole(1e9 / small)} ns with 6,554`,
    times(small / large),
    'within 2×',
    small / large <= 2,
  );
  row(
    '`simulate` on two threads: actions a second',
    whole(two),
    whole(one),
    times(two / one),
    '1.7×',
    two / one >= 1.7,
  );
}

const SHAPES = [
  [1, 262_144],
  [262_144, 1],
  [2, 131_072],
  [33, 7943],
];
/** Zombies and humans. */
const CROWDS = [
  [1, 1],
  [10, 11_990],
  [40, 11_960],
  [6000, 6000],
  [11_960, 40],
];
const SHAPE_MS = 25;

/** The nanoseconds of CPU time that an action takes early in a game: the best of three short spells. */
function actionCost(config) {
  const game = Game.start(config);
  let least = Infinity;
  for (let spell = 0; spell < 3 && !game.over; spell++) {
    const [before, started, cpu] = [game.world.actions, performance.now(), process.cpuUsage()];
    while (performance.now() - started < SHAPE_MS && !game.over)
      for (let left = 16; left > 0 && !game.over; left--) game.step();
    const { user, system } = process.cpuUsage(cpu);
    least = Math.min(least, (1000 * (user + system)) / (game.world.actions - before));
  }
  return least;
}

/** For each AI and shape, the edges and the crowd with which it compares worst with a square. */
export function shapes() {
  for (const ai of ['classic', 'smart']) {
    const cases = ['wrap', 'closed'].flatMap((edges) =>
      CROWDS.map(([nzombies, nhumans]) => ({
        ...LARGEST,
        ...{ nzombies, nhumans, edges, zombieai: ai, humanai: ai, maxturns: 1_000_000 },
      })),
    );
    // The first round warms the engine up.
    for (const config of cases) actionCost(config);
    const squares = cases.map(actionCost);
    for (const [xdim, ydim] of SHAPES) {
      const costs = cases.map((config) => actionCost({ ...config, xdim, ydim }));
      const ratios = costs.map((cost, index) => cost / squares[index]);
      const worst = ratios.indexOf(Math.max(...ratios));
      const { edges, nzombies, nhumans } = cases[worst];
      row(
        `A ${ai} action on ${whole(xdim)}×${whole(ydim)}, at worst (${edges}, ${whole(nzombies)} against ${whole(nhumans)})`,
        `${whole(costs[worst])} ns`,
        `${whole(squares[worst])} ns on 512×512`,
        times(ratios[worst]),
        'within 5×',
        ratios[worst] <= 5,
      );
    }
  }
}

async function townPicture(size) {
  const town = { edges: 'closed', walls: Math.round(size * size * 0.24), supplies: 4, exits: 2, safestart: 3 };
  const { world, config } = Game.start({ ...board(size, 3, 4, 30), ...town, nhplayers: 1, seed: 1 });
  const names = new Map([[3, 'Red']]);
  const draw = () => drawBoard({ world, config, t: catalogueFor('en'), acting: [3], names, labels: false });
  const [ours, plain, bytes] = [await timed(301, draw), await defaultPng(draw()), draw().length];
  row(
    `Town PNG, ${size}×${size}: draw and encode`,
    `${ours.toFixed(1)} ms`,
    `${plain.milliseconds.toFixed(1)} ms`,
    times(plain.milliseconds / ours),
    '8×',
    plain.milliseconds / ours >= 8,
  );
  row(`Town PNG, ${size}×${size}: bytes`, whole(bytes), '', '', 'under 60 KB', bytes < 60_000);
}

export async function pictures() {
  const game = Game.start({ ...CLASSIC, nhplayers: 1, safestart: 3 });
  game.playTurn();
  const shared = { world: game.world, config: game.config, t: catalogueFor('en'), names: new Map([[20, 'Red']]) };
  const baselines = [];
  for (const [name, framing] of Object.entries({
    'whole board': {},
    'close-up': { acting: [20], centre: 20, zoom: true },
  })) {
    const draw = () => drawBoard({ ...shared, ...framing });
    const [ours, plain, bytes] = [await timed(301, draw), await defaultPng(draw()), draw().length];
    baselines.push(plain.milliseconds);
    row(
      `Classic PNG, ${name}: draw and encode`,
      `${ours.toFixed(1)} ms`,
      `${plain.milliseconds.toFixed(1)} ms`,
      times(plain.milliseconds / ours),
      '8×',
      plain.milliseconds / ours >= 8,
    );
    row(
      `Classic PNG, ${name}: bytes`,
      whole(bytes),
      whole(plain.bytes),
      percent(bytes / plain.bytes, 1),
      '40%',
      bytes / plain.bytes <= 0.4,
    );
  }
  for (const size of [11, 15]) await townPicture(size);
  const turn = await timed(101, (seed) =>
    Game.start({ ...CLASSIC, seed, zombieai: 'smart', humanai: 'smart' }).playTurn(),
  );
  row(
    'A smart turn of the classic board',
    `${turn.toFixed(1)} ms`,
    `${baselines[0].toFixed(1)} ms (one default PNG)`,
    percent(turn / baselines[0]),
    'under 100%',
    turn < baselines[0],
  );
}
