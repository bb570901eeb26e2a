import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { MISTAKES } from '../../bench/arena.js';
import { inRepo, launch } from '../support/cli.js';
import { eventually, scratchFolder } from '../support/discord.js';

const skipped = spawnSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', 'true']).status !== 0;
if (skipped) process.stderr.write('Skipped the tests of the arena’s jail: bubblewrap does not work here.\n');
const JAIL = skipped ? ['--trust'] : [];
const starter = (ending) => readFileSync(inRepo(`examples/starters/starter.${ending}`), 'utf8');

function classOf(files) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, 'class', name)), { recursive: true });
    writeFileSync(join(cwd, 'class', name), text);
  }
  return cwd;
}

const rank = (cwd, flags, env) => launch(['tournament', 'class', '--seed', '1', ...flags], { cwd, env });

test('a Python program that follows the classic rule gives the built-in AI’s trace', async () => {
  const program = `python3 "${inRepo('examples/starters/starter.py')}"`;
  for (const file of ['classic', 'town']) {
    const text = readFileSync(inRepo(`examples/${file}.ini`), 'utf8').replace(/^\w+ai=.*$/gm, '');
    const cwd = classOf({ 'game.ini': text });
    const trace = async (...flags) =>
      (await launch(['class/game.ini', '--seed', '7', '--trace', ...flags], { cwd }).ended).stdout;
    const expected = await trace();
    expect(expected).toContain('"infect"');
    expect(await trace('--human-program', program, '--zombie-program', program)).toBe(expected);
  }
});

test('a class is ranked: copies tie, mistakes are named, and every output is written', async () => {
  const { 'hangs.py': hangs, 'hangs later.c': later, ...mistakes } = MISTAKES;
  const cwd = classOf({
    ...mistakes,
    ...{ 'Zoé Müller.py': starter('py'), '=sum.c': starter('c'), 'site folder/bot.js': starter('js') },
    ...{ 'deep/work/bot.c': `#include "bot.h"\n${starter('c')}`, 'deep/work/bot.h': '' },
    ...{
      'script/run': '#!/bin/sh\r\ntouch debug.log && exec python3 lib/bot.py\r\n',
      'script/lib/bot.py': starter('py'),
    },
    ...{ '__MACOSX/._a.py': '', 'notes.pdf': '' },
  });
  symlinkSync('Zoé Müller.py', join(cwd, 'class/link.py'));
  writeFileSync(Buffer.from(join(cwd, 'class/Jos\xe9.py'), 'latin1'), '');
  const outputs = ['--csv', 'grades.csv', '--chart', 'chart.png', '--gif', 'best.gif', '--logs', 'logs'];
  const { stdout, code } = await rank(cwd, [...JAIL, '--games', '40', '--json', ...outputs]).ended;
  const { entries, skipped: left } = JSON.parse(stdout);
  const named = Object.fromEntries(entries.map((entry) => [entry.name, entry]));
  expect([code, left]).toEqual([0, ['Jos\ufffd.py', '__MACOSX', 'link.py', 'notes.pdf']]);
  for (const copy of ['Zoé Müller.py', '=sum.c', 'site folder', 'script', 'deep'])
    expect(named[copy]).toMatchObject({ score: named.classic.score, rank: 2, faults: 0 });
  expect(named.smart.interval[0]).toBeGreaterThan(named.classic.interval[1]);
  expect(named.classic.interval[0]).toBeGreaterThan(named['still.py'].interval[1]);
  expect(Object.fromEntries(entries.flatMap(({ name, cause }) => (cause ? [[name, cause]] : [])))).toEqual({
    ...{ 'crashes.c': 'ended', 'throws.py': 'ended', 'floods.py': 'extra', 'no build.c': 'build' },
    ...{ 'nonsense.py': 'malformed', 'no flush.c': 'unflushed' },
  });
  expect(readFileSync(join(cwd, 'logs/throws.py.txt'), 'utf8')).toMatch(/question was:\n\d+ \d+ 11 11 .*ZeroDivision/s);
  const grades = parse(readFileSync(join(cwd, 'grades.csv')), { columns: true, bom: true });
  expect(grades.map(({ name }) => name)).toEqual(entries.map(({ name }) => name.replace('=', "'=")));
  expect(readdirSync(cwd).sort()).toEqual(['best.gif', 'chart.png', 'class', 'grades.csv', 'logs']);
});

test('scores are the same on one thread and through --wrap, and with no jail it refuses to start', async () => {
  const cwd = classOf({ 'a.js': starter('js'), 'b.js': starter('js').replace('human ? -way', 'human ? way') });
  const run = async (flags, env) => rank(cwd, ['--games', '8', ...flags], env).ended;
  expect((await run(['--wrap', 'env', '--threads', '1'])).stdout).toBe((await run(JAIL)).stdout);
  writeFileSync(join(cwd, 'bwrap'), '#!/bin/sh\necho no namespaces >&2; exit 1\n', { mode: 0o755 });
  expect(await run([], { PATH: `${cwd}:${process.env.PATH}` })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/no namespaces.*--wrap.*--trust/),
  });
});

test.skipIf(skipped)('an entry can read neither a classmate’s file nor the caller’s environment', async () => {
  const cwd = classOf({ 'classmate.py': 'a secret answer' });
  const path = join(cwd, 'class/classmate.py');
  const looks = `import os, sys\nprint(os.path.exists(${JSON.stringify(path)}), os.listdir('..'), dict(os.environ), file=sys.stderr)`;
  writeFileSync(join(cwd, 'class/looks.py'), looks);
  writeFileSync(join(cwd, 'class/includes.c'), `#include "${path}"`);
  const logs = async (flags) => {
    const { entries } = JSON.parse(
      (await rank(cwd, ['--games', '1', '--json', ...flags], { GRADES_KEY: 'hidden' }).ended).stdout,
    );
    return ['looks.py', 'includes.c'].map((name) => entries.find((entry) => entry.name === name).log).join();
  };
  expect(await logs(['--wrap', 'env'])).toMatch(/True.*GRADES_KEY.*secret answer/s);
  const jailed = await logs([]);
  expect(jailed).toMatch(/False.*No such file/s);
  expect(jailed).not.toMatch(/GRADES_KEY|secret answer/);
});

test.each([[JAIL], [['--trust']]])('no process is left after Ctrl-C, with %j', async (flags) => {
  const seconds = String(86_400 + Math.floor(Math.random() * 1e6));
  const cwd = classOf({ 'sleeper/run': `#!/bin/sh\nsleep ${seconds} &\nexec sleep ${seconds}\n` });
  const sleepers = () =>
    execFileSync('ps', ['-eo', 'args'], { encoding: 'utf8' })
      .split('\n')
      .filter((line) => line === `sleep ${seconds}`);
  const running = rank(cwd, [...flags, '--time-limit', '600000'], { TMPDIR: cwd });
  await eventually(() => expect(sleepers()).toHaveLength(2));
  await running.end('SIGINT');
  await eventually(() => expect(sleepers()).toEqual([]));
  expect(readdirSync(cwd).filter((name) => name.startsWith('zombies-'))).toEqual([]);
});
