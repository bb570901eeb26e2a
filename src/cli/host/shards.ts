import { fileURLToPath } from 'node:url';
import { ShardProcesses } from '../../bot/discord/shard-processes.js';
import type { Shards } from '../../store/shards.js';
import type { Catalogue } from '../../text/index.js';
import { databaseOf, type Settings } from '../settings.js';
import { claimNow } from './claims.js';
import { newLog } from './log.js';
import { openDatabase } from './open.js';
import { allowanceOf, connectionOf, onShutdown } from './serve.js';

/** Runs one process for each shard, all on one database. */
export async function runShards(shards: Shards, settings: Settings, t: Catalogue): Promise<void> {
  const connection = connectionOf(settings, t);
  await allowanceOf(connection, t);
  // Migrated once here, so that the shards need not race for it.
  const location = databaseOf(settings, t);
  await (await openDatabase(location, t)).close();
  // A shard that is refused would only be started again and again.
  if (!location.url) await (await claimNow(location, shards, t)).release();
  const script = fileURLToPath(new URL('../main.js', import.meta.url));
  const argsFor = (id: number): string[] => ['shard', String(id), String(shards.count)];
  const processes = new ShardProcesses(
    { ...shards, script, argsFor, token: connection.token },
    newLog(settings.logLevel ?? 'info'),
  );
  onShutdown(() => processes.stop());
  await processes.run();
}
