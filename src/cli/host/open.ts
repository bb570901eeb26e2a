import { existsSync } from 'node:fs';
import { ForeignDatabase, NewerDatabase } from '../../store/migrations.js';
import { SqliteDatabase } from '../../store/sqlite/database.js';
import { contentsOf } from '../../store/sqlite/maintenance.js';
import type { Database } from '../../store/tables.js';
import type { Catalogue } from '../../text/index.js';
import { Failure, messageOf } from '../failure.js';
import type { Location } from '../settings.js';

/** What went wrong with a database, in words that say how to mend it. */
export function databaseFailure({ name, url }: Location, error: unknown, t: Catalogue): Failure {
  const { host, outputs } = t.cli;
  if (error instanceof Failure) return error;
  if (error instanceof NewerDatabase) return new Failure(host.newerDatabase(name, error.found, error.known));
  if (error instanceof ForeignDatabase) return new Failure(outputs.foreignDatabase(name));
  return new Failure((url ? host.badServer : host.badDatabase)(name, messageOf(error)));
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
    if (url) return (await import('../../store/postgres/database.js')).PostgresDatabase.open(url);
    // Opening another program's database would put our tables into it.
    if (existsSync(name) && contentsOf(name) === 'foreign') throw new ForeignDatabase();
    return new SqliteDatabase(name);
  });
}

export function existing(location: Location, t: Catalogue): Location {
  if (!location.url && !existsSync(location.name)) throw new Failure(t.cli.host.noDatabase(location.name));
  return location;
}
