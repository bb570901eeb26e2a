import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import type Sqlite from 'better-sqlite3';
import { nameKey } from '../formats/name-key.js';
import { migrationFiles, NewerDatabase } from '../migrations.js';

export function formatOf(sqlite: Sqlite.Database): number {
  return Number(sqlite.pragma('user_version', { simple: true }));
}

/** Copies a database into a new file as it stands at one moment. Only its owner can read the copy. */
export function copyInto(sqlite: Sqlite.Database, copy: string): void {
  writeFileSync(copy, '', { mode: 0o600 });
  sqlite.prepare('VACUUM INTO ?').run(copy);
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
    copyInto(sqlite, backup);
  }
  sqlite
    .transaction(() => {
      // Read again under the lock: another process may have been here first.
      for (const migration of migrations.slice(formatOf(sqlite))) sqlite.exec(readFileSync(migration, 'utf8'));
      sqlite.pragma(`user_version = ${migrations.length}`);
    })
    .immediate();
}
