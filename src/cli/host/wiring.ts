import type { Logger } from 'pino';
import { Bot, type BotOptions } from '../../bot/bot.js';
import { Jobs } from '../../jobs/jobs.js';
import type { Clock } from '../../match/runtime/clock.js';
import { Matches } from '../../match/runtime/matches.js';
import { Starter } from '../../match/runtime/starter.js';
import type { Database } from '../../store/database.js';
import { SqlDeliveryStore } from '../../store/delivery-store.js';
import { SqlMatchStore } from '../../store/match-store.js';
import { SqlScoreStore } from '../../store/score-store.js';
import { SqlSettingsStore } from '../../store/settings-store.js';
import { loadLibrary } from '../library.js';
import type { Limits } from '../settings.js';
import { Monitor } from './monitor.js';

export interface Wiring extends BotOptions {
  readonly database: Database;
  readonly clock: Clock;
  readonly limits: Limits;
  readonly log: Logger;
}

export interface Running {
  readonly bot: Bot;
  readonly store: SqlMatchStore;
  readonly monitor: Monitor;
  stop(): Promise<void>;
}

/** Puts the bot together. It is not connected until `bot.start()`, and `stop` closes the database. */
export function wire({ database, clock, limits, log, ...options }: Wiring): Running {
  const { shards } = options;
  const jobs = new Jobs();
  const monitor = new Monitor();
  const library = loadLibrary();
  const store = new SqlMatchStore(database, shards);
  const scores = new SqlScoreStore(database);
  const matches = new Matches({
    store,
    clock,
    advance: (game, request) => jobs.advance(game, request),
    actionLimit: limits.actions,
  });
  const starter = new Starter({
    matches,
    store,
    scores,
    library,
    clock,
    openGames: limits.openGames,
    starts: limits.starts,
  });
  const deliveries = new SqlDeliveryStore(database, shards);
  const settings = new SqlSettingsStore(database, shards);
  const bot = new Bot(
    { matches, starter, library, store, scores, deliveries, settings, jobs, clock, limits, metrics: monitor, log },
    options,
  );
  return {
    bot,
    store,
    monitor,
    async stop() {
      await bot.stop();
      await jobs.close();
      monitor.close();
      database.close();
    },
  };
}
