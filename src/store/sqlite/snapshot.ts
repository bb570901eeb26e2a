import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { migrationFiles } from '../migrations.js';
import { inScratchFolder } from '../scratch.js';
import type { Queries } from '../tables.js';
import { SqliteDatabase } from './database.js';
import { backUp } from './maintenance.js';
import { formatOf } from './migrate.js';

/** Reads a file as it stands at one moment, without changing it. An older format is migrated in a copy. */
export async function readSqlite<Result>(file: string, work: (db: Queries) => Promise<Result>): Promise<Result> {
  const database = new Sqlite(file, { fileMustExist: true });
  try {
    database.exec('BEGIN');
    if (formatOf(database) === migrationFiles().length)
      return await work(new Kysely({ dialect: new SqliteDialect({ database }) }));
  } finally {
    database.close();
  }
  return inScratchFolder(tmpdir(), (folder) => {
    const copy = join(folder, 'migrated.db');
    backUp(file, copy);
    new SqliteDatabase(copy).close();
    return readSqlite(copy, work);
  });
}
