import { renameSync, rmSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { formatOf, migrationFiles, NewerDatabase } from './migrate.js';

/** Opens a database without migrating it. */
function withExisting<Result>(file: string, work: (sqlite: Sqlite.Database) => Result): Result {
  const sqlite = new Sqlite(file, { fileMustExist: true });
  try {
    return work(sqlite);
  } finally {
    sqlite.close();
  }
}

/** Copies a database as it stands at one moment, while others write to it. The copy appears whole or not at all. */
export function backUp(file: string, copy: string): void {
  const partial = `${copy}.partial`;
  rmSync(partial, { force: true });
  try {
    withExisting(file, (sqlite) => sqlite.prepare('VACUUM INTO ?').run(partial));
    renameSync(partial, copy);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Throws if a database is damaged, too new or can't be written. It changes nothing. */
export function inspect(file: string): void {
  withExisting(file, (sqlite) => {
    const known = migrationFiles().length;
    if (formatOf(sqlite) > known) throw new NewerDatabase(file, formatOf(sqlite), known);
    const verdict = sqlite.pragma('quick_check', { simple: true });
    if (verdict !== 'ok') throw new Error(String(verdict));
    sqlite.exec('BEGIN IMMEDIATE; ROLLBACK');
  });
}
