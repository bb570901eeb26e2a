// This checkout beside the first release. The two take turns, so that a busy machine slows both alike.
// Each is reached only through its library and its command, which are the same in every version.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Sandbox, USERS } from '../dist/sandbox/sandbox.js';
import { HOME_SERVER } from '../dist/sandbox/state.js';
import { board } from './boards.js';
import { buttonsOf, spawnBot, startGame } from './host.js';
import { quantile, row, times, whole } from './report.js';

const RELEASE = '4baaea7';
const TARGET = 0.9;
const ENGINE_ROUNDS = 7;
const PRESSED_GAMES = 400;
const CHECKOUT = fileURLToPath(new URL('..', import.meta.url));
const CLASSIC = board(20, 20, 20, 1000);
/** The boards of `engine.js`, and how many games to play on each. */
const BOARDS = [
  ['20×20, 20 zombies, 20 humans', CLASSIC, 40_000],
  ['100×100, 50 zombies, 1,000 humans, 100 turns', board(100, 50, 1000, 100), 100],
  ['300×300, 10 zombies, 5,000 humans, 20 turns', board(300, 10, 5000, 20), 50],
];

/** Whoever went first goes second the next time. */
const inTurn = (sides, round) => (round % 2 ? sides.toReversed() : sides);

function report(work, ours, theirs, speed) {
  row(work, ours, `${theirs} (${RELEASE})`, times(speed), `${TARGET}×`, speed >= TARGET);
}

function buildRelease(folder) {
  mkdirSync(folder);
  const archive = `${folder}.tar`;
  execFileSync('git', ['archive', '--output', archive, RELEASE], { cwd: CHECKOUT });
  execFileSync('tar', ['-xf', archive, '-C', folder]);
  symlinkSync(join(CHECKOUT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  // As `prepare` the script installs nothing. An install would empty the packages that it shares with us.
  execFileSync(process.execPath, [join(folder, 'scripts/build.js')], {
    env: { ...process.env, npm_lifecycle_event: 'prepare' },
  });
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
  for (const [index, [name]] of BOARDS.entries()) {
    assert.equal(...sides.map(({ runs }) => runs[0][index].actions), `The two played different games on ${name}.`);
    // The best run is the one that the rest of the machine disturbed least.
    const [ours, theirs] = sides.map(({ runs }) => Math.max(...runs.map((run) => run[index].rate)));
    report(`${name}: actions a second`, whole(ours), whole(theirs), ours / theirs);
  }
}

/** Stays put until the player is bitten, and gives the time of each press. */
async function playGame(person, seed) {
  const message = await startGame(person, { ...CLASSIC, nhplayers: 1, seed });
  const samples = [];
  while (buttonsOf(message).length >= 9) {
    // A person's presses never follow each other without a pause.
    await sleep(5);
    const { acknowledged, milliseconds } = await person.press(message, buttonsOf(message)[4].custom_id);
    assert.ok(acknowledged, 'A press went unanswered.');
    samples.push(milliseconds);
  }
  // Left alone, the game would play on behind the presses that follow.
  const skip = buttonsOf(message).find(({ custom_id: id }) => id.endsWith(':skip'));
  if (skip) await person.press(message, skip.custom_id);
  return samples;
}

async function press(roots, scratch) {
  const sides = [];
  try {
    for (const [index, root] of roots.entries()) {
      const discord = await new Sandbox({ mostMessages: 5000 }).listen();
      const bot = spawnBot(discord, join(scratch, `${index}.db`), {}, join(root, 'dist/cli/main.js'));
      sides.push({ discord, bot, person: discord.person(USERS[0], String(BigInt(HOME_SERVER) + 1n)), samples: [] });
      await bot.ready;
    }
    for (let seed = 0; seed < PRESSED_GAMES; seed++) {
      for (const { person, samples } of inTurn(sides, seed)) samples.push(...(await playGame(person, seed)));
    }
  } finally {
    for (const { discord, bot } of sides) {
      await bot.end('SIGTERM');
      await discord.close();
      process.stderr.write(bot.errors);
    }
  }
  assert.equal(...sides.map(({ samples }) => samples.length), 'The two took different numbers of presses.');
  // The first half warms the bots up.
  const [ours, theirs] = sides.map(({ samples }) => quantile(samples.slice(samples.length >> 1), 0.5));
  const work = 'A press, from event to picture, saved durably';
  report(work, `${ours.toFixed(2)} ms`, `${theirs.toFixed(2)} ms`, theirs / ours);
}

export async function release() {
  const scratch = mkdtempSync(join(tmpdir(), 'zombies-release-'));
  try {
    const roots = [CHECKOUT, join(scratch, 'release')];
    buildRelease(roots[1]);
    engine(roots);
    await press(roots, scratch);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
