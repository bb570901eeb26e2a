import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import * as library from '../src/index.js';
import { inRepo, zombies } from './support/cli.js';
import { scratchFolder } from './support/discord.js';
import { CLASSIC } from './support/games.js';

const { createGame, drawPng, loadGame, play, Recorder, STAY, simulate } = library;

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

test.each([
  [async () => STAY, 'a promise'],
  [() => 'north', '"north"'],
  [() => ({ x: 1, y: 0 }), '{ x: 1, y: 0 }'],
  [() => ({ dx: Number.NaN, dy: 0 }), '{ dx: NaN, dy: 0 }'],
  [() => undefined, 'undefined'],
])('the AI %s is told its contract', async (ai, answer) => {
  const message = `was ${answer}. An AI must be a function`;
  await expect(play(createGame(CLASSIC, { zombieAi: ai }), {})).rejects.toThrow(message);
  await expect(simulate(CLASSIC, { humanAi: ai, games: 1 })).rejects.toThrow(message);
});

test('an AI’s name is no AI', () => {
  expect(() => createGame(CLASSIC, { zombieAi: 'smart' })).toThrow(/The AI is "smart".*in AIS/);
});

test.each(['north', 0, { x: 1, y: 0 }, [1, 0]])('the choice %j is refused, and can be made again', async (choice) => {
  const game = createGame({ ...CLASSIC, nzombies: 0, nhumans: 1 });
  expect(() => game.choose(0, choice)).toThrow('game.choose takes');
  await expect(play(game, { choose: async () => choice })).rejects.toThrow("A view's choose must return");
  expect(game.due()).toEqual([0]);
});

test.each([
  ['never waits', {}],
  ['never answers', { choose: () => new Promise(() => undefined) }],
])('play is aborted from outside when its view %s', async (_, view) => {
  const game = createGame({ ...CLASSIC, nzombies: 0, maxturns: 10_000 });
  const stopper = new AbortController();
  setImmediate(() => stopper.abort());
  await play(game, view, { signal: stopper.signal });
  expect(game.over).toBe(false);
});

test('a seed that is too large is refused wherever it is given', async () => {
  const message = /^seed is “100000000000000000000”, but must be a whole number of up to 15 digits/;
  expect(() => createGame({ ...CLASSIC, seed: 1e20 })).toThrow(message);
  await expect(simulate(CLASSIC, { seed: 1e20, games: 1 })).rejects.toThrow(message);
});
