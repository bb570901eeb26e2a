import { join } from 'node:path';
import { setImmediate as yieldToEvents } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { describe, expect, test, vi } from 'vitest';
import { advance } from '../../src/game/advance.js';
import { STAY } from '../../src/game/direction.js';
import { Game } from '../../src/game/game.js';
import { move, moveTo } from '../../src/match/commands.js';
import { SaveConflict } from '../../src/match/ports.js';
import { KeyedQueue, Overloaded } from '../../src/match/runtime/keyed-queue.js';
import { Scheduler } from '../../src/match/runtime/scheduler.js';
import { runningBot } from '../support/bot.js';
import { CALM } from '../support/chat.js';
import { eventually, scratchFolder } from '../support/discord.js';
import { matchRuntime, NO_JOBS, RED } from '../support/matches.js';

const stay = (prompt) => move({ person: RED, prompt, direction: STAY });

function gate() {
  const made = {};
  made.opened = new Promise((resolve) => {
    made.open = resolve;
  });
  return made;
}

test('of two processes that change one match at once, the second saves nothing', async () => {
  const file = join(scratchFolder(), 'test.db');
  const [loaded, mayGoOn] = [gate(), gate()];
  const quick = matchRuntime({ file });
  const slow = matchRuntime({
    file,
    async engine(game, request) {
      loaded.open();
      await mayGoOn.opened;
      return advance(game, request);
    },
  });
  const match = await quick.start();
  const chapter = await quick.store.history.chapter(match.id, 1);
  const losing = slow.matches.change(match, stay(0));
  await loaded.opened;
  await quick.matches.change(match, moveTo({ channel: '7' }));
  mayGoOn.open();
  await expect(losing).rejects.toThrow(SaveConflict);
  expect((await slow.matches.find(match)).match).toMatchObject({ channel: '7', prompt: 0, revision: 2 });
  expect(await quick.store.history.chapter(match.id, 1)).toEqual(chapter);
});

test('changes to one match take turns, so of two moves on one prompt the second is stale', async () => {
  const { matches, start } = matchRuntime();
  const match = await start();
  const results = await Promise.all([0, 0, 1].map((prompt) => matches.change(match, stay(prompt))));
  expect(results.map(({ refused, match: { prompt } }) => [refused, prompt])).toEqual([
    [undefined, 1],
    ['stale', 2],
    [undefined, 2],
  ]);
});

test('a match is not found from another scope, and one of an unknown mode is set aside', async () => {
  const { matches, store, database, start } = matchRuntime();
  const { id, scope } = await start();
  expect(await matches.change({ id, scope: '2000' }, stay(0))).toEqual({ refused: 'notFound' });
  database.sqlite.exec("UPDATE games SET data = json_set(data, '$.mode', 'chess')");
  expect(await matches.find({ id })).toEqual({ refused: 'damaged' });
  expect(await store.matches.open(scope)).toEqual([]);
});

describe('a keyed queue', () => {
  test('refuses the 1,001st piece of work on a key, serves other keys, and recovers', async () => {
    const [queue, stuck] = [new KeyedQueue(), gate()];
    const waiting = Array.from({ length: 1000 }, (_, index) => queue.run('a', () => stuck.opened.then(() => index)));
    await expect(queue.run('a', () => 'one too many')).rejects.toThrow(Overloaded);
    expect(await queue.run('b', () => 'other')).toBe('other');
    stuck.open();
    expect(await Promise.all(waiting)).toEqual([...waiting.keys()]);
    expect([queue.has('a'), await queue.run('a', () => 'again')]).toEqual([false, 'again']);
  });

  test('goes on after work that fails', async () => {
    const queue = new KeyedQueue();
    const results = await Promise.allSettled([
      queue.run('a', () => Promise.reject(new Error())),
      queue.run('a', () => 2),
    ]);
    expect(results).toMatchObject([{ status: 'rejected' }, { value: 2 }]);
  });
});

test('the scheduler wakes 16 matches at once at most, and gets to all of them', async () => {
  const stuck = gate();
  let [running, holding] = [0, false];
  const { matches, store, clock, start } = matchRuntime({
    async engine(game, request) {
      if (holding) running++;
      if (holding) await stuck.opened;
      return advance(game, request);
    },
  });
  for (let game = 0; game < 20; game++) await start({ nhplayers: 0 });
  await store.outages.markAlive(clock.now());
  const [changed, errors] = [[], []];
  const scheduler = new Scheduler({
    matches,
    clock,
    store,
    jobs: NO_JOBS(store),
    onChange: (match) => changed.push(match.game.world.turn),
    onHeartbeat: async () => undefined,
    onError: (error) => errors.push(error),
  });
  scheduler.start();
  await eventually(() => expect([scheduler.tasksInHand > 0, clock.due]).toEqual([false, []]));
  holding = true;
  clock.jump(2000);
  await eventually(() => expect(running).toBeGreaterThanOrEqual(16));
  // One wakes in each round of the event loop, so this is time enough for all.
  for (let pass = 0; pass < 20; pass++) await yieldToEvents();
  expect(running).toBe(16);
  stuck.open();
  await eventually(() => expect([changed, errors]).toEqual([Array(20).fill(1), []]));
  scheduler.stop();
  await eventually(() => expect(scheduler.tasksInHand > 0).toBe(false));
});

test('while a write waits for another program’s lock, the event loop turns and reads go on', async () => {
  const file = join(scratchFolder(), 'test.db');
  const { matches, start } = matchRuntime({ file });
  const match = await start();
  const other = new Sqlite(file).exec('BEGIN IMMEDIATE');
  const writing = matches.change(match, stay(0));
  await yieldToEvents();
  expect((await matches.find(match)).match.prompt).toBe(0);
  other.close();
  expect((await writing).match.prompt).toBe(1);
});

test('a press loads its match once and saves it once', async () => {
  const { red, running } = await runningBot();
  const board = await red.start(CALM);
  const { matches } = running.store;
  const spies = [
    vi.spyOn(matches, 'load'),
    vi.spyOn(matches, 'save'),
    vi.spyOn(Game, 'load'),
    vi.spyOn(Game.prototype, 'save'),
  ];
  await red.press(board, '⬆️');
  const calls = spies.map((spy) => spy.mock.calls.length);
  vi.restoreAllMocks();
  expect(calls).toEqual([1, 1, 1, 1]);
});
