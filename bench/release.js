// This checkout beside another, which is built and named by ZOMBIES_BASELINE. The two take turns, so that a busy
// machine slows both alike. Each is reached only through its library, `Game` and its command.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Sandbox, USERS } from '../dist/sandbox/sandbox.js';
import { HOME_SERVER } from '../dist/sandbox/state.js';
import { freePort } from '../test/support/cluster.js';
import { board, LARGEST } from './boards.js';
import { LASTING, metricsOn, spawnBot, startGame, stay } from './host.js';
import { quantile, row, times, whole } from './report.js';

const BASELINE = process.env.ZOMBIES_BASELINE;
const TARGET = 0.95;
const ENGINE_ROUNDS = 5;
const STARTUP_ROUNDS = 21;
const PRESS_ROUNDS = 16;
const PRESSES_PER_ROUND = 300;
const CHECKOUT = fileURLToPath(new URL('..', import.meta.url));
const CLASSIC = board(20, 20, 20, 1000);
/** The boards of `engine.js`, how many games to play on each, and the target. */
const BOARDS = [
  ['20×20, 20 zombies, 20 humans', CLASSIC, 20_000, 1],
  ['100×100, 50 zombies, 1,000 humans, 100 turns', board(100, 50, 1000, 100), 60, 2],
  ['300×300, 10 zombies, 5,000 humans, 20 turns', board(300, 10, 5000, 20), 30, 3],
];

/** Whoever went first goes second the next time. */
const inTurn = (sides, round) => (round % 2 ? sides.toReversed() : sides);

function report(work, ours, theirs, speed, target = TARGET) {
  row(work, ours, `${theirs} (baseline)`, times(speed), `${target}×`, speed >= target);
}

/** Plays each board in a new process, so that neither side shapes the other's compiled code. */
function simulateBoards(root) {
  const script = `
    const { simulate } = await import(${JSON.stringify(pathToFileURL(join(root, 'dist/index.js')))});
    const results = [];
    for (const [, config, games] of ${JSON.stringify(BOARDS)}) {
      await simulate(config, { games: games / 10, threads: 1 });
      const started = performance.now();
      const { actions } = await simulate(config, { games, threads: 1 });
      results.push({ actions, rate: (1000 * actions) / (performance.now() - started) });
    }
    console.log(JSON.stringify(results));`;
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '--eval', script]));
}

function engine(roots) {
  const sides = roots.map((root) => ({ root, runs: [] }));
  for (let round = 0; round < ENGINE_ROUNDS; round++) {
    for (const { root, runs } of inTurn(sides, round)) runs.push(simulateBoards(root));
  }
  for (const [index, [name, , , target]] of BOARDS.entries()) {
    assert.equal(...sides.map(({ runs }) => runs[0][index].actions), `The two played different games on ${name}.`);
    // The best run is the one that the rest of the machine disturbed least.
    const [ours, theirs] = sides.map(({ runs }) => Math.max(...runs.map((run) => run[index].rate)));
    report(`${name}: actions a second`, whole(ours), whole(theirs), ours / theirs, target);
  }
}

/** The best milliseconds of a new process for starting, saving and loading a game, and what it saved. */
function timeStart(root, config) {
  const script = `
    const { Game } = await import(${JSON.stringify(pathToFileURL(join(root, 'dist/game/game.js')))});
    const config = ${JSON.stringify(config)};
    const best = {};
    const time = (name, work) => {
      const started = performance.now();
      const result = work();
      best[name] = Math.min(best[name] ?? Infinity, performance.now() - started);
      return result;
    };
    let bytes;
    for (let run = 0; run < 4; run++) {
      const game = time('start', () => Game.start(config));
      bytes = time('save', () => game.save());
      time('load', () => Game.load(config, bytes));
    }
    console.log(JSON.stringify({ ...best, saved: Buffer.from(bytes).toString('base64') }));`;
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '--eval', script]));
}

function largeStarts(roots) {
  const players = { nhplayers: LARGEST.nhumans, safestart: 1_000_000 };
  const town = { edges: 'closed', walls: 63_000, supplies: 40, exits: 5 };
  for (const [name, settings] of Object.entries({
    '512×512, 11,990 players, a huge `safestart`': players,
    '1×262,144, 11,990 players, a huge `safestart`': { ...players, xdim: 1, ydim: 512 * 512 },
    'A 512×512 town, 12,000 agents': town,
    'A 512×512 town, 11,990 players, a huge `safestart`': { ...town, ...players },
  })) {
    const [ours, theirs] = roots.map((root) => timeStart(root, { ...LARGEST, ...settings }));
    // The first release has no towns, and plays their settings on an empty field.
    const same = ours.saved === theirs.saved;
    assert.ok(same || settings.walls, `The two started different games on ${name}.`);
    for (const step of ['start', 'save', 'load']) {
      const baseline = `${theirs[step].toFixed(1)} ms (baseline${same ? '' : ', with no town'})`;
      const ratio = times(theirs[step] / ours[step]);
      row(`${name}: ${step}`, `${ours[step].toFixed(1)} ms`, baseline, ratio, 'under 100 ms', ours[step] < 100);
    }
  }
}

