import { existsSync } from 'node:fs';
import { NewerDatabase } from '../../store/migrations.js';
import { SqliteDatabase } from '../../store/sqlite/database.js';
import type { Database } from '../../store/tables.js';
import type { Catalogue } from '../../text/index.js';
import { Failure, messageOf } from '../failure.js';

/** What went wrong with a database file, in words that say how to mend it. */
export function databaseFailure(file: string, error: unknown, t: Catalogue): Failure {
  return new Failure(
    error instanceof NewerDatabase
      ? t.cli.host.newerDatabase(file, error.found, error.known)
      : t.cli.host.badDatabase(file, messageOf(error)),
  );
}

export function onDatabase<Result>(file: string, t: Catalogue, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw databaseFailure(file, error, t);
  }
}

export function openDatabase(file: string, t: Catalogue): Database {
  return onDatabase(file, t, () => new SqliteDatabase(file));
}

export function existing(file: string, t: Catalogue): string {
  if (!existsSync(file)) throw new Failure(t.cli.host.noDatabase(file));
  return file;
}
