import { closeSync, copyFileSync, existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CALM, control, turnOf } from '../support/chat.js';
import { botEnv, botProcess, inRepo, launch, zombies } from '../support/cli.js';
import { freePort } from '../support/cluster.js';
import { eventually, localDiscord, scratchFolder } from '../support/discord.js';

test('the bot prints its invite, serves health and metrics, and on SIGTERM finishes its work and exits 0', async () => {
  const { discord, red } = await localDiscord();
  const port = await freePort();
  const bot = await botProcess(discord, join(scratchFolder(), 'test.db'), { ZOMBIES_METRICS_PORT: String(port) });
  expect(bot.stdout).toContain('scope=bot+applications.commands&permissions=309237681152');
  const board = await red.start(CALM);
  discord.faults.plan(/PATCH/, { kind: 'rateLimit', seconds: 0.01 });
  discord.faults.plan(/callback/, { kind: 'refuse', with: 'unknownInteraction' });
  await red.person.press(board, control(board, '⬆️').custom_id);
  await eventually(() => expect(turnOf(board)).toBe(2));
  expect((await fetch(`http://127.0.0.1:${port}/health`)).status).toBe(200);
  const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  for (const line of [
    'presses_total{kind="command"} 1',
    'open_games 1',
    'answer_seconds_count 1',
    'discord_errors_total{code="10062"} 1',
    'invalid_requests 1',
    'rate_limited_seconds_total 1',
  ])
    expect(metrics).toContain(`zombies_${line}`);
  expect(metrics).toMatch(/^zombies_fullest_server_bytes [1-9]\d{2,3}$/m);

  let arrived = false;
  discord.faults.atRandom(1, () => {
    arrived = true;
    return 0;
  });
  const pending = red.person.press(board, control(board, '⬆️').custom_id);
  await eventually(() => expect(arrived).toBe(true));
  const { code, stderr } = await bot.end('SIGTERM');
  expect([code, (await pending).acknowledged, turnOf(board)]).toEqual([0, true, 3]);
  const logged = stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(logged.map(({ msg }) => msg)).toContain('connected');
  expect(logged.filter(({ level }) => level >= 50)).toEqual([]);
});

test('doctor says what is wrong and how to mend it', async () => {
  const { discord } = await localDiscord();
  const file = join(scratchFolder(), 'test.db');
  const doctor = (env) => zombies(['doctor'], { env: { ...botEnv(discord, file), ...env } });
  expect(await doctor()).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/will be made.*✔ Font.*✔ Token.*✘ Commands: .*registers them/s),
  });
  expect((await doctor({ DISCORD_TOKEN: 'wrong' })).stdout).toMatch(/✘ Token: .*Reset the token.*\n– Commands/);
  expect((await doctor({ ZOMBIES_MAX_AGENTS: 'many' })).stdout).toContain(
    '✘ Settings: ZOMBIES_MAX_AGENTS must be a whole number',
  );
  expect((await doctor({ ZOMBIES_DB: inRepo('package.json') })).stdout).toMatch(/✘ Database: .*not a database/);
  await botProcess(discord, file);
  expect(await doctor()).toMatchObject({ code: 0, stdout: expect.not.stringContaining('✘') });
});

test('a backup made while games run can be restored and played on', async () => {
  const { discord, red } = await localDiscord();
  const folder = scratchFolder();
  const [file, copy, restored] = ['live.db', 'copy.db', 'restored.db'].map((name) => join(folder, name));
  const bot = await botProcess(discord, file);
  const board = await red.start(CALM);
  await red.press(board, '⬆️');
  expect((await zombies(['backup', copy], { env: { ZOMBIES_DB: file } })).code).toBe(0);
  expect((await zombies(['backup', file], { env: { ZOMBIES_DB: file } })).code).toBe(2);
  for (const arrow of ['⬆️', '⬆️']) await red.press(board, arrow);
  await bot.end('SIGKILL');

  copyFileSync(copy, restored);
  await botProcess(discord, restored);
  // The board is ahead of the backup, so the first press only brings it back in step.
  await red.press(board, '⬅️');
  expect(turnOf(board)).toBe(2);
  await red.press(board, '⬅️');
  expect(turnOf(board)).toBe(3);
});

test('the sandbox refuses a database that holds games from Discord', async () => {
  const { discord, red, as } = await localDiscord();
  const file = join(scratchFolder(), 'real.db');
  const [channel] = discord.addServer('999000000000000000');
  await botProcess(discord, file);
  await as(red.person.user, channel).start(CALM);
  expect(await zombies(['sandbox', '--port', '0'], { env: { ZOMBIES_DB: file } })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('holds games from Discord'),
  });
});

test.runIf(existsSync('/dev/full'))('the bot lives with its log on a full disk', async () => {
  const { discord, red } = await localDiscord();
  const stderr = openSync('/dev/full', 'w');
  const bot = launch(['bot'], { env: botEnv(discord, join(scratchFolder(), 'test.db')), stderr });
  closeSync(stderr);
  await bot.prints(/The bot is running/);
  discord.gateway.drop();
  expect(turnOf(await red.start(CALM))).toBe(1);
});
