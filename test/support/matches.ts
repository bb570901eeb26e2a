import assert from 'node:assert/strict';
import { setImmediate as yieldToEvents } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { advance } from '../../src/game/advance.js';
import { directionNamed } from '../../src/game/puzzle.js';
import { wakeTime } from '../../src/match/alarms.js';
import { move } from '../../src/match/commands.js';
import { NOTHING_SENT } from '../../src/match/delivery.js';
import { begin, join } from '../../src/match/kinds/table/lobby.js';
import { sparePuzzle } from '../../src/match/modes/puzzle/puzzles.js';
import { ownFile } from '../../src/match/modes/table/tables.js';
import { StoreUnavailable } from '../../src/match/ports.js';
import { Matches } from '../../src/match/runtime/matches.js';
import { Scheduler } from '../../src/match/runtime/scheduler.js';
import { Starter } from '../../src/match/runtime/starter.js';
import { awaited } from '../../src/match/seats.js';
import { ALL_SHARDS } from '../../src/store/shards.js';
import { SqliteDatabase } from '../../src/store/sqlite/database.js';
import { storesOn } from '../../src/store/stores.js';
import { CALM } from './chat.js';
import { ManualClock } from './clock.js';
import { openDatabase, testDatabase } from './database.js';
import { CLASSIC } from './games.js';

export const [RED, BLUE, GOLD] = ['Red', 'Blue', 'Gold'].map((name, index) => ({ id: String(index + 1), name }));
export const SCOPE = '1000';

const PLENTY = { person: 1e6, server: 1e6 };

export const originOf = (host) => ({ scope: SCOPE, channel: '1001', host, language: 'en', textOnly: false });

export const NO_JOBS = ({ due }) => {
  const skip = (task) => due.done({ ...task, next: undefined });
  return { board: skip, ping: skip, post: skip, timetable: skip };
};

/** Does what the outbox does once a board has been written. */
export function noteShown({ due }, match, delivery) {
  const wakeAt = wakeTime({ ...match, found: { ...match.found, delivery } });
  return due.shown({ id: match.id, wanted: match.revision, data: JSON.stringify(delivery), wakeAt });
}

/** Matches on a real database and a clock that the test moves, with no Discord. */
export function matchRuntime({
  file = ':memory:',
  engine = async (game, request) => advance(game, request),
  database = new SqliteDatabase(file),
  actionLimit = 1e6,
  openGames = PLENTY,
} = {}) {
  onTestFinished(() => database.close());
  const clock = new ManualClock();
  const store = storesOn(database, ALL_SHARDS);
  const matches = new Matches({ store: store.matches, clock, advance: engine, actionLimit });
  const puzzles = { take: (difficulty) => sparePuzzle(difficulty, 0) };
  const starter = new Starter({ matches, store, clock, puzzles, limits: { openGames, starts: PLENTY } });
  const start = async (settings = {}, host = RED) =>
    (await starter.start(originOf(host), ownFile, { file: { ...CLASSIC, ...CALM, ...settings } })).match;
  /** A game that Red hosts and has begun, with people on the given sides. */
  const seated = async (settings, ...players) => {
    const lobby = await start(settings);
    for (const [person, side] of players) await matches.change(lobby, join(person, side));
    return (await matches.change(lobby, begin(RED))).match;
  };
  const scheduler = new Scheduler({
    matches,
    store,
    clock,
    // Every prompt is shown at once.
    jobs: { ...NO_JOBS(store), board: ({ id }) => show({ id }) },
    onChange: () => scheduler.lookNow(),
    onHeartbeat: async () => undefined,
    onError: (error) => assert(error instanceof StoreUnavailable, error),
  });
  const show = async (game, changes = {}) => {
    const match = await find(game);
    await noteShown(store, match, { ...NOTHING_SENT, shown: { number: match.prompt, at: 0 }, ...changes });
  };
  const settle = async () => {
    do await yieldToEvents();
    while (scheduler.tasksInHand > 0 || clock.due.length > 0);
  };
  const stop = () => {
    scheduler.stop();
    return settle();
  };
  onTestFinished(stop);

  const find = async ({ id }) => (await matches.find({ id })).match;
  const change = async (match, command) => {
    const result = await matches.change(match, command);
    assert.equal(result.refused, undefined);
    return result.match;
  };
  return {
    ...{ database, clock, store, matches, starter, scheduler, start, seated, find, change, show },
    /** Starts the clocks, after the bot has been off for so long. */
    async restart(downtime = 0) {
      await stop();
      clock.jump(downtime);
      scheduler.start();
      await settle();
    },
    async wait(milliseconds) {
      clock.jump(milliseconds);
      await settle();
    },
    /** A game of any mode that the first of its people hosts, on a given map if there is one. */
    async begun(mode, players, { config, ...request } = {}) {
      const [[host]] = players;
      const planned = {
        ...mode,
        plan: async (context) => ({ ...(await mode.plan(context)), ...(config && { config }) }),
      };
      const { match, refused } = await starter.start(originOf(host), planned, request);
      assert.equal(refused, undefined);
      if (match.game) return match;
      for (const [person, side] of players) await change(match, join(person, side));
      return change(match, begin(host));
    },
    /** Whoever is due makes each move in turn, by its direction's name. */
    async play(game, ...moves) {
      let match = await find(game);
      for (const name of moves) {
        const { person } = awaited(match)[0].seat;
        match = await change(match, move({ person, prompt: match.prompt, direction: directionNamed(name) }));
      }
      return match;
    },
    /** Each person's stored result, by name. */
    async results(game) {
      const { results, seats } = await find(game);
      return Object.fromEntries(
        seats.map(({ person }) => [person.name, results.find(({ user }) => user === person.id)?.result]),
      );
    },
  };
}

/** The same on the kind of database that the tests are running on. */
export async function storedRuntime({ file, ...options } = {}) {
  return matchRuntime({ ...options, database: await openDatabase(await testDatabase(file)) });
}
