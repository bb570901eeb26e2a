import fc from 'fast-check';
import { beforeAll, expect, test, vi } from 'vitest';
import { SIDES } from '../../src/game/world.js';
import { END_REASONS } from '../../src/match/core.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/match/durations.js';
import { CONTROLS } from '../../src/match/kinds/table/watching.js';
import { MODES } from '../../src/match/modes/index.js';
import { daily } from '../../src/match/modes/puzzle/daily.js';
import { ownFile } from '../../src/match/modes/table/tables.js';
import { drawn } from '../support/games.js';
import { MatchTable, PEOPLE } from '../support/match-table.js';
import { SCOPE } from '../support/matches.js';

// Ranked games and rematches draw their own seeds, and a failure must be repeatable.
beforeAll(() => {
  const draws = vi.spyOn(crypto, 'getRandomValues').mockImplementation((numbers) => numbers.fill(7));
  return () => draws.mockRestore();
});

// For a longer search: MODEL_SEED=2 MODEL_RUNS=3000 npm test -- model
const SEARCH = {
  seed: Number(process.env.MODEL_SEED ?? 1),
  numRuns: Number(process.env.MODEL_RUNS ?? 160),
  unbiased: true,
};

const oneOf = fc.constantFrom;
const weighted = (...pairs) => fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const seldom = oneOf(false, false, false, false, true);
const step = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields }, { noNullPrototype: true });

/** Most presses come from the kind of person who would make them, and the rest from anybody. */
const press = (type, who, fields = {}) =>
  step(type, {
    who: oneOf(who, who, who, 'anybody'),
    choice: fc.nat(PEOPLE.length - 1),
    twice: fc.boolean(),
    ...fields,
  });

const direction = fc.nat(8);
const turnTime = oneOf(0, 0, 0, 20, 60, DAY / SECOND);
const join = press('join', 'anybody', { side: oneOf(...SIDES) });
const play = (minLength, maxLength) =>
  step('play', { directions: fc.array(direction, { minLength, maxLength, size: 'max' }) });
const wait = (...times) => step('wait', { time: oneOf(...times) });
const downtime = step('downtime', { time: oneOf(SECOND, 90 * SECOND, 2 * HOUR, 31 * DAY) });
const clockJump = step('clockJump', { by: oneOf(-HOUR, 8 * HOUR, 40 * DAY) });
const stop = press('stop', 'present', { moderator: fc.boolean() });
const handOver = press('handOver', 'idle', { old: seldom });
const rewind = press('rewind', 'present', { to: oneOf(1, 'all'), old: seldom });
const advise = press('advise', 'present', { old: seldom });
const forget = press('forget', 'present');
const setBoard = (...boards) => step('setBoard', { board: oneOf(...boards) });

const inLobby = weighted(
  [4, join],
  [2, press('quit', 'host')],
  [2, press('emptySide', 'host', { to: oneOf('host', 'ai') })],
  [2, press('turnTime', 'host', { seconds: turnTime })],
  [
    2,
    fc.oneof(
      wait(HOUR),
      wait(MINUTE, HOUR),
      downtime,
      forget,
      press('close', 'host', { reason: oneOf('unseenLobby') }),
    ),
  ],
);

const single = weighted(
  [6, play(1, 8)],
  [4, press('move', 'due', { direction, old: seldom, anyAgent: oneOf(undefined, undefined, 0, 1, 2, 3) })],
  [3, press('leave', 'present')],
  [3, press('back', 'absent')],
  [1, handOver],
  [2, press('hint', 'due')],
  [3, press('control', 'host', { button: oneOf(...CONTROLS), old: seldom })],
  [1, stop],
  [1, forget],
  [3, fc.oneof(press('text', 'anybody', { on: fc.boolean() }), press('share', 'present'), press('moveTo', 'present'))],
  [1, fc.oneof(inLobby, press('begin', 'host'), press('close', 'host', { reason: oneOf('channelGone') }))],
  [5, wait(SECOND, 19 * SECOND, MINUTE, 3 * MINUTE, HOUR, DAY)],
  [2, fc.oneof(downtime, clockJump)],
  [2, setBoard('fine', 'fine', 'failing', 'blocked', 'expired')],
);

