import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import * as library from '../src/index.js';
import { inRepo, zombies } from './support/cli.js';
import { scratchFolder } from './support/discord.js';
import { CLASSIC } from './support/games.js';

const { createGame, drawPng, loadGame, play, Recorder } = library;

test('the exports are the documented ones', () => {
  expect(Object.keys(library).sort().join(' ')).toBe(
    'AIS DIRECTIONS NOBODY Recorder STAY createGame drawPng explainProblem label loadGame play readConfig simulate textBoard writeConfig',
  );
});

test('importing it loads neither discord.js nor SQLite', async () => {
  const script = join(scratchFolder(), 'probe.mjs');
  writeFileSync(
    script,
    `import { createRequire } from 'node:module';
     await import('${pathToFileURL(inRepo('dist/index.js'))}');
     console.log(Object.keys(createRequire(import.meta.url).cache).join(' '));`,
  );
  const { stdout } = await zombies([], { script });
  expect(stdout).toContain('canvas');
  expect(stdout).not.toMatch(/discord|sqlite/);
});

test('the custom AI example runs', async () => {
  expect((await zombies([], { script: inRepo('examples/custom-ai.js') })).stdout).toMatch(
    /^classic: humans win [56]\d\.\d%\ncoolHeaded: humans win \d+\.\d%\n$/,
  );
});

test('the custom view example runs', async () => {
  expect((await zombies([], { script: inRepo('examples/custom-view.js') })).stdout).toMatch(
    /^1\t#+\.+\n.*\t#{40}\nThe zombies win\.\n$/s,
  );
});

test('a game can be stopped, saved, loaded, replayed and drawn', async () => {
  const first = createGame({ ...CLASSIC, nzombies: 0, maxturns: 5 });
  const [recorder, stopper] = [new Recorder(first), new AbortController()];
  const east = { choose: () => ({ dx: 5, dy: 0 }) };
  await play(first, [east, { turn: ({ turn }) => turn === 2 && stopper.abort() }], {
    recorder,
    signal: stopper.signal,
  });
  const second = loadGame(first.config, first.save());
  const rest = new Recorder(second, recorder.chapters());
  await play(second, east, { recorder: rest });
  expect([first.world.turn, second.world.winner]).toEqual([2, 'humans']);
  expect(rest.replay(1).actions).toContainEqual(
    expect.objectContaining({ agent: { id: 0, kind: 'human', player: true }, dx: 1, dy: 0 }),
  );
  expect(drawPng(rest.replay(5).world, second.config)).toEqual(drawPng(second.world, second.config));
});

test('a config made by hand gets the same checks as a file', () => {
  expect(() => createGame({ ...CLASSIC, xdim: 1.5, nhplayers: 99 })).toThrow(/xdim is “1.5”.*\n.*nhplayers is 99/);
});
