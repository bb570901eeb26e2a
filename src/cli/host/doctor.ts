import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Allowance, Application, type Connection, type InstallSettings } from '../../bot/registration.js';
import { inspect } from '../../store/sqlite/maintenance.js';
import type { Catalogue } from '../../text/index.js';
import { Failure, messageOf } from '../failure.js';
import { print } from '../output.js';
import { databaseOf, readSettings } from '../settings.js';
import { VERSION } from '../version.js';
import { checkInstall } from './checks/install.js';
import { checkLive } from './checks/live.js';
import { nodeProblem } from './checks/node.js';
import { Advice, check } from './checks/report.js';
import { onDatabase, postgres } from './open.js';
import { allowanceOf, connectionOf, installSettingsOf } from './serve.js';

/** Earlier releases of Node get no more updates. */
const OLDEST_KEPT_UP = 22;
/** In milliseconds. A press takes seven round trips. */
const FAR = 30;

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

async function checkFont(t: Catalogue): Promise<void> {
  try {
    const { themeOf } = await import('../../render/art/themes.js');
    const { Scene } = await import('../../render/scene/scene.js');
    const { painter, colours } = themeOf({});
    const scene = new Scene(60, 60, painter.palette);
    scene.put(painter.text('Z', 40, colours.text), 0, 0);
    if (new Set(scene.frame().pixels).size < 2) throw new Error('no ink');
  } catch (error) {
    throw new Failure(t.doctor.badFont({ reason: messageOf(error) }));
  }
}

function checkNode(t: Catalogue): Advice | string {
  const problem = nodeProblem(t);
  if (problem) throw new Failure(problem);
  const { node } = process.versions;
  return Number.parseInt(node, 10) < OLDEST_KEPT_UP ? new Advice(t.doctor.oldNode({ version: node })) : node;
}

function checkDatabase(t: Catalogue): Promise<Advice | string> {
  const location = databaseOf(readSettings(t), t);
  const { name, url } = location;
  const named = (isNew: boolean): string => (isNew ? t.doctor.willBeMade({ file: name }) : name);
  return onDatabase(location, t, async () => {
    if (url) {
      const { blank, version, pooled, roundTrip } = await (await postgres()).inspectPostgres(url, 'writing');
      const found = `${named(blank)}; ${t.doctor.server({ version, pooled, milliseconds: Math.ceil(roundTrip) })}`;
      return roundTrip > FAR ? new Advice(`${found}. ${t.doctor.far}`) : found;
    }
    if (existsSync(name)) inspect(name);
    else accessSync(nearestExisting(name), constants.W_OK);
    return named(!existsSync(name));
  });
}

export interface DoctorFlags {
  readonly channel?: string;
  readonly wait: number;
}

/** Checks each thing that the bot needs, and says how to mend what is wrong. Without a channel it changes nothing. */
export async function doctor({ channel, wait }: DoctorFlags, t: Catalogue): Promise<void> {
  const words = t.doctor;
  const connection = (): Connection => connectionOf(readSettings(t), t);
  const found: { allowance?: Allowance; install?: InstallSettings } = {};
  const checkToken = async (): Promise<string> => {
    const allowance = await allowanceOf(connection(), t);
    Object.assign(found, { allowance, install: await installSettingsOf(connection(), t) });
    return words.allowance({ logins: allowance.loginsLeft, shards: allowance.recommendedShards });
  };
  const checkCommands = async (): Promise<void> => {
    if (!(await new Application(connection()).commandsAreCurrent())) throw new Failure(words.staleCommands);
  };

  await print(`zombies ${VERSION}, ${process.platform} ${process.arch}`);
  const safe = await check('node', true, () => checkNode(t), t);
  const settled = await check('settings', true, () => readSettings(t), t);
  // On a bad Node, opening the database could abort this process too.
  await check('database', settled && safe, () => checkDatabase(t), t);
  const drawn = await check('font', true, () => checkFont(t), t);
  const admitted = await check('token', settled, checkToken, t);
  await check('commands', admitted, checkCommands, t);
  const { allowance, install } = found;
  if (install) await checkInstall(install, t);
  if (channel === undefined) return;
  if (allowance && drawn) await checkLive({ connection: connection(), allowance, channel, wait }, t);
  else await check('channel', false, () => undefined, t);
}
