import { setTimeout as sleep } from 'node:timers/promises';
import type { Claim } from '../../store/claim.js';
import type { Shards } from '../../store/shards.js';
import { claimSqlite } from '../../store/sqlite/claim.js';
import type { Database } from '../../store/tables.js';
import type { Catalogue } from '../../text/index.js';
import { Failure } from '../failure.js';
import type { Location } from '../settings.js';
import { onDatabase, openDatabase, postgres } from './open.js';

const ASK_EVERY = 500;

/** Claims shards of a database that has been opened before. It fails if another process has any of them. */
export async function claimNow(location: Location, shards: Shards, t: Catalogue): Promise<Claim> {
  const { name, url } = location;
  const claim = await onDatabase(location, t, async () => {
    if (!url) return claimSqlite(name, shards);
    const wanted = new (await import('../../store/postgres/claim.js')).PostgresClaim(url, shards);
    if (await wanted.take()) return wanted;
    await wanted.release();
    return undefined;
  });
  if (!claim) throw new Failure(t.cli.host.inUse({ name }));
  return claim;
}

/** Opens a database to serve some shards. On PostgreSQL it waits for them, and tells each time what it waits for. */
export async function openClaimed(
  location: Location,
  shards: Shards,
  onWait: (reason: 'owner' | Error) => Promise<void>,
  t: Catalogue,
): Promise<{ database: Database; claim: Claim }> {
  const { url } = location;
  if (!url) return { database: await openDatabase(location, t), claim: await claimNow(location, shards, t) };
  const claim = new (await import('../../store/postgres/claim.js')).PostgresClaim(url, shards);
  const { isPassing } = await postgres();
  for (; ; await sleep(ASK_EVERY)) {
    // A standby outlasts the database's absence, but not a fault that would never let it take over.
    const taken = await onDatabase(location, t, () =>
      claim.take().catch((error: unknown) => (isPassing(error) ? error : Promise.reject(error))),
    ).catch((error: unknown) => claim.release().then(() => Promise.reject(error)));
    if (taken === true) break;
    await onWait(taken || 'owner');
  }
  // It is opened only now, because a newer release may have migrated it during the wait.
  const database = await onDatabase(location, t, async () => (await postgres()).PostgresDatabase.open(url, claim));
  return { database, claim };
}
