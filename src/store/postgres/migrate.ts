import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type pg from 'pg';
import { MIGRATIONS, migrationFiles, NewerDatabase } from '../migrations.js';

/** Any number will do, as long as every release takes the same lock. */
const MIGRATION_LOCK = 7_160_001;

export function postgresMigrations(): string[] {
  return migrationFiles(join(MIGRATIONS, 'postgres'));
}

/** Brings a database up to date, all or nothing. `name` is what an error may call it. */
export async function migratePostgres(client: pg.ClientBase, name: string): Promise<void> {
  const files = postgresMigrations();
  await client.query('BEGIN');
  try {
    await client.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
    await client.query('CREATE TABLE IF NOT EXISTS zombies_migrations (number integer PRIMARY KEY)');
    const found = (await client.query('SELECT number FROM zombies_migrations')).rows.length;
    if (found > files.length) throw new NewerDatabase(name, found, files.length);
    for (const [index, file] of files.entries()) {
      if (index < found) continue;
      await client.query(readFileSync(file, 'utf8'));
      await client.query('INSERT INTO zombies_migrations VALUES ($1)', [index + 1]);
    }
    await client.query('COMMIT');
  } catch (error) {
    await client.query('ROLLBACK').catch(() => undefined);
    throw error;
  }
}
