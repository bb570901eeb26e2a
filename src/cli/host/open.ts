import { existsSync } from 'node:fs';
import { Database } from '../../store/database.js';
import { NewerDatabase } from '../../store/migrate.js';
import type { Catalogue } from '../../text/index.js';
import { Failure, messageOf } from '../failure.js';

/** Runs work on a database file, and turns what goes wrong into words that say how to mend it. */
export function onDatabase<Result>(file: string, t: Catalogue, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new Failure(
      error instanceof NewerDatabase
        ? t.cli.host.newerDatabase(file, error.found, error.known)
        : t.cli.host.badDatabase(file, messageOf(error)),
    );
  }
}

export function openDatabase(file: string, t: Catalogue): Database {
  return onDatabase(file, t, () => new Database(file));
}

export function existing(file: string, t: Catalogue): string {
  if (!existsSync(file)) throw new Failure(t.cli.host.noDatabase(file));
  return file;
}