/** Faults that need several steps in the right order would hardly ever come up one step at a time. */
const episode = weighted(
  [24, fc.tuple(single)],
  [
    2,
    fc.tuple(
      setBoard('failing', 'blocked'),
      play(1, 2),
      wait(SECOND, 9 * SECOND, 90 * SECOND, 30 * DAY - MINUTE),
      setBoard('fine'),
      wait(15 * SECOND, MINUTE),
    ),
  ],
  [2, fc.tuple(setBoard('failing'), play(1, 3), wait(9 * SECOND), setBoard('fine'), wait(15 * SECOND, 55 * SECOND))],
  [4, fc.tuple(fc.oneof(downtime, clockJump, wait(HOUR), wait(DAY)), wait(15 * SECOND), handOver)],
  [1, fc.tuple(press('leave', 'due'), wait(19 * SECOND, 59 * SECOND), press('back', 'absent'), wait(15 * SECOND))],
  [
    2,
    fc.tuple(press('leave', 'present'), press('leave', 'present'), press('control', 'host', { button: oneOf('skip') })),
  ],
  [1, fc.tuple(press('rematch', 'host', { swap: fc.boolean() }), inLobby, press('begin', 'host'))],
);

const finale = fc.oneof(stop, press('stop', 'anybody', { moderator: oneOf(true) }), play(40, 40), wait(31 * DAY));

const file = fc
  .record({
    players: oneOf([0, 0], [0, 1], [0, 1], [1, 0], [1, 1], [1, 1], [0, 2], [1, 2], [2, 2], [2, 3]),
    size: oneOf(5, 9, 14),
    maxturns: oneOf(4, 7, 12),
    moves: oneOf('inturn', 'atonce'),
    bitten: oneOf('ai', 'keep'),
    turntime: turnTime,
    seed: fc.nat(1000),
  })
  .map(({ players: [nzplayers, nhplayers], size, ...rest }) => ({
    mode: 'file',
    file: { xdim: size, ydim: size, nzombies: 2, nhumans: 3, nzplayers, nhplayers, ...rest },
  }));

const BEGIN = { type: 'begin', who: 'host' };
const RIVALS = [{ type: 'join', choice: 0, side: 'humans' }, { type: 'join', choice: 1, side: 'zombies' }, BEGIN];
const episodes = (maxLength) => fc.array(episode, { maxLength, size: 'max' });
const inOrder = (...parts) => fc.tuple(...parts).map((steps) => steps.flat(2));

const anyGame = fc.record({
  game: weighted(
    [3, file],
    [2, oneOf('preset:duel', 'preset:party', 'preset:survive', 'daily').map((mode) => ({ mode }))],
  ),
  actionLimit: oneOf(1e6, 1e6, 1e6, 1e6, 25),
  steps: inOrder(
    fc.array(join, { maxLength: 4 }),
    fc.array(inLobby, { maxLength: 4 }),
    fc.constant(BEGIN),
    episodes(12),
    finale,
    episodes(2),
  ),
});

/** Two humans play one zombie, from a few turns in. */
const anyTrio = fc.record({
  game: file.map((game) => ({
    ...game,
    file: { ...game.file, xdim: 14, ydim: 14, maxturns: 7, nzplayers: 1, nhplayers: 2 },
  })),
  actionLimit: fc.constant(1e6),
  steps: inOrder(
    fc
      .shuffledSubarray([0, 1, 2], { minLength: 3 })
      .map((people) =>
        people.map((choice, place) => ({ type: 'join', choice, side: place === 0 ? 'zombies' : 'humans' })),
      ),
    fc.constant(BEGIN),
    play(8, 12),
    episodes(6),
    finale,
    episodes(2),
  ),
});

/** Few duels would get past their third moves by chance. */
const anyDuel = fc.record({
  game: fc.record({ mode: fc.constant('preset:duel'), options: fc.record({ pace: oneOf('untimed', 'relaxed') }) }),
  steps: inOrder(fc.constant(RIVALS), play(2, 10), episodes(4), finale, episodes(2)),
});

const anyPuzzle = fc.record({
  game: oneOf({ mode: 'preset:escape' }, { mode: 'campaign', variant: '1' }, { mode: 'daily' }),
  steps: inOrder(
    fc.array(fc.oneof(episode, fc.tuple(play(0, 12), fc.oneof(rewind, advise))), { maxLength: 10, size: 'max' }),
    finale,
    fc.tuple(rewind),
    episodes(2),
  ),
});

const anyRun = weighted([3, anyGame], [2, anyTrio], [1, anyDuel]);

const COMMANDS = 'join quit emptySide turnTime begin move leave back handOver hint control stop text rematch';

