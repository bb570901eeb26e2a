import { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { type Shard, ShardingManager } from 'discord.js';
import type { Shards } from '../../store/shards.js';
import type { Catalogue } from '../../text/index.js';
import { databasePath, type Settings } from '../settings.js';
import { newLog } from './log.js';
import { openDatabase } from './open.js';
import { allowanceOf, connectionOf, onShutdown } from './serve.js';

/** Discord allows each bucket one login every five seconds. */
const LOGIN_INTERVAL = 5500;
const RESTART = { first: 1000, longest: 600_000 };

/** Runs one process for each shard, all on this machine's database, and restarts any that dies. */
export async function runShards(shards: Shards, settings: Settings, t: Catalogue): Promise<void> {
  const connection = connectionOf(settings, t);
  const { loginsAtOnce } = await allowanceOf(connection, t);
  // Migrated once here, so that the shards need not race for it.
  openDatabase(databasePath(settings), t).close();
  const log = newLog(settings.logLevel ?? 'info');
  // The count is always a number: with 'auto', discord.js would ask the real Discord and ignore DISCORD_API_URL.
  const manager = new ShardingManager(fileURLToPath(new URL('../main.js', import.meta.url)), {
    totalShards: shards.count,
    token: connection.token,
    respawn: false,
  });
  let stopping = false;

  const keepAlive = async (shard: Shard): Promise<void> => {
    shard.args = ['shard', String(shard.id), String(shards.count)];
    for (let wait = RESTART.first; !stopping; wait = Math.min(RESTART.longest, 2 * wait)) {
      const born = performance.now();
      await once(await shard.spawn(-1), 'exit');
      if (stopping) return;
      if (performance.now() - born > RESTART.longest) wait = RESTART.first;
      log.error({ shard: shard.id, seconds: wait / 1000 }, 'a shard stopped; it will be restarted');
      await sleep(wait);
    }
  };
  const lives: Promise<void>[] = [];
  onShutdown(async () => {
    stopping = true;
    const children = [...manager.shards.values()].flatMap(({ process }) =>
      process instanceof ChildProcess ? [process] : [],
    );
    await Promise.all(children.map((child) => child.kill('SIGTERM') && once(child, 'exit')));
  });
  for (const id of shards.ids) {
    lives.push(keepAlive(manager.createShard(id)));
    await sleep(LOGIN_INTERVAL / loginsAtOnce);
  }
  await Promise.all(lives);
}
