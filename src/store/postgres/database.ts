import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { StoreUnavailable } from '../../match/ports.js';
import type { Database, Queries } from '../tables.js';
import { migratePostgres } from './migrate.js';

/** How long work waits for a connection or a lock, well inside Discord's three seconds. */
const WAIT = 1500;
const TRIES = 3;
/** Two transactions got in each other's way, and this one was rolled back. */
const CONFLICT = /^40/;
/** The connection, the server's resources, a lock or a shutdown: nothing that is wrong with the query. */
const UNAVAILABLE = /^(08|25006|40|53|55P03|57|58)/;

/** Times and counts fit a JavaScript number, as they do in SQLite. */
const types = new pg.TypeOverrides();
for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);

/** An open, up-to-date PostgreSQL database. */
export class PostgresDatabase implements Database {
  private readonly queries: Queries;

  private constructor(private readonly pool: pg.Pool) {
    this.queries = new Kysely({ dialect: new PostgresDialect({ pool }) });
  }

  static async open(connectionString: string): Promise<PostgresDatabase> {
    const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: WAIT, lock_timeout: WAIT });
    // A connection that breaks is dropped, and whatever uses it next hears of that.
    pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
    try {
      const client = await pool.connect();
      await migratePostgres(client, 'PostgreSQL').finally(() => client.release());
    } catch (error) {
      await pool.end();
      throw error;
    }
    return new PostgresDatabase(pool);
  }

  async read<Result>(work: (db: Queries) => Promise<Result>): Promise<Result> {
    for (let tries = 1; ; tries++) {
      try {
        return await work(this.queries);
      } catch (error) {
        const code = error instanceof pg.DatabaseError ? (error.code ?? '') : undefined;
        if (code && CONFLICT.test(code) && tries < TRIES) continue;
        if (!(error instanceof Error) || !(code === undefined ? isNetworkError(error) : UNAVAILABLE.test(code)))
          throw error;
        throw new StoreUnavailable(error.message, { cause: error });
      }
    }
  }

  write<Result>(work: (db: Queries) => Promise<Result>): Promise<Result> {
    return this.read((db) => db.transaction().execute(work));
  }

  writeLightly<Result>(work: (db: Queries) => Promise<Result>): Promise<Result> {
    return this.write(async (db) => {
      await sql`set local synchronous_commit = off`.execute(db);
      return work(db);
    });
  }

  /** The server reuses the space of deleted rows by itself, and has no way to do so at once. */
  async scrub(): Promise<void> {}

  close(): Promise<void> {
    return this.pool.end();
  }
}

/** `pg` gives most of these no code. */
function isNetworkError(error: Error): boolean {
  return 'syscall' in error || error instanceof AggregateError || /connect|timeout/i.test(error.message);
}
