import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import * as library from '../src/index.js';
import { inRepo, script } from './support/cli.js';
import { scratchFolder } from './support/discord.js';
import { CLASSIC, drawn } from './support/games.js';

const { createGame, drawPng, hasSurvived, loadGame, play, Recorder, STAY, simulate, textBoard } = library;

test('the exports are the documented ones', () => {
  expect(Object.keys(library).sort().join(' ')).toBe(
    'AIS DIRECTIONS NOBODY Recorder STAY createGame drawPng explainProblem generate hasSurvived label loadGame play readConfig simulate solve textBoard writeConfig',
  );
});

test('importing it loads neither discord.js nor SQLite', async () => {
  const probe = join(scratchFolder(), 'probe.mjs');
  writeFileSync(
    probe,
    `import { createRequire } from 'node:module';
     await import('${pathToFileURL(inRepo('dist/index.js'))}');
     console.log(Object.keys(createRequire(import.meta.url).cache).join(' '));`,
  );
  const { stdout } = await script(probe);
  expect(stdout).toContain('canvas');
  expect(stdout).not.toMatch(/discord|sqlite/);
});

test('the custom AI example runs', async () => {
  expect((await script(inRepo('examples/custom-ai.js'))).stdout).toMatch(
    /^classic: humans win [56]\d\.\d%\ncoolHeaded: humans win \d+\.\d%\n$/,
  );
});

test('the custom view example runs', async () => {
  expect((await script(inRepo('examples/custom-view.js'))).stdout).toMatch(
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

test('the custom AI example runs on a map', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'map.ini'), library.writeConfig(drawn(['Ehz#z'])));
  expect((await script(inRepo('examples/custom-ai.js'), ['map.ini'], { cwd })).stdout).toBe(
    'classic: humans win 100.0%\ncoolHeaded: humans win 100.0%\n',
  );
});

test('the custom view example runs on a map', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'map.ini'), library.writeConfig(drawn(['E.h#z'])));
  expect((await script(inRepo('examples/custom-view.js'), ['map.ini'], { cwd })).stdout).toBe(
    '1\t#.\n2\t#>\nThe humans win.\n',
  );
});

test('a view plays a map, and is not asked about those who have escaped', async () => {
  const game = createGame(drawn(['H*E#z', '..H#.'], { maxturns: 3 }));
  const [asked, told, boards] = [[], [], []];
  await play(game, {
    choose: (_, id) => asked.push(id) && (id === 1 ? { dx: 1, dy: 0 } : STAY),
    action: ({ agent, type, supply }) => agent.id === 1 && told.push([type, supply]),
    start: (world) => boards.push(textBoard(world).split('\n')[0]),
    turn: (world) => boards.push(textBoard(world).slice(0, 12)),
  });
  const { world } = loadGame(game.config, game.save());
  expect(asked).toEqual([1, 2, 1, 2, 2]);
  expect(told).toEqual([
    ['move', true],
    ['escape', undefined],
  ]);
  expect(boards.slice(0, 3)).toEqual(['H01 *   [E] ### z00 ', '.   H01 E   ', '.   .   E   ']);
  expect([world.winner, hasSurvived(world, 1), hasSurvived(world, 2)]).toEqual(['humans', true, false]);
});

test('risk tells a step towards a zombie from a step away', () => {
  const game = createGame(drawn(['.H.z']));
  expect([1, -1].map((dx) => game.risk(1, { dx, dy: 0 }))).toEqual(['high', 'none']);
  expect(() => game.risk(1, 'east')).toThrow('game.risk');
});

test('a simulation of a map is the same on any number of threads', async () => {
  const config = drawn(['Ehz', '*h.'], { order: 'random', needed: 0, maxturns: 2 });
  const [one, two] = await Promise.all([1, 2].map((threads) => simulate(config, { games: 60, charted: 9, threads })));
  expect(two).toStrictEqual({ ...one, seconds: two.seconds });
  expect(new Set(one.results.map(({ winner }) => winner)).size).toBe(2);
  for (const { winner, escaped } of two.results) expect(winner).toBe(escaped > 0 ? 'humans' : 'zombies');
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
