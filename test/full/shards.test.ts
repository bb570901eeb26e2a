import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CALM, turnOf } from '../support/chat.js';
import { botEnv, launch, zombies } from '../support/cli.js';
import { freePort } from '../support/cluster.js';
import { testDatabase } from '../support/database.js';
import { eventually, localDiscord, scratchFolder } from '../support/discord.js';

test('two instances serve four shards, on the database that two shards served', async () => {
  const { discord, red, as } = await localDiscord();
  const first = join(scratchFolder(), 'games.db');
  const players = [0n, 1n, 2n, 3n].map((shard) =>
    as(red.person.user, discord.addServer(String(((1n << 38n) + shard) << 22n))[0]),
  );
  const instance = async (file, flags, shards) => {
    const run = launch(['bot', ...flags.split(' ')], { env: botEnv(discord, file) });
    await eventually(() => expect([discord.gateway.shards, discord.state.commands.length]).toEqual([shards, 1]));
    return run;
  };
  const pressAll = async (shards) => {
    for (const shard of shards) await players[shard].press(boards[shard], '➡️');
  };

  const both = await instance(first, '--shards 2', [0, 1]);
  const boards = [];
  for (const player of players) boards.push(await player.start(CALM));
  await pressAll([0, 1, 2, 3]);
  expect((await both.end('SIGTERM')).code).toBe(0);
  const doomed = await instance(first, '--shards 4 --shard-ids 0,1', [0, 1]);
  const survivor = await instance(first, '--shards 4 --shard-ids 2,3', [0, 1, 2, 3]);
  await pressAll([0, 1, 2, 3]);
  await doomed.end('SIGKILL');
  await eventually(() => expect(discord.gateway.shards).toEqual([2, 3]));
  await pressAll([2, 3]);
  expect(boards.map(turnOf)).toEqual([3, 3, 4, 4]);
  expect((await players[3].run('history')).content).toContain('Turn 4');

  // A shard that dies is started again by its manager.
  const { pid } = JSON.parse((await survivor.prints(/^.*"shard":3,"msg":"connected".*$/m))[0]);
  const { identifies } = discord.gateway;
  process.kill(pid, 'SIGKILL');
  await eventually(() => expect(discord.gateway.identifies).toBe(identifies + 1));
  await pressAll([3]);
  expect(turnOf(boards[3])).toBe(5);
});

test('shards of one bucket take turns to log in, though each is started by itself, and health asks them all', async () => {
  const { discord } = await localDiscord({ rateLimits: { logins: { requests: 1, seconds: 5 } } });
  const env = { ...botEnv(discord, await testDatabase()), ZOMBIES_METRICS_PORT: String(await freePort(3)) };
  const flags = (ids) => ['--shards', '3', '--shard-ids', ids];
  const bots = ['1', '2'].map((id) => launch(['bot', ...flags(id)], { env }));
  for (const bot of bots) await bot.prints(/"connected"/);
  expect(discord.gateway.identifies).toBe(2);
  await eventually(async () =>
    expect(await zombies(['health', ...flags('1,2')], { env })).toMatchObject({
      code: 0,
      stdout: '✔ 1: ok\n✔ 2: ok\n',
    }),
  );
  await bots[1].end('SIGTERM');
  expect(await zombies(['health', ...flags('1,2')], { env })).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/✔ 1.*✘ 2/s),
  });
});
