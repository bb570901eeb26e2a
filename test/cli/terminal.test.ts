import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { Layout } from '../../src/cli/terminal/layout.js';
import { savedText } from '../../src/cli/terminal/saved-game.js';
import { Screen } from '../../src/cli/terminal/screen.js';
import { createGame, Recorder } from '../../src/index.js';
import { catalogueFor } from '../../src/text/index.js';
import { inRepo, zombies } from '../support/cli.js';
import { scratchFolder } from '../support/discord.js';
import { CLASSIC } from '../support/games.js';

const SMALL = inRepo('examples/small.ini');
const ALONE = '-x 5 -y 5 -z 0 -h 1 -Z 0 -H 1 -t 6 --seed 1'.split(' ');
const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test.each([
  [[], 2, /Usage: zombies/],
  [[SMALL, '--nope'], 2, /^There is no option --nope\./],
  [['simulate', '--gams'], 2, /^Did you mean --games\?/m],
  [['simulate', '--games'], 2, /^--games <n> needs a value/],
  [['backup'], 2, /^The argument file is missing/],
  [['solve', 'a', 'b'], 2, /^There are too many arguments\.\n/],
  [['tournament', '.', '--trust', '--wrap', 'env'], 2, /^--wrap <command> can’t be used with --trust/],
  [['generate', '--piece', 'x'], 2, /^'x' is not a value for --piece <p>\. Choose from pit/],
  [['starter', 'x'], 2, /^'x' is not a value for language/],
  [['simulate', SMALL, '--games', '0'], 2, /whole number from 1/],
  [['simulate', SMALL, '--vary', 'nope=1'], 2, /--vary takes/],
  [['simulate', SMALL, '--vary', 'zombieai=smart,genius'], 1, /easy, classic or smart/],
  [['simulate', SMALL, '--csv', 'no/where.csv'], 1, /no such file or folder/],
  [['missing.ini'], 1, /missing.ini: no such file/],
  [['.'], 1, /this is a folder/],
  [[SMALL, '-x', '20x'], 1, /xdim is “20x”/],
  [[SMALL, '-x', '99999', '-y', '99999'], 1, /the limit is 16,777,216/],
  [[inRepo('test/fixtures/ini/three-errors.ini')], 1, /line 1: xdim.*line 6: nhplayers.*line 7: maxturns/s],
  [['resume', SMALL], 1, /not a saved game/],
  [['bot'], 1, /DISCORD_TOKEN is not set/],
])('zombies %j exits %i and explains on stderr', async (args, expected, message) => {
  const { code, stdout, stderr } = await zombies(args);
  expect([code, stdout]).toEqual([expected, '']);
  expect(stderr).toMatch(message);
});

test('--help is help, in the user’s language', async () => {
  expect(await zombies(['--help'])).toMatchObject({ code: 0, stdout: expect.stringContaining('simulate') });
  expect((await zombies(['--help'], { env: { LANG: 'pt_PT.UTF-8' } })).stdout).toContain('Comandos:');
});

test('check shows what was understood and what was ignored', async () => {
  const file = inRepo('test/fixtures/ini/another-programs-keys.ini');
  expect(JSON.parse((await zombies(['check', file, '--json'])).stdout)).toMatchObject({
    config: { xdim: 15, maxturns: 50 },
    warnings: [{ key: 'delay', line: 9 }, { key: 'theme' }],
    ignored: [{ key: 'music' }, { key: 'window.width' }],
  });
  expect((await zombies(['check', file])).stdout).toMatch(/Understood:\n {2}xdim=15.*Ignored:\n {2}line 8: music/s);
});

