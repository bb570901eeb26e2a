import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { Application } from '../../bot/registration.js';
import { inspect } from '../../store/sqlite/maintenance.js';
import type { Catalogue } from '../../text/index.js';
import { EXIT, Failure, messageOf } from '../failure.js';
import { print } from '../output.js';
import { databasePath, readSettings } from '../settings.js';
import { onDatabase } from './open.js';
import { allowanceOf, connectionOf } from './serve.js';

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

async function checkFont(t: Catalogue): Promise<void> {
  try {
    const { themeOf } = await import('../../render/themes.js');
    const { Scene } = await import('../../render/scene/scene.js');
    const { painter, colours } = themeOf({});
    const scene = new Scene(60, 60, painter.palette);
    scene.put(painter.text('Z', 40, colours.text), 0, 0);
    if (new Set(scene.frame().pixels).size < 2) throw new Error('no ink');
  } catch (error) {
    throw new Failure(t.doctor.badFont(messageOf(error)));
  }
}

/** Checks each thing that the bot needs, changes nothing, and says how to mend what is wrong. */
export async function doctor(t: Catalogue): Promise<void> {
  const words = t.doctor;
  const check = async (name: keyof typeof words.checks, ready: boolean, test: () => unknown): Promise<boolean> => {
    try {
      const detail = ready ? await test() : words.skipped;
      await print(`${ready ? '✔' : '–'} ${words.checks[name]}${typeof detail === 'string' ? `: ${detail}` : ''}`);
      return ready;
    } catch (error) {
      await print(`✘ ${words.checks[name]}: ${messageOf(error)}`);
      process.exitCode = EXIT.failed;
      return false;
    }
  };

  const settled = await check('settings', true, () => readSettings(t));
  await check('database', settled, () => {
    const file = databasePath(readSettings(t));
    onDatabase(file, t, () => (existsSync(file) ? inspect(file) : accessSync(nearestExisting(file), constants.W_OK)));
    return existsSync(file) ? file : words.willBeMade(file);
  });
  await check('font', true, () => checkFont(t));
  const admitted = await check('token', settled, async () => {
    const { loginsLeft, recommendedShards } = await allowanceOf(connectionOf(readSettings(t), t), t);
    return words.allowance(loginsLeft, recommendedShards);
  });
  await check('commands', admitted, async () => {
    if (!(await new Application(connectionOf(readSettings(t), t)).commandsAreCurrent()))
      throw new Failure(words.staleCommands);
  });
}
