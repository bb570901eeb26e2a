import { realpathSync, statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { ForeignDatabase, migrationFiles, NewerDatabase } from '../migrations.js';
import { copyInto, formatOf } from './migrate.js';
import { scrub } from './scrub.js';

/** Opens a database without migrating it. */
function withExisting<Result>(file: string, work: (sqlite: Sqlite.Database) => Result): Result {
  const sqlite = new Sqlite(realpathSync(file), { fileMustExist: true });
  try {
    return work(sqlite);
  } finally {
    sqlite.close();
  }
}

/** Throws for a file from a newer release, whose tables may be anything. */
export function refuseNewer(file: string): void {
  const [found, known] = [withExisting(file, formatOf), migrationFiles().length];
  if (found > known) throw new NewerDatabase(file, found, known);
}

/** Copies a database into a new file as it stands at one moment, while others write to it. */
export function backUp(file: string, copy: string): void {
  withExisting(file, (sqlite) => {
    copyInto(sqlite, copy);
    // Its reading may have kept an erasure from being finished.
    scrub(sqlite);
  });
}

/** What a database holds: games, our tables without any, another program's tables, or no tables. */
export function contentsOf(file: string): 'games' | 'noGames' | 'foreign' | 'blank' {
  // Opening an empty file would make SQLite delete the log beside it, which may be all that is left.
  if (statSync(file).size === 0) return 'blank';
  return withExisting(file, (sqlite) => {
    const tables = sqlite.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
    if (tables.length === 0) return 'blank';
    const columns = sqlite.prepare("SELECT name FROM pragma_table_info('games')").pluck().all();
    if (formatOf(sqlite) === 0 || !columns.includes('scope')) return 'foreign';
    return sqlite.prepare('SELECT 1 FROM games LIMIT 1').get() ? 'games' : 'noGames';
  });
}

/** Throws if a database is damaged, too new, another program's or can't be written. It changes nothing. */
export function inspect(file: string): void {
  refuseNewer(file);
  if (contentsOf(file) === 'foreign') throw new ForeignDatabase();
  withExisting(file, (sqlite) => {
    const verdict = sqlite.pragma('quick_check', { simple: true });
    if (verdict !== 'ok') throw new Error(String(verdict));
    sqlite.exec('BEGIN IMMEDIATE; ROLLBACK');
  });
}
