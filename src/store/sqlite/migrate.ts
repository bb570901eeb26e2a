import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type Sqlite from 'better-sqlite3';
import { nameKey } from '../formats/name-key.js';

const MIGRATIONS = fileURLToPath(new URL('../../../migrations', import.meta.url));

export class NewerDatabase extends Error {
  override readonly name = 'NewerDatabase';

  constructor(
    readonly file: string,
    readonly found: number,
    readonly known: number,
  ) {
    super(`${file} has format ${found}, and this release knows formats up to ${known}.`);
  }
}

export function formatOf(sqlite: Sqlite.Database): number {
  return Number(sqlite.pragma('user_version', { simple: true }));
}

/** The SQL files in order. The format of a database is how many of them it has had. */
export function migrationFiles(folder = MIGRATIONS): string[] {
  return readdirSync(folder)
    .filter((name) => /^\d+_.*\.sql$/.test(name))
    .sort()
    .map((name) => join(folder, name));
}

/** Brings a database up to date, all or nothing, after copying it to `FILE.format-N.bak`. */
export function migrate(sqlite: Sqlite.Database, file: string, migrations = migrationFiles()): void {
  const found = formatOf(sqlite);
  if (found > migrations.length) throw new NewerDatabase(file, found, migrations.length);
  if (found === migrations.length) return;
  sqlite.function('name_key', (name: unknown) => (typeof name === 'string' ? nameKey(name) : null));
  if (found > 0) {
    const backup = `${file}.format-${found}.bak`;
    rmSync(backup, { force: true });
    sqlite.prepare('VACUUM INTO ?').run(backup);
  }
  sqlite
    .transaction(() => {
      // Read again under the lock: another process may have been here first.
      for (const migration of migrations.slice(formatOf(sqlite))) sqlite.exec(readFileSync(migration, 'utf8'));
      sqlite.pragma(`user_version = ${migrations.length}`);
    })
    .immediate();
}
