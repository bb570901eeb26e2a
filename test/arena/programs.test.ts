import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, onTestFinished, test } from 'vitest';
import { Program } from '../../src/arena/program.js';
import { answerIn, questionFor } from '../../src/arena/protocol.js';
import { humansShare, ranked } from '../../src/arena/ranking.js';
import { Game } from '../../src/game/game.js';
import { Random } from '../../src/game/state/random.js';
import { inRepo, zombies } from '../support/cli.js';
import { scratchFolder } from '../support/discord.js';
import { drawn } from '../support/games.js';

const { world } = Game.start(drawn(['H*#O', 'zrCE'], { maxturns: 9 }));

test('a question is the whole board, with no sign of who plays', () => {
  expect(questionFor(world, 2)).toBe('0 0 4 2 0 9 1\nh*#O\nzrCE\n');
});

test.each([
  ['1 -1', 'ne'],
  [' +0\t-0\r', 'stay'],
  ['2 0', undefined],
  ['1,1', undefined],
  ['1 1 1', undefined],
])('the answer %j is %s', (line, name) => {
  expect(answerIn(line)?.name).toBe(name);
});

/** `reply` runs for each question, with `n` counting them in this process. */
function programThat(reply, limits = { answer: 60_000 }) {
  const code = `let n = 0; process.stdin.on('data', () => { n++; ${reply} });`;
  const program = new Program({ argv: [process.execPath, '--eval', code] }, limits);
  onTestFinished(() => program.close());
  return program;
}

test.each([
  ['console.log(n === 2 ? "east" : "1 0")', 'malformed', 'e stay e e e e'],
  ['if (n === 2) throw new Error("oops"); console.log("1 0")', 'ended', 'e stay e stay e stay'],
  ['console.log(n === 1 ? "Hello\\n1 0" : n === 6 ? "Bye" : "1 0")', 'malformed', 'e e e e e stay'],
  ['process.exit(3)', 'ended', 'stay stay stay stay stay stay'],
  ['console.log("1 0\\n0 1")', 'extra', 'stay stay stay stay stay stay'],
  ['process.stdout.write("x".repeat(1e6))', 'extra', 'stay stay stay stay stay stay'],
])('%s costs moves as %s, and the run goes on', async (reply, cause, moves) => {
  const program = programThat(reply);
  const made = [];
  while (made.length < 6) made.push((await program.choose(world, 2)).name);
  expect([made.join(' '), program.faults]).toEqual([moves, made.filter((name) => name === 'stay').length]);
  expect(program.firstFault).toMatchObject({ cause, question: questionFor(world, 2) });
});

test('a late answer is never taken for the next question’s', async () => {
  const program = programThat('if (n !== 2) console.log(n === 1 ? "1 0" : "0 1")', { answer: 1 });
  const made = [];
  while (made.length < 3) made.push((await program.choose(world, 2)).name);
  expect([made, program.firstFault.cause]).toEqual([['e', 'stay', 'e'], 'late']);
});

test('humans earn half for lasting where there is an exit, and all for escaping', () => {
  const game = Game.start(drawn(['zh#h#HE'], { maxturns: 4, edges: 'closed' }));
  game.choose(1, { dx: 1, dy: 0 });
  while (!game.over) game.playTurn();
  expect(humansShare(game.world)).toBe((0 + 0.5 + 1) / 3);
});

test('entries share a rank unless the same games tell them apart', () => {
  const luck = [0.1, 0.9, 0.3, 0.7, 0.2, 0.6];
  const items = {
    steadilyWorse: luck.map((score) => score - 0.02),
    best: luck,
    copy: luck,
    wild: [0.6, 0.2, 0.7, 0.3, 0.8, 0.15],
  };
  const places = ranked(Object.entries(items).map(([name, scores]) => ({ name, scores })));
  expect(places.map(({ name, rank }) => `${rank} ${name}`)).toEqual(['1 best', '1 copy', '1 wild', '4 steadilyWorse']);
});

test('a class of equals who differ only by luck is seldom split', () => {
  const random = Random.fromSeed(1);
  const entry = () => ({ scores: Array.from({ length: 100 }, () => random.below(1000) / 1000) });
  const classes = Array.from({ length: 40 }, () => ranked(Array.from({ length: 60 }, entry)));
  expect(classes.filter((places) => places.at(-1).rank > 1).length).toBeLessThanOrEqual(4);
});

test('the JavaScript starter plays both sides as the classic AI does, in play and in simulate', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'bot.js'), (await zombies(['starter', 'javascript'])).stdout);
  const programs = ['--human-program', '--zombie-program'].flatMap((flag) => [flag, `"${process.execPath}" bot.js`]);
  for (const command of [
    ['play', inRepo('examples/small.ini'), '--trace'],
    ['simulate', inRepo('examples/small.ini'), '--games', '5', '--csv', 'games.csv', '--json'],
  ]) {
    const timeless = async (...more) =>
      (await zombies([...command, '--seed', '3', ...more], { cwd })).stdout.replace(/"seconds".*/, '');
    expect(await timeless(...programs)).toBe(await timeless());
  }
});

test('a program’s fault is reported with its cause and its stderr', async () => {
  const { code, stderr } = await zombies([
    'play',
    inRepo('examples/small.ini'),
    '--trace',
    '--zombie-program',
    'no-such-bot',
  ]);
  expect([code, stderr]).toEqual([
    0,
    expect.stringMatching(/--zombie-program: .*It ended.*question was.*no-such-bot/s),
  ]);
});

test('--vary takes ranges, and each row’s seed shows its game', async () => {
  const file = inRepo('examples/small.ini');
  const { cwd } = await zombies(['simulate', file, '--vary', 'nzombies=2..4', '--games', '3', '--csv', 'games.csv']);
  const rows = parse(readFileSync(join(cwd, 'games.csv')), { columns: true });
  expect(rows.map(({ nzombies }) => nzombies).join('')).toBe('222333444');
  for (const { nzombies, seed, turns, winner, actions } of rows) {
    const lines = (await zombies(['play', file, '-z', nzombies, '--seed', seed, '--trace'])).stdout.trim().split('\n');
    expect([JSON.parse(lines.at(-1)), lines.length - 2]).toEqual([
      { type: 'end', turn: Number(turns), winner },
      Number(actions),
    ]);
  }
  expect((await zombies(['simulate', file, '--vary', 'nzombies=1..1000000000'])).code).toBe(2);
});
