import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Claim } from '../../store/claim.js';
import { copyAll, Occupied, Unfaithful } from '../../store/copy.js';
import { ALL_SHARDS } from '../../store/shards.js';
import { hasClaims } from '../../store/sqlite/claim.js';
import type { Database } from '../../store/tables.js';
import type { Catalogue } from '../../text/index.js';
import { EXIT, Failure, messageOf } from '../failure.js';
import { type ForceFlag, isSameFile } from '../files/output-files.js';
import { print } from '../output.js';
import { type Location, locate } from '../settings.js';
import { claimNow } from './claims.js';
import { existing, isBlank, openDatabase, readSnapshot } from './open.js';

/** Copies the servers that one database has and another lacks. It leaves the source as it is. */
export async function move(
  places: { readonly from: string; readonly to: string },
  { force = false }: ForceFlag,
  t: Catalogue,
): Promise<void> {
  const [from, to] = [existing(locate(places.from, t), t), locate(places.to, t)];
  if (from.url || to.url ? from.name === to.name : isSameFile(from.name, to.name))
    throw new Failure(t.cli.host.sameFile, EXIT.usage);
  if (await isBlank(from, t)) throw new Failure(t.cli.outputs.blankDatabase({ file: from.name }));
  const isNew = !to.url && !existsSync(to.name);
  const claims: Claim[] = [];
  let destination: Database | undefined;
  try {
    // A backup may lie where nothing can be written.
    if (from.url || hasClaims(from.name)) claims.push(await claimNow(from, ALL_SHARDS, t));
    destination = await openDatabase(to, t);
    claims.push(await claimNow(to, ALL_SHARDS, t));
    await print(await copy(from, to, destination, force, t));
    if (isNew) await print(t.cli.host.newFile({ path: resolve(to.name) }));
  } finally {
    await destination?.close();
    for (const claim of claims) await claim.release();
  }
}

async function copy(from: Location, to: Location, into: Database, force: boolean, t: Catalogue): Promise<string> {
  const { host } = t.cli;
  const { games, rows } = await readSnapshot(from, (source) => copyAll(source, into, force)).catch((error: unknown) => {
    if (error instanceof Occupied) throw new Failure(host.occupied({ name: to.name, server: error.message }));
    const reason = error instanceof Unfaithful ? host.unfaithful({ server: error.message }) : messageOf(error);
    throw new Failure(host.notMoved({ from: from.name, to: to.name, reason }));
  });
  return host.copied({ games, rows, from: from.name, to: to.name });
}
