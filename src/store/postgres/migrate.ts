import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type pg from 'pg';
import { ForeignDatabase, MIGRATIONS, migrationFiles, NewerDatabase } from '../migrations.js';
import { OldServer, WrongEncoding } from './faults.js';

/** Any number will do, as long as every release takes the same lock. */
const MIGRATION_LOCK = 7_160_001;

const OLDEST = 13;

const SERVER = `SELECT current_setting('server_encoding') AS encoding,
  current_setting('server_version_num')::integer / 10000 AS major`;
/** Hosts install extensions into a new database, and some of those bring tables. */
const OWN_TABLES = `SELECT relname AS tablename FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
  WHERE relkind IN ('r', 'p') AND nspname = current_schema() AND NOT EXISTS (
  SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND deptype = 'e' AND objid = c.oid)`;

export function postgresMigrations(): string[] {
  return migrationFiles(join(MIGRATIONS, 'postgres'));
}

/** How many migrations a database has had. It throws for one that is too new, is another program's or is not in UTF-8. */
export async function postgresFormat(client: pg.ClientBase, name: string): Promise<number> {
  const [{ encoding, major }] = (await client.query(SERVER)).rows;
  if (major < OLDEST) throw new OldServer(`PostgreSQL ${major}`);
  if (encoding !== 'UTF8') throw new WrongEncoding(String(encoding));
  const { rows } = await client.query(OWN_TABLES);
  if (rows.length === 0) return 0;
  if (!rows.some(({ tablename }) => tablename === 'zombies_migrations')) throw new ForeignDatabase();
  const found = (await client.query('SELECT number FROM zombies_migrations')).rows.length;
  const known = postgresMigrations().length;
  if (found > known) throw new NewerDatabase(name, found, known);
  return found;
}

/** Brings a database up to date, all or nothing. `name` is what an error may call it. */
export async function migratePostgres(client: pg.ClientBase, name: string): Promise<void> {
  const files = postgresMigrations();
  await client.query('BEGIN');
  try {
    // Another process may be migrating, for as long as that takes.
    await client.query('SET LOCAL lock_timeout = 0');
    await client.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
    const found = await postgresFormat(client, name);
    if (found === 0) await client.query('CREATE TABLE IF NOT EXISTS zombies_migrations (number integer PRIMARY KEY)');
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
