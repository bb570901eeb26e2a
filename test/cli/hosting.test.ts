import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { newLog } from '../../src/cli/host/log.js';
import { botEnv, zombies } from '../support/cli.js';
import { localDiscord, scratchFolder } from '../support/discord.js';

test('a logged error leaves out the address and the request, which hold tokens', () => {
  const logged = [];
  const error = Object.assign(new Error('Unknown Webhook'), {
    code: 10015,
    url: '/webhooks/1/SECRET',
    requestBody: 'SECRET',
  });
  newLog('info', { write: (line) => logged.push(line) }).error({ err: error });
  expect([logged[0].includes('10015'), logged[0].includes('SECRET')]).toEqual([true, false]);
});

test('a database from a newer release is refused untouched', async () => {
  const { discord } = await localDiscord();
  const file = join(scratchFolder(), 'future.db');
  new Sqlite(file).exec('CREATE TABLE future (x); PRAGMA user_version = 999').close();
  const before = readFileSync(file);
  expect(await zombies(['bot'], { env: botEnv(discord, file) })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('newer release'),
  });
  expect(readFileSync(file).equals(before)).toBe(true);
});

test.each([
  ['a byte order mark', (text) => `\ufeff${text}`],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('.env is read from its first line with %s, and the environment wins over it', async (_, saved) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, '.env'), saved('ZOMBIES_DB=mine.db\r\n'));
  const named = async (env) =>
    (await zombies(['backup', 'copy.db'], { cwd, env: { XDG_DATA_HOME: cwd, ...env } })).stderr;
  expect([await named(), await named({ ZOMBIES_DB: 'other.db' })]).toEqual([
    expect.stringContaining('mine.db'),
    expect.stringContaining('other.db'),
  ]);
});
