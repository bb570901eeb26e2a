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
import { Jobs } from '../../jobs/jobs.js';
import { systemClock } from '../../match/runtime/clock.js';
import { PuzzleStock } from '../../match/runtime/puzzle-stock.js';
import type { Shards } from '../../store/shards.js';
import type { Catalogue } from '../../text/index.js';
import { EXIT, Failure, messageOf } from '../failure.js';
import { print, warn } from '../output.js';
import { databaseOf, type Location, type Settings } from '../settings.js';
import { nodeProblem } from './checks/node.js';
import { openClaimed } from './claims.js';
import { portOf } from './health.js';
import { newLog } from './log.js';
import { Monitor, type Waiting } from './monitor.js';
import { onDatabase, openDatabase, postgres } from './open.js';
import { type Running, wire } from './wiring.js';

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
    throw new Failure(
      error instanceof BadToken ? t.cli.host.badToken : t.cli.host.unreachable({ reason: messageOf(error) }),
    );
  }
}

export function installSettingsOf(connection: Connection, t: Catalogue): Promise<InstallSettings> {
  return new Application(connection).installSettings().catch((error: unknown) => {
    throw new Failure(t.cli.host.unreachable({ reason: messageOf(error) }));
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
  readonly location: Location;
  readonly shards: Shards;
  readonly log: Logger;
  /** Closed after the bot. */
  readonly discord?: { close(): Promise<void> };
}

/** Runs the bot until the process is ended. Returns its application's id once it is first connected. */
export async function serve(
  { connection, location, shards, log, discord }: Serving,
  settings: Settings,
  t: Catalogue,
): Promise<string> {
  // On a machine with memory to spare, V8 lets garbage grow to four times the live heap before it collects.
  setFlagsFromString('--heap-growing-percent=30');
  const jobs = new Jobs();
  const puzzles = new PuzzleStock({
    generate: (request) => jobs.generate(request),
    onError: (error) => log.warn({ err: error }, 'no puzzle could be generated; spares stand in'),
  });
  let running: Running | undefined;
  let waiting: Waiting = 'starting';
  let stopped: Promise<void> | undefined;
  let ending = false;
  const stop = async (): Promise<void> => {
    stopped ??= running?.stop();
    await stopped;
  };
  const shutDown = onShutdown(() => {
    ending = true;
    puzzles.close();
    return stop().then(() => Promise.all([jobs.close(), discord?.close()]));
  });
  const fail = (message: string): void => {
    warn(message);
    shutDown(EXIT.failed);
  };
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'unhandled rejection'));

  const monitor = new Monitor();
  const { port, host } = settings.metrics;
  let listening: Promise<unknown> | undefined;
  const listen = async (): Promise<void> => {
    if (port === undefined) return;
    const own = portOf(port, shards.ids[0] ?? 0);
    listening ??= monitor.listen(own, host, () => running ?? waiting);
    await listening.catch(() => {
      throw new Failure(t.cli.host.portTaken({ port: own }));
    });
  };
  const standBy = (reason: 'owner' | Error): Promise<void> => {
    const before = waiting;
    waiting = reason === 'owner' ? 'standby' : 'noDatabase';
    if (waiting !== before && reason === 'owner')
      log.info({ shards: shards.ids }, 'standing by while another process has the shard');
    else if (waiting !== before) log.error({ err: reason }, 'the shard can’t be claimed; it will be tried again');
    return listen();
  };

  /** Serves for as long as the claim lasts, and then stands by for it again. */
  const takeOver = async (): Promise<string> => {
    const { database, claim } = await openClaimed(location, shards, standBy, t);
    waiting = 'starting';
    if (claim.standing === 'lost') return Promise.all([database.close(), claim.release()]).then(takeOver);
    const onFatal = (code: number): void => fail(t.cli.host.closed({ code }));
    const { limits } = settings;
    running = wire({
      ...connection,
      database,
      claim,
      jobs,
      puzzles,
      monitor,
      shards,
      log,
      onFatal,
      clock: systemClock,
      limits,
    });
    const { bot } = running;
    const standDown = async (): Promise<void> => {
      await stop();
      running = stopped = undefined;
      if (!ending) await takeOver();
    };
    claim.listeners.add(() => {
      if (claim.standing === 'lost') standDown().catch((error: unknown) => fail(messageOf(error)));
    });
    await listen();
    void puzzles.fill();
    return bot.start().catch((error: unknown) => {
      throw new Failure(t.cli.host.unreachable({ reason: messageOf(error) }));
    });
  };
  // A wrong address, password or server is reported at once, and not waited out as a standby.
  const { url } = location;
  if (url) await onDatabase(location, t, async () => (await postgres()).inspectPostgres(url, 'writing'));
  if (url) await (await openDatabase(location, t)).close();
  return takeOver();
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
  warnOfNode(t);
  const id = await serve({ connection, shards, log, location }, settings, t);
  if (!shards.ids.includes(0)) return;
  const install = await installSettingsOf(connection, t).catch(() => undefined);
  const forUsers = install?.userInstalls ? [t.doctor.forUsers({ link: userInstallLink(id) })] : [];
  const lines = [
    t.doctor.running({ invite: inviteLink(id) }),
    ...forUsers,
    t.doctor.storedIn({ database: location.name }),
  ];
  await print(lines.join('\n'));
}
