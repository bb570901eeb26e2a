import { DISCORD_LIMITS } from '../../sandbox/discord/rate-limits.js';
import { Sandbox } from '../../sandbox/sandbox.js';
import { HOME_SERVER } from '../../sandbox/state.js';
import { scopes } from '../../store/queries/scopes.js';
import { ALL_SHARDS } from '../../store/shards.js';
import type { Catalogue } from '../../text/index.js';
import { Failure } from '../failure.js';
import { exampleFiles } from '../files/examples.js';
import { print } from '../output.js';
import { databaseOf, inDataFolder, type Settings } from '../settings.js';
import { claimNow } from './claims.js';
import { newLog } from './log.js';
import { openDatabase } from './open.js';
import { serve, warnOfNode } from './serve.js';

const USUAL_PORT = 4646;

/** Runs the bot on a local Discord. It never uses `DISCORD_TOKEN`. */
export async function runSandbox(
  { port, faults }: { port?: number; faults?: number },
  settings: Settings,
  t: Catalogue,
): Promise<void> {
  const location = databaseOf(settings, t, 'sandbox.db');
  const { name, url } = location;
  warnOfNode(t);
  const database = await openDatabase(location, t);
  const discord = new Sandbox({
    folder: `${url ? inDataFolder(name.replace(/\W+/g, '-')) : name}-channels`,
    botName: t.game.name,
    examples: exampleFiles(),
    rateLimits: DISCORD_LIMITS,
  });
  // Here, real games would find their channels gone, and be closed.
  const isLocal = (scope: string): boolean =>
    scope === HOME_SERVER || discord.state.channels.has(scope.replace(/^(dm|group):/, ''));
  const found = await database.read(scopes).finally(() => database.close());
  if (!found.every(isLocal)) throw new Failure(t.cli.host.realDatabase({ file: name }));

  // It has its own Discord, so there is nothing that it could stand by for.
  await (await claimNow(location, ALL_SHARDS, t)).release();

  await discord.listen(port ?? USUAL_PORT).catch(() => {
    if (port !== undefined) throw new Failure(t.cli.host.portTaken({ port }));
    return discord.listen(0);
  });
  if (faults) discord.faults.atRandom(faults / 100);
  const connection = { token: discord.token, api: discord.api };
  await serve(
    { connection, location, discord, shards: ALL_SHARDS, log: newLog(settings.logLevel ?? 'warn') },
    settings,
    t,
  );
  await print(t.cli.host.sandbox({ address: discord.origin, database: name }));
}
