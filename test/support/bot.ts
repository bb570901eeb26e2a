import { setTimeout as sleep, setImmediate as yieldToEvents } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { newLog } from '../../src/cli/host/log.js';
import { wire } from '../../src/cli/host/wiring.js';
import { readSettings } from '../../src/cli/settings.js';
import { smartAi } from '../../src/game/ai/smart.js';
import { Jobs } from '../../src/jobs/jobs.js';
import { sparePuzzle } from '../../src/match/modes/puzzle/puzzles.js';
import { ALL_SHARDS } from '../../src/store/shards.js';
import { catalogueFor } from '../../src/text/index.js';
import { controls } from './chat.js';
import { ManualClock } from './clock.js';
import { openDatabase, storedDelivery, storedMatch, testDatabase } from './database.js';
import { eventually, localDiscord } from './discord.js';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Threads are slow to start, so all tests share them. */
const JOBS = new Jobs();

/** The spare puzzles in order, in place of the generator's. */
function fixedPuzzles() {
  let taken = 0;
  return { take: (difficulty, piece) => sparePuzzle(difficulty, taken++, piece) };
}

export const gameId = (board) => controls(board)[0].custom_id.split(':')[1];

/**
 * The real bot, through real discord.js and a real database, on a sandbox and a clock that the test moves. On
 * PostgreSQL, a given SQLite `file` is moved there first, and the table's `file` is the database's URL.
 */
export async function runningBot({
  env = {},
  file: from,
  expectErrors = false,
  posted = [],
  rateLimits,
  shards = ALL_SHARDS,
} = {}) {
  const file = await testDatabase(from);
  const clock = new ManualClock();
  const logged = [];
  const puzzles = fixedPuzzles();
  let running = null;
  let heard = 0;
  /** The bot has had every event, and has nothing left to do until time passes. */
  const isCalm = () =>
    clock.due.length === 0 && (!running || (!running.bot.busy && heard >= local.discord.gateway.sequence));
  const settle = async () => {
    for (let looks = 0; looks === 0 || !isCalm(); looks++) await (looks < 20 ? yieldToEvents() : sleep(1));
  };
  const local = await localDiscord({ time: clock.forSandbox, rateLimits, settle });
  for (const message of posted) local.discord.state.messages.set(message.id, message);
  const table = {
    ...local,
    clock,
    file,
    logged,
    settle,
    async start() {
      table.database = await openDatabase(file);
      const { token, api } = local.discord;
      const log = newLog('warn', { write: (line) => logged.push(JSON.parse(line)) });
      const { limits } = readSettings(catalogueFor('en'), env);
      running = wire({
        token,
        api,
        database: table.database,
        jobs: JOBS,
        puzzles,
        clock,
        limits,
        log,
        shards,
        onFatal: (code) => log.error(`closed with ${code}`),
      });
      table.running = running;
      running.bot.client.on('raw', ({ s }) => {
        heard = s ?? heard;
      });
      await running.bot.start();
      await settle();
    },
    async stop() {
      await running?.stop();
      running = null;
    },
    /** Restarts the bot, which is off for so long. */
    async restart(downtime = 0) {
      await table.stop();
      clock.jump(downtime);
      await table.start();
    },
    async wait(milliseconds) {
      clock.jump(milliseconds);
      await settle();
    },
    /** Lets time pass for requests that the sandbox is holding up, once so many have reached it. */
    async whileDelayed(requests, milliseconds) {
      await eventually(() => expect(local.discord.faults.delayed).toBeGreaterThanOrEqual(requests));
      clock.jump(milliseconds);
    },
    match: (id) => storedMatch(table.database, id, clock.now()),
    delivery: (id) => storedDelivery(table.database, id),
    /** Plays a solo game as the smart AI would, until there is no pad. For a puzzle, see `win` in puzzles.ts. */
    async playWell(player, board) {
      const id = gameId(board);
      while (!table.match(id).ending && controls(board).length >= 9) {
        const { game } = table.match(id);
        await player.pressId(board, controls(board)[smartAi(game.world, game.due()[0]).index].custom_id);
      }
      if (!table.match(id).ending) await player.press(board, 'Skip');
      return table.match(id);
    },
  };
  onTestFinished(async () => {
    await table.stop();
    if (!expectErrors) expect(logged.filter(({ level }) => level >= 50)).toEqual([]);
  });
  await table.start();
  return table;
}
