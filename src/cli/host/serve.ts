import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import type { Logger } from 'pino';
import {
  type Allowance,
  Application,
  BadToken,
  type Connection,
  type InstallSettings,
  inviteLink,
  userInstallLink,
} from '../../bot/registration.js';
import { DIFFICULTIES } from '../../match/match.js';
import { systemClock } from '../../match/runtime/clock.js';
import type { Shards } from '../../store/shards.js';
import type { Database } from '../../store/tables.js';
import type { Catalogue } from '../../text/index.js';
import { EXIT, Failure, messageOf } from '../failure.js';
import { print, warn } from '../output.js';
import { databaseOf, type Settings } from '../settings.js';
import { nodeProblem } from './checks/node.js';
import { newLog } from './log.js';
import { openDatabase } from './open.js';
import { wire } from './wiring.js';

/** With fewer logins left than this, something is restarting the bot in a loop. */
export const LOGINS_IN_RESERVE = 100;

export function connectionOf({ token, api }: Settings, t: Catalogue): Connection {
  if (!token) throw new Failure(t.cli.host.noToken);
  return { token, api };
}

/** Checks the token with one request, before any login. */
export async function allowanceOf(connection: Connection, t: Catalogue): Promise<Allowance> {
  try {
    return await new Application(connection).allowance();
  } catch (error) {
    throw new Failure(error instanceof BadToken ? t.cli.host.badToken : t.cli.host.unreachable(messageOf(error)));
  }
}

export function installSettingsOf(connection: Connection, t: Catalogue): Promise<InstallSettings> {
  return new Application(connection).installSettings().catch((error: unknown) => {
    throw new Failure(t.cli.host.unreachable(messageOf(error)));
  });
}

/** An abort inside SQLite explains nothing, so its likely cause is named beforehand. */
export function warnOfNode(t: Catalogue): void {
  const problem = nodeProblem(t);
  if (problem) warn(problem);
}

/** Runs `stop` and exits when the process is asked to end, or when the shard manager that started it is gone. */
export function onShutdown(stop: () => Promise<unknown>): (exitCode: number) => void {
  let stopping = false;
  const shutDown = (exitCode: number): void => {
    if (!stopping) void stop().finally(() => process.exit(exitCode));
    stopping = true;
  };
  for (const event of ['SIGTERM', 'SIGINT', 'disconnect']) process.on(event, () => shutDown(EXIT.done));
  return shutDown;
}

export interface Serving {
  readonly connection: Connection;
  readonly database: Database;
  readonly shards: Shards;
  readonly log: Logger;
  /** Closed after the bot. */
  readonly discord?: { close(): Promise<void> };
}

/** Runs the bot until the process is ended. Returns its application's id once it is connected. */
export async function serve(
  { connection, database, shards, log, discord }: Serving,
  settings: Settings,
  t: Catalogue,
): Promise<string> {
  // On a machine with memory to spare, V8 lets garbage grow to four times the live heap before it collects.
  setFlagsFromString('--heap-growing-percent=30');
  const onFatal = (code: number): void => {
    warn(t.cli.host.closed(code));
    shutDown(EXIT.failed);
  };
  const { bot, store, monitor, puzzles, stop } = wire({
    ...connection,
    database,
    shards,
    log,
    onFatal,
    clock: systemClock,
    limits: settings.limits,
  });
  const shutDown = onShutdown(() => stop().then(() => discord?.close()));
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'unhandled rejection'));
  const { port, host } = settings.metrics;
  if (port !== undefined) {
    const own = port + (shards.ids[0] ?? 0);
    await monitor
      .listen(own, host, { healthy: () => bot.healthy, openGames: () => store.matches.openCount() })
      .catch(() => {
        throw new Failure(t.cli.host.portTaken(own));
      });
  }
  for (const difficulty of DIFFICULTIES) void puzzles.fill(difficulty);
  return bot.start().catch((error: unknown) => {
    throw new Failure(t.cli.host.unreachable(messageOf(error)));
  });
}

/** Runs one process on Discord. */
export async function runBot(shards: Shards, settings: Settings, t: Catalogue): Promise<void> {
  const connection = connectionOf(settings, t);
  const log = newLog(settings.logLevel ?? 'info');
  const { loginsLeft, millisecondsToReset } = await allowanceOf(connection, t);
  if (loginsLeft < LOGINS_IN_RESERVE) {
    // Spreading the rest over the day keeps a restart loop from getting the token reset.
    const wait = millisecondsToReset / Math.max(1, loginsLeft / shards.count - 1);
    log.warn({ loginsLeft, seconds: Math.round(wait / 1000) }, 'few logins are left today; waiting before the next');
    await sleep(wait);
  }
  const location = databaseOf(settings, t);
  const install = shards.ids.includes(0) ? await installSettingsOf(connection, t) : undefined;
  warnOfNode(t);
  const id = await serve({ connection, shards, log, database: await openDatabase(location, t) }, settings, t);
  if (install)
    await print(
      t.doctor.running(inviteLink(id), install.userInstalls ? userInstallLink(id) : undefined, location.name),
    );
}
