import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { newLog } from '../../src/cli/host/log.js';
import { wire } from '../../src/cli/host/wiring.js';
import { readSettings } from '../../src/cli/settings.js';
import { smartAi } from '../../src/game/ai/smart.js';
import { ALL_SHARDS } from '../../src/store/shards.js';
import { catalogueFor } from '../../src/text/index.js';
import { controls } from './chat.js';
import { ManualClock } from './clock.js';
import { openDatabase, storedDelivery, storedMatch, testDatabase } from './database.js';
import { localDiscord } from './discord.js';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const gameId = (board) => controls(board)[0].custom_id.split(':')[1];

/**
 * The real bot, through real discord.js and a real database, on a sandbox and a clock that the test moves. On
 * PostgreSQL, a given SQLite `file` is moved there first, and the table's `file` is the database's URL.
 */
export async function runningBot({ env = {}, file: from, expectErrors = false, posted = [], rateLimits } = {}) {
  const file = await testDatabase(from);
  const clock = new ManualClock();
  const logged = [];
  let running = null;
  const settle = async () => {
    for (let calm = 0; calm < 3; calm = running?.bot.busy || clock.due.length > 0 ? 0 : calm + 1) await sleep(1);
  };
  const local = await localDiscord({ now: clock.elapsed, rateLimits, settle });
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
        clock,
        limits,
        log,
        shards: ALL_SHARDS,
        onFatal: (code) => log.error(`closed with ${code}`),
      });
      table.running = running;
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
    match: (id) => storedMatch(table.database, id),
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
