import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inRepo, zombies } from '../support/cli.js';
import { scratchFolder } from '../support/discord.js';

const CORRIDOR = 'maxturns=5\norder=fixed\nedges=closed\n[map]\nrow1=z#H.E\n';

function solve(text, flags = [], env = {}) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'a.ini'), text);
  return zombies(['solve', 'a.ini', ...flags], { cwd, env });
}

test.each([
  [[], { winnable: true, par: 2, moves: ['e', 'e'] }, 'It can be won. Par is 2 moves.\neast east\n'],
  [['-t', '1'], { winnable: false }, 'no moves win with maxturns=1'],
  [['--limit', '3'], { winnable: null, limit: 3 }, 'limit of 3 steps'],
])('solve %j answers in JSON and in words', async (flags, answer, words) => {
  const [json, plain] = await Promise.all([solve(CORRIDOR, [...flags, '--json']), solve(CORRIDOR, flags)]);
  expect([json.code, JSON.parse(json.stdout), plain.code]).toEqual([0, answer, 0]);
  expect(plain.stdout).toContain(words);
});

test('the moves that solve prints win when they are piped into the game', async () => {
  const level = inRepo('examples/level-lure.ini');
  const input = (await zombies(['solve', level])).stdout.trim().split('\n').at(-1);
  expect((await zombies(['play', level], { input })).stdout).toContain('★★★');
});

test('solve names the seed of a random start', async () => {
  const field = 'xdim=9\nydim=9\nnzombies=1\nnhumans=1\nnzplayers=0\nnhplayers=1\nmaxturns=5\norder=fixed\n';
  expect((await solve(field)).stdout).toContain('seed=0');
  expect(JSON.parse((await solve(field, ['--seed', '4', '--json'])).stdout).seed).toBe(4);
});

test('solve says which keys would make a file a puzzle', async () => {
  const text = 'maxturns=5\nzombieai=smart\n[map]\nrow1=Z#H.E\n';
  const { code, stdout, stderr } = await solve(text, ['--json']);
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^a\.ini: This is not a puzzle.*\n.*nhplayers.*\n.*order=fixed.*\n.*zombieai=classic.*\n$/);
  expect((await solve(text, [], { LANG: 'pt_BR.UTF-8' })).stderr).toContain('Use order=fixed.');
});

test('generate prints a file that has its stated par, and the command that repeats it', async () => {
  const { stdout } = await zombies(['generate', '--difficulty', 'easy']);
  const [, command, par] = /^; zombies (.*)\n; par (\d+)\n/.exec(stdout);
  const [again, solved] = await Promise.all([zombies(command.split(' ')), solve(stdout, ['--json'])]);
  expect([again.stdout, solved.stderr, JSON.parse(solved.stdout).par]).toEqual([stdout, '', Number(par)]);
}, 30_000);

test('generate lists the difficulties', async () => {
  expect(await zombies(['generate', '--difficulty', 'evil'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('easy, normal, hard'),
  });
});