describe('piped play', () => {
  test('prints plain boards, and lets the AI finish when the input ends', async () => {
    const { code, stdout, stderr } = await zombies([SMALL, '--seed', '3'], { input: 'q\n', env: { FORCE_COLOR: '1' } });
    expect([code, stdout.includes('\x1b')]).toEqual([0, false]);
    expect(stdout).toMatch(/^Turn 0 of 15 · 2 zombies · 6 humans \(1 player\)\n(.{48}\n){12}/);
    expect(stdout).toMatch(/H02 moved north-west.*win on turn \d+\.\n$/s);
    expect(stderr).toBe('The input has ended, so the AI finishes the game.\n');
  });

  test('traces every action, with moves read as keys, digits or words', async () => {
    const { stdout, stderr } = await zombies([...ALONE, '--trace'], { input: 'qD\r\n2 huh, south-ish se stay\nleft' });
    const [start, ...rest] = jsonLines(stdout);
    expect(start).toEqual({
      type: 'start',
      xdim: 5,
      ydim: 5,
      maxturns: 6,
      agents: [{ id: 0, kind: 'human', x: expect.any(Number), y: expect.any(Number), player: true }],
    });
    expect(rest).toEqual([
      ...[
        [-1, -1],
        [1, 0],
        [0, 1],
        [1, 1],
        [0, 0],
        [-1, 0],
      ].map(([dx, dy], index) => ({ type: dx || dy ? 'move' : 'stay', turn: index + 1, agent: 0, dx, dy })),
      { type: 'end', turn: 6, winner: 'humans' },
    ]);
    expect(stderr).toContain('“huh” is not a move');
  });

  test('writes each turn’s picture and a GIF', async () => {
    const { cwd } = await zombies([...ALONE, '--png', 'turns', '--gif', 'game.gif']);
    expect(readdirSync(join(cwd, 'turns'))).toEqual([0, 1, 2, 3, 4, 5, 6].map((turn) => `turn-000${turn}.png`));
    expect(readFileSync(join(cwd, 'game.gif'), 'latin1')).toMatch(/^GIF89a/);
  });

  test('a resumed game goes on exactly as it would have, and its GIF is whole', async () => {
    const cwd = scratchFolder();
    const game = createGame({ ...CLASSIC, seed: 8 });
    const recorder = new Recorder(game);
    for (let action = 0; action < 55; action++) recorder.step();
    writeFileSync(join(cwd, 'game.save'), savedText({ game, chapters: recorder.chapters() }));
    const whole = await zombies([inRepo('examples/classic.ini'), '--seed', '8', '--trace', '--gif', 'whole.gif'], {
      cwd,
    });
    const resumed = await zombies(['resume', 'game.save', '--trace', '--gif', 'resumed.gif'], { cwd });
    expect(jsonLines(resumed.stdout).slice(1)).toEqual(jsonLines(whole.stdout).slice(56));
    expect(readFileSync(join(cwd, 'resumed.gif')).equals(readFileSync(join(cwd, 'whole.gif')))).toBe(true);
  });

  test('takes 65,536 agents on 2,048×2,048', async () => {
    const { stdout } = await zombies(
      'simulate -x 2048 -y 2048 -z 536 -h 65000 -Z 0 -H 0 -t 2 --games 1 --json'.split(' '),
    );
    expect(JSON.parse(stdout).actions).toBe(2 * 65_536);
  });
});

describe('simulate', () => {
  test('reports as JSON, and its CSV has the same games', async () => {
    const { stdout, cwd } = await zombies([
      'simulate',
      SMALL,
      '--games',
      '200',
      '--seed',
      '1',
      '--json',
      '--csv',
      'games.csv',
    ]);
    const rows = parse(readFileSync(join(cwd, 'games.csv')), { columns: true, cast: true });
    const mean = (of) => expect.closeTo(rows.reduce((sum, row) => sum + of(row), 0) / 200);
    expect(JSON.parse(stdout)).toMatchObject({
      games: rows.length,
      humanWinRate: mean(({ winner }) => winner === 'humans'),
      meanTurns: mean(({ turns }) => turns),
      meanHumansLeft: mean(({ humansLeft }) => humansLeft),
      actions: mean(({ actions }) => 200 * actions),
      seconds: expect.any(Number),
    });
  });

  test('compares settings side by side, with a chart panel for each', async () => {
    const { stdout, cwd } = await zombies([
      'simulate',
      SMALL,
      '--games',
      '50',
      '--vary',
      'nzombies=0,60',
      '--chart',
      'chart.png',
    ]);
    expect(stdout).toMatch(
      /^nzombies +0 +60\nHumans win +100\.0% +0\.0%\n {2}95% interval +92\.9%–100\.0% +0\.0%–7\.1%/,
    );
    expect(readFileSync(join(cwd, 'chart.png')).readUInt32BE(20)).toBe(2 * 440);
  });
});

test('a file that is far too large is refused unread', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'big.ini'), ';'.repeat(5e6));
  expect((await zombies(['big.ini'], { cwd })).stderr).toContain('the limit is 1024 KB');
});

describe('the screen', () => {
  test('writes only what changed', () => {
    const written = [];
    const screen = new Screen({ columns: 10, rows: 2, write: (text) => written.push(text) });
    for (const text of ['abcd', 'abcd', 'aXc']) screen.show([[{ text: 'same' }], [{ text }]]);
    expect(written.slice(2)).toEqual(['\x1b[2;2HX\x1b[2;4H ']);
  });

  test.each([20, 200])('fits a board of %i cells into 80×24 with the player in view', (size) => {
    const { world } = createGame({ ...CLASSIC, xdim: size, ydim: size, seed: 1 });
    const moment = { world, acting: 20, focus: 20, log: ['latest'], footer: 'keys' };
    const lines = new Layout(catalogueFor('en'))
      .lines(moment, 80, 24)
      .map((spans) => spans.map(({ text }) => text).join(''));
    expect([lines.length, Math.max(...lines.map(({ length }) => length)), lines.slice(-2)]).toEqual([
      24,
      80,
      ['latest', 'keys'],
    ]);
    expect(lines.join('\n')).toContain('H14');
  });
});
