import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { z } from 'zod';
import { StoreUnavailable } from '../match/ports.js';
import { migrate } from './migrate.js';

/** A wait for the lock blocks every game in the process, so it is kept well inside Discord's three seconds. */
const LOCK_WAIT = 400;
const UNAVAILABLE = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|READONLY|CANTOPEN)/;

type Parameters = Readonly<Record<string, string | number | bigint | Uint8Array | null>>;

/** An open, up-to-date database. Rows come back checked, and statements are prepared once. */
export class Database {
  readonly sqlite: Sqlite.Database;
  private readonly statements = new Map<string, Sqlite.Statement<Parameters>>();

  constructor(file: string) {
    mkdirSync(dirname(file), { recursive: true });
    this.sqlite = new Sqlite(file);
    try {
      this.sqlite.pragma('synchronous = FULL');
      migrate(this.sqlite, file);
      this.sqlite.pragma('journal_mode = WAL');
      this.sqlite.pragma('synchronous = FULL');
      this.sqlite.pragma('foreign_keys = ON');
      // What is erased must not linger in free pages.
      this.sqlite.pragma('secure_delete = ON');
      this.sqlite.pragma(`busy_timeout = ${LOCK_WAIT}`);
    } catch (error) {
      this.sqlite.close();
      throw error;
    }
  }

  /** Returns how many rows changed. */
  run(sql: string, parameters: Parameters = {}): number {
    return translated(() => this.prepare(sql).run(parameters).changes);
  }

  all<Row>(row: z.ZodType<Row>, sql: string, parameters: Parameters = {}): Row[] {
    return translated(() => this.prepare(sql).all(parameters)).map((found) => row.parse(found));
  }

  get<Row>(row: z.ZodType<Row>, sql: string, parameters: Parameters = {}): Row | undefined {
    return this.all(row, sql, parameters)[0];
  }

  /** The text column `id` of each row. */
  ids(sql: string, parameters: Parameters = {}): string[] {
    return this.all(ID_ROW, sql, parameters).map(({ id }) => id);
  }

  transaction<Result>(work: () => Result): Result {
    return translated(() => this.sqlite.transaction(work).immediate());
  }

  /** Commits without waiting for the disk. Only for what is harmless to lose in a power cut. */
  lightTransaction(work: () => void): void {
    this.sqlite.pragma('synchronous = NORMAL');
    try {
      this.transaction(work);
    } finally {
      this.sqlite.pragma('synchronous = FULL');
    }
  }

  close(): void {
    this.sqlite.close();
  }

  private prepare(sql: string): Sqlite.Statement<Parameters> {
    const statement = this.statements.get(sql) ?? this.sqlite.prepare<Parameters>(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}

/** A column of 0 or 1. */
export const flag = z.number().transform(Boolean);
const ID_ROW = z.object({ id: z.string() });

function translated<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Sqlite.SqliteError && UNAVAILABLE.test(error.code))) throw error;
    throw new StoreUnavailable(error.message, { cause: error });
  }
}
