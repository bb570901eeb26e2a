import type { Logger } from 'pino';
import { Bot, type BotOptions } from '../../bot/bot.js';
import type { Stores } from '../../bot/ports.js';
import type { Jobs } from '../../jobs/jobs.js';
import type { PuzzleSource } from '../../match/modes/mode.js';
import type { Clock } from '../../match/runtime/clock.js';
import { Matches } from '../../match/runtime/matches.js';
import { Starter } from '../../match/runtime/starter.js';
import type { Claim } from '../../store/claim.js';
import { storesOn } from '../../store/stores.js';
import type { Database } from '../../store/tables.js';
import type { Limits } from '../settings.js';
import { Monitor } from './monitor.js';

export interface Wiring extends BotOptions {
  readonly database: Database;
  readonly jobs: Jobs;
  readonly puzzles: PuzzleSource;
  readonly claim?: Claim;
  readonly monitor?: Monitor;
  readonly clock: Clock;
  readonly limits: Limits;
  readonly log: Logger;
}

export interface Running {
  readonly bot: Bot;
  readonly store: Stores;
  readonly monitor: Monitor;
  stop(): Promise<void>;
}

/** Puts the bot together. It is not connected until `bot.start()`, and `stop` closes the database and gives up the claim. */
export function wire({
  database,
  jobs,
  puzzles,
  clock,
  limits,
  log,
  monitor = new Monitor(),
  ...options
}: Wiring): Running {
  const store = storesOn(database, options.shards);
  const matches = new Matches({
    store: store.matches,
    clock,
    advance: (game, request, charge) => jobs.advance(game, request, charge),
    open: (config, charge) => jobs.open(config, charge),
    storageBytes: limits.storageBytes,
    actionLimit: limits.actions,
  });
  const starter = new Starter({ matches, store, clock, puzzles, limits });
  const bot = new Bot({ matches, starter, store, puzzles, jobs, clock, limits, metrics: monitor, log }, options);
  return {
    bot,
    store,
    monitor,
    async stop() {
      await bot.stop();
      await database.close();
      await options.claim?.release();
    },
  };
}