const MUST_REACH = [
  ...COMMANDS.split(' ').flatMap((name) => [`${name} accepted`, `${name} refused`]),
  ...END_REASONS.filter((reason) => !['out', 'challenged', 'closed'].includes(reason)).map(
    (reason) => `ended: ${reason}`,
  ),
  ...['solo', 'together'].flatMap((kind) =>
    ['won, on the board', 'lost, on the board', 'unfinished, absent', 'unfinished, undecided'].map(
      (outcome) => `${kind}: ${outcome}`,
    ),
  ),
  'together: lost, on the board, before the end',
  'duel: won, resigned',
  'duel: lost, resigned',
  'duel: unfinished, aborted',
  'ranked',
  'deadline missed',
  'three deadlines missed',
  'handed over',
  'hosting passed',
  'forgotten',
  'shown late',
  'suspended',
  'resumed',
];

test('whatever people, clocks and boards do, a match keeps to its documented rules', async () => {
  const reached = new Set();
  const property = fc.asyncProperty(anyRun, ({ game: { mode, ...request }, actionLimit, steps }) => {
    const table = new MatchTable(actionLimit, (what) => reached.add(what));
    return table.play(
      MODES.find(({ id }) => id === mode),
      request,
      steps,
    );
  });
  await fc.assert(property, SEARCH);
  expect(MUST_REACH.filter((what) => !reached.has(what))).toEqual([]);
});

test('the rules hold in puzzles and tries, with undos and hints', async () => {
  const reached = new Set();
  const property = fc.asyncProperty(anyPuzzle, ({ game: { mode, ...request }, steps }) =>
    new MatchTable(1e6, (what) => reached.add(what)).play(
      MODES.find(({ id }) => id === mode),
      request,
      steps,
    ),
  );
  await fc.assert(property, { ...SEARCH, numRuns: Math.ceil(SEARCH.numRuns / 4) });
  const wanted = [
    'rewind accepted',
    'rewind refused',
    'advise accepted',
    'advise refused',
    'a loss undone',
    'ended: closed',
  ];
  expect(wanted.filter((what) => !reached.has(what))).toEqual([]);
});

test('a daily try ends, as a loss, when its player is bitten and others are not', async () => {
  const reached = [];
  const table = new MatchTable(1e6, (what) => reached.push(what));
  const now = table.clock.now();
  const key = { scope: SCOPE, mode: daily.id, variant: new Date(now).toISOString().slice(0, 10) };
  const config = drawn(['E.H.z..#h'], { maxturns: 20 });
  await table.store.challenges.add({ ...key, config, par: 2, board: 'street', closesAt: now + HOUR });
  await table.play(daily, {}, [{ type: 'play', directions: Array(20).fill(4) }]);
  expect(reached).toEqual(expect.arrayContaining(['solo: lost, on the board', 'ended: out']));
});

test('the rules hold where players escape', async () => {
  const reached = new Set();
  const property = fc.asyncProperty(anyTrio, ({ game, actionLimit, steps }) => {
    const file = {
      ...game.file,
      xdim: 7,
      ydim: 7,
      edges: 'closed',
      map: ['EEEEEEE', '.H.E.H.', 'EEEEEEE', '.......', '..h....', '.......', 'Z.....z'],
    };
    return new MatchTable(actionLimit, (what) => reached.add(what)).play(ownFile, { file }, steps);
  });
  await fc.assert(property, { ...SEARCH, numRuns: Math.ceil(SEARCH.numRuns / 6) });
  expect(reached).toContain('together: won, on the board, before the end');
});

test.each([
  [
    'an outage does not use up the hour before a hand-over',
    0,
    [...RIVALS, { type: 'downtime', time: 2 * HOUR }, { type: 'handOver', who: 'idle' }],
    'handOver refused',
  ],
  [
    'nobody loses by being shown a prompt just before the game closes',
    0,
    [
      ...RIVALS,
      { type: 'play', directions: Array(8).fill(4) },
      { type: 'setBoard', board: 'blocked' },
      { type: 'play', directions: [4] },
      { type: 'wait', time: 30 * DAY - MINUTE },
      { type: 'setBoard', board: 'fine' },
      { type: 'wait', time: MINUTE },
    ],
    'together: unfinished, undecided',
  ],
  [
    'three missed deadlines give the AI both of a host’s seats',
    60,
    [BEGIN, { type: 'wait', time: 3 * MINUTE }],
    'three deadlines missed',
  ],
])('%s', async (_, turntime, steps, outcome) => {
  const reached = [];
  const settings = { xdim: 20, ydim: 20, nzombies: 1, nhumans: 1, nzplayers: 1, nhplayers: 1, maxturns: 20, turntime };
  await new MatchTable(1e6, (what) => reached.push(what)).play(ownFile, { file: settings }, steps);
  expect(reached).toContain(outcome);
});
