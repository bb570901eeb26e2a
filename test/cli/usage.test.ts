import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inRepo, zombies } from '../support/cli.js';
import { scratchFolder } from '../support/discord.js';

const SMALL = inRepo('examples/small.ini');
const PORTUGUESE = { env: { LANG: 'pt_BR.UTF-8' } };

test('a wrong value is explained in Portuguese', async () => {
  const { code, stderr } = await zombies(['sandbox', '--faults', '101'], PORTUGUESE);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/um número inteiro de 0 a 100\)\nVeja zombies --help/)]);
});

test.each(['--help', 'help play', 'help simulate'])('zombies %s has no English frame in Portuguese', async (line) => {
  const { stdout } = await zombies(line.split(' '), PORTUGUESE);
  expect(stdout).toContain('[opções]');
  expect(stdout).not.toMatch(/\b(options|command|file|default|choices)\b/i);
});

test('check lists the ignored keys of a file that it refuses', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'a.ini'), 'width=5\nydim=5\n');
  expect(await zombies(['check', 'a.ini'], { cwd })).toMatchObject({
    code: 1,
    stdout: 'Ignored:\n  line 1: width\n',
    stderr: expect.stringContaining('xdim'),
  });
});

test.each([
  [[SMALL, '--seed', '1e20'], /1e20.*--seed <n>.*a whole number from/],
  [['simulate', SMALL, '--vary', 'seed=1,1e20'], /: seed is “1e20”, but must be a whole number of up to 15 digits/],
  [['simulate', SMALL, '--vary', 'xdim=1,2,3,4,5,6,7', '--vary', 'ydim=1,2,3,4,5,6,7'], /49 combinations/],
])('%j names the cause', async (args, message) => {
  expect((await zombies(args)).stderr).toMatch(message);
});

test('--vary twice plays every combination', async () => {
  const args = ['simulate', SMALL, '--games', '1', '--vary', 'nzombies=1,2', '--vary', 'maxturns=3,4'];
  const { vary, variants } = JSON.parse((await zombies([...args, '--json'])).stdout);
  expect(vary).toBe('nzombies,maxturns');
  expect(variants.map(({ config }) => `${config.nzombies},${config.maxturns}`)).toEqual(['1,3', '1,4', '2,3', '2,4']);
  expect(variants[1]).toMatchObject({ value: '1,4', values: { nzombies: '1', maxturns: '4' } });
  expect((await zombies(args)).stdout).toMatch(/^nzombies +1 +1 +2 +2\nmaxturns +3 +4 +3 +4\n/);
});
