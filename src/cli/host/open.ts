import { existsSync } from 'node:fs';
import { ForeignDatabase, NewerDatabase } from '../../store/migrations.js';
import { faultOf } from '../../store/postgres/faults.js';
import { SqliteDatabase } from '../../store/sqlite/database.js';
import { contentsOf, refuseNewer } from '../../store/sqlite/maintenance.js';
import { readSqlite } from '../../store/sqlite/snapshot.js';
import type { Database, Queries } from '../../store/tables.js';
import type { Catalogue } from '../../text/index.js';
import { Failure, messageOf } from '../failure.js';
import type { Location } from '../settings.js';

/** `pg` is loaded only for those who use it. */
export const postgres = (): Promise<typeof import('../../store/postgres/database.js')> =>
  import('../../store/postgres/database.js');

/** What went wrong with a database, in words that say how to mend it. */
function databaseFailure({ name, url }: Location, error: unknown, t: Catalogue): Failure {
  const { host, outputs } = t.cli;
  if (error instanceof Failure) return error;
  if (error instanceof NewerDatabase)
    return new Failure(host.newerDatabase({ file: name, found: error.found, known: error.known }));
  if (error instanceof ForeignDatabase) return new Failure(outputs.foreignDatabase({ file: name }));
  if (url)
    return new Failure(host.badServer({ name, reason: messageOf(error), remedy: host.serverRemedies[faultOf(error)] }));
  return new Failure(host.badDatabase({ file: name, reason: messageOf(error) }));
}

export async function onDatabase<Result>(
  location: Location,
  t: Catalogue,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw databaseFailure(location, error, t);
  }
}

export function openDatabase(location: Location, t: Catalogue): Promise<Database> {
  const { name, url } = location;
  return onDatabase<Database>(location, t, async () => {
    if (url) return (await postgres()).PostgresDatabase.open(url);
    // Opening another program's database would put our tables into it.
    if (existsSync(name)) await isBlank(location, t);
    return new SqliteDatabase(name);
  });
}

/** Whether a database has no tables. It fails for one that is too new or another program's, and changes nothing. */
export function isBlank(location: Location, t: Catalogue): Promise<boolean> {
  const { name, url } = location;
  return onDatabase(location, t, async () => {
    if (url) return (await (await postgres()).inspectPostgres(url, 'reading')).blank;
    const contents = contentsOf(name);
    if (contents !== 'blank') refuseNewer(name);
    if (contents === 'foreign') throw new ForeignDatabase();
    return contents === 'blank';
  });
}

export async function readSnapshot<Result>(
  { name, url }: Location,
  work: (db: Queries) => Promise<Result>,
): Promise<Result> {
  return url ? (await postgres()).readPostgres(url, work) : readSqlite(name, work);
}

export function existing(location: Location, t: Catalogue): Location {
  if (!location.url && !existsSync(location.name)) throw new Failure(t.cli.host.noDatabase({ file: location.name }));
  return location;
}
