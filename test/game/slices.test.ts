import { expect, onTestFinished, test } from 'vitest';
import { advance, joinUpdates, openGame } from '../../src/game/advance.js';
import { Game } from '../../src/game/game.js';
import { FairQueue } from '../../src/jobs/fair-queue.js';
import { Jobs } from '../../src/jobs/jobs.js';
import { drawBoard } from '../../src/render/board/picture.js';
import { catalogueFor } from '../../src/text/index.js';
import { CLASSIC } from '../support/games.js';

const NO_ONE = { picks: new Map(), attended: new Set(), actions: 3000 };
const plain = ({ game, history, news, journal }) => ({
  state: [...game.save()],
  history: history.map(({ firstTurn, snapshot, actions }) => [firstTurn, snapshot && [...snapshot], [...actions]]),
  news,
  journal,
});
/** A clock on which each look takes this long. */
const ticking =
  (step, time = 0) =>
  () =>
    (time += step);

test.each([
  ['by itself', { nzombies: 1, nhplayers: 0 }, NO_ONE],
  ['with the AI choosing for many at once', { nzombies: 2, nhplayers: 9, moves: 'atonce' }, NO_ONE],
  ['from a script', { nzombies: 1, nhplayers: 1 }, { ...NO_ONE, attended: new Set([1]), script: ['stay', 'stay'] }],
])('a game played %s is the same when it stops at every chance', (_, settings, request) => {
  const config = { ...CLASSIC, ...settings, seed: 4, maxturns: 60 };
  let [sliced, slices] = [advance(Game.start(config), request, () => true), 1];
  for (; sliced.rest; slices++) {
    const next = advance(Game.load(config, sliced.game.save()), sliced.rest, () => true);
    sliced = { ...next, history: joinUpdates(sliced.history, next.history) };
  }
  expect(slices).toBeGreaterThanOrEqual(sliced.game.world.actions);
  expect(plain(sliced)).toEqual(plain(advance(Game.start(config), request)));
});

test('a game that outlasts its time on the event loop goes on on a thread, where a large one also begins', async () => {
  const jobs = new Jobs(ticking(100));
  onTestFinished(() => jobs.close());
  const ticket = { scope: '1', user: '1', urgency: 'press' };
  const config = { ...CLASSIC, xdim: 70, ydim: 70, nhplayers: 1, safestart: 1000, seed: 2 };
  const { game, unsafeStart } = await jobs.open(config, ticket);
  expect(unsafeStart).toBe(openGame(config).unsafeStart);
  expect(plain(await jobs.advance(game, NO_ONE, ticket))).toEqual(plain(advance(Game.start(config), NO_ONE)));
  expect(game.world.actions).toBe(1);
});

/** A queue whose jobs are named `server/person what`, and end when the test says so. */
function queueOf(threads) {
  const [begun, ends] = [[], new Map()];
  let time = 0;
  const queue = new FairQueue(threads, () => time);
  const add = (name, urgency, sliced = false) => {
    const [scope, user] = name.split(/[/ ]/);
    void queue.run(
      { scope, user, urgency, sliced },
      () => new Promise((end) => ends.set(name, end) && begun.push(name)),
    );
    return new Promise(setImmediate);
  };
  const end = (name, took = 1) => {
    time += took;
    ends.get(name)();
    return new Promise(setImmediate);
  };
  return { queue, begun, add, end };
}

test('a thread goes to the most urgent work, then to the server and the person that have used least', async () => {
  const { begun, add, end } = queueOf(1);
  await add('A/ann first', 'automatic', true);
  for (const name of ['A/ann again', 'A/bob turn', 'B/cat turn']) await add(name, 'automatic', true);
  await add('A/ann move', 'press', true);
  await end('A/ann first', 500);
  while (begun.length < 5) await end(begun.at(-1));
  expect(begun.slice(1)).toEqual(['A/ann move', 'B/cat turn', 'A/bob turn', 'A/ann again']);
});

test('long work leaves threads for other people, other servers and presses', async () => {
  const { queue, begun, add } = queueOf(4);
  for (const name of ['A/ann 1', 'A/ann 2', 'A/ann 3', 'A/bob 1', 'A/cat 1', 'B/dan 1', 'C/eve 1'])
    await add(name, 'awaited');
  await add('A/ann move', 'press', true);
  expect(begun).toEqual(['A/ann 1', 'A/bob 1', 'B/dan 1', 'A/ann move']);
  expect(['ann', 'bob'].map((user) => queue.backlog({ scope: 'A', user }))).toEqual([2, 0]);
});

test('odds and the generator leave a thread for a hint', async () => {
  const { begun, add } = queueOf(4);
  await add('/ puzzle', 'stock');
  for (const name of ['A/ann odds', 'B/bob odds']) await add(name, 'automatic');
  await add('C/cat hint', 'awaited');
  expect(begun).toEqual(['/ puzzle', 'A/ann odds', 'C/cat hint']);
});

test('a thread draws the same picture as the event loop', async () => {
  const jobs = new Jobs();
  onTestFinished(() => jobs.close());
  const game = Game.start({ ...CLASSIC, xdim: 70, ydim: 70, nhplayers: 1, seed: 2 });
  const [player] = advance(game, { ...NO_ONE, attended: new Set([CLASSIC.nzombies]) }).game.due();
  const subject = {
    config: game.config,
    acting: [player],
    centre: player,
    zoom: true,
    names: new Map([[player, 'Ana']]),
  };
  const ticket = { scope: '1', user: '1', urgency: 'press' };
  const { png } = await jobs.draw({ ...subject, state: game.save(), language: 'pt' }, ticket);
  expect(drawBoard({ ...subject, world: game.world, t: catalogueFor('pt') }).equals(png)).toBe(true);
});