function checkStartup(roots) {
  const file = join(CHECKOUT, 'examples/classic.ini');
  // Where this is set, Node reads certificates for longer than it takes to start, whatever it is to run.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  for (const flags of [[], ['--json']]) {
    const commands = [...roots.map((root) => [join(root, 'dist/cli/main.js'), 'check', file, ...flags]), ['-e', '0']];
    const sides = commands.map((command) => ({ command, samples: [] }));
    for (let round = 0; round < STARTUP_ROUNDS; round++) {
      for (const { command, samples } of inTurn(sides, round)) {
        const started = performance.now();
        execFileSync(process.execPath, command, { env });
        samples.push(performance.now() - started);
      }
    }
    const [ours, theirs, bare] = sides.map(({ samples }) => quantile(samples, 0.5));
    const work = `\`${['zombies check FILE', ...flags].join(' ')}\`, where \`node -e 0\` takes ${whole(bare)} ms`;
    report(work, `${whole(ours)} ms`, `${whole(theirs)} ms`, theirs / ours, 2);
  }
}

async function startGames(person) {
  const boards = [];
  for (let seed = 0; seed < 20; seed++) boards.push(await startGame(person, { ...LASTING, seed }));
  return boards;
}

/** Milliseconds for each press: of processor time, on all of the bot's threads, and of waiting. */
async function timePresses({ person, boards, port }) {
  const used = async () => 1000 * (await metricsOn(port))('process_cpu_seconds_total');
  const [before, waits] = [await used(), []];
  while (waits.length < PRESSES_PER_ROUND) {
    // A person's presses never follow each other without a pause.
    await sleep(5);
    const { acknowledged, replies, milliseconds } = await stay(person, boards[waits.length % boards.length]);
    assert.ok(acknowledged && replies.length === 0, 'A press was not played.');
    waits.push(milliseconds);
  }
  return { processor: ((await used()) - before) / waits.length, wait: quantile(waits, 0.5) };
}

async function press(roots, scratch) {
  const sides = [];
  try {
    for (const [index, root] of roots.entries()) {
      const discord = await new Sandbox({ mostMessages: 5000 }).listen();
      const port = await freePort();
      const bot = spawnBot(
        discord,
        join(scratch, `${index}.db`),
        { ZOMBIES_METRICS_PORT: String(port) },
        join(root, 'dist/cli/main.js'),
      );
      sides.push({
        discord,
        bot,
        person: discord.person(USERS[0], String(BigInt(HOME_SERVER) + 1n)),
        port,
        samples: [],
      });
      await bot.ready;
    }
    for (const side of sides) side.boards = await startGames(side.person);
    for (let round = 0; round < PRESS_ROUNDS; round++)
      for (const side of inTurn(sides, round)) side.samples.push(await timePresses(side));
  } finally {
    for (const { discord, bot } of sides) {
      await bot.end('SIGTERM');
      await discord.close();
      process.stderr.write(bot.errors);
    }
  }
  for (const [field, work, target] of [
    ['processor', 'A press: the bot’s processor time', 2],
    ['wait', 'A press: from event to picture, saved durably', 1],
  ]) {
    // The first half warms the bots up.
    const [ours, theirs] = sides.map(({ samples }) =>
      quantile(
        samples.slice(samples.length >> 1).map((sample) => sample[field]),
        0.5,
      ),
    );
    report(work, `${ours.toFixed(2)} ms`, `${theirs.toFixed(2)} ms`, theirs / ours, target);
  }
}

async function besideRelease(...measures) {
  const scratch = mkdtempSync(join(tmpdir(), 'zombies-release-'));
  try {
    assert.ok(BASELINE, 'Set ZOMBIES_BASELINE to the folder of a checkout that is built.');
    const roots = [CHECKOUT, resolve(BASELINE)];
    for (const measure of measures) await measure(roots, scratch);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

export const boards = () => besideRelease(engine);
export const starts = () => besideRelease(largeStarts);
export const startup = () => besideRelease(checkStartup);
export const release = () => besideRelease(engine, largeStarts, checkStartup, press);
export const presses = () => besideRelease(press);
