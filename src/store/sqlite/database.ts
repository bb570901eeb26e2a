import { closeSync, existsSync, mkdirSync, openSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { LRUCache } from 'lru-cache';
import { StoreUnavailable } from '../../match/ports.js';
import { migrationFiles } from '../migrations.js';
import type { Database, Queries } from '../tables.js';
import { formatOf, migrate } from './migrate.js';
import { markUnscrubbed, scrub } from './scrub.js';

/** How long one piece of work waits for another program's lock, well inside Discord's three seconds. */
const LOCK_WAIT = 400;
const LONGEST_PAUSE = 25;
const BUSY = /^SQLITE_(BUSY|LOCKED)/;
const UNAVAILABLE = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|READONLY|CANTOPEN)/;

/** An open, up-to-date SQLite file. */
export class SqliteDatabase implements Database {
  readonly sqlite: Sqlite.Database;
  private readonly queries: Queries;
  private readonly statements = new LRUCache<string, Sqlite.Statement>({
    max: 300,
    memoMethod: (text) => this.sqlite.prepare(text),
  });

  constructor(file: string) {
    mkdirSync(dirname(file), { recursive: true });
    // It holds people's ids, and tokens that may still work.
    if (file !== ':memory:' && !existsSync(file)) closeSync(openSync(file, 'a', 0o600));
    // The files that go with it lie beside it, and not beside a link to it.
    this.sqlite = new Sqlite(file === ':memory:' ? file : realpathSync(file));
    try {
      this.sqlite.pragma('synchronous = FULL');
      // What is erased must not linger in free pages.
      this.sqlite.pragma('secure_delete = ON');
      // A backup, and so whatever was restored from one, has stray copies of its rows in the gaps of its pages.
      const [found, known] = [formatOf(this.sqlite), migrationFiles().length];
      const isCopy = this.sqlite.pragma('journal_mode', { simple: true }) !== 'wal';
      if (found > 0 && (found < known || (found === known && isCopy))) this.sqlite.exec('VACUUM');
      migrate(this.sqlite, this.sqlite.name);
      this.sqlite.pragma('journal_mode = WAL');
      this.sqlite.pragma('synchronous = FULL');
      this.sqlite.pragma('foreign_keys = ON');
      // SQLite's own wait for a lock would sleep on the event loop.
      this.sqlite.pragma('busy_timeout = 0');
    } catch (error) {
      this.sqlite.close();
      throw error;
    }
    const database = { prepare: (text: string) => this.statements.memo(text), close: () => this.close() };
    this.queries = new Kysely({ dialect: new SqliteDialect({ database }) });
  }

  /** Work has the one connection to itself, and lets go of it while it waits for a lock. */
  async read<Result>(work: (db: Queries) => Promise<Result>): Promise<Result> {
    const until = performance.now() + LOCK_WAIT;
    for (let pause = 1; ; pause = Math.min(LONGEST_PAUSE, 2 * pause)) {
      try {
        return await this.queries.connection().execute(work);
      } catch (error) {
        if (!(error instanceof Sqlite.SqliteError && UNAVAILABLE.test(error.code))) throw error;
        if (!BUSY.test(error.code) || performance.now() > until)
          throw new StoreUnavailable(error.message, { cause: error });
        await sleep(pause);
      }
    }
  }

  write<Result>(work: (db: Queries) => Promise<Result>): Promise<Result> {
    return this.read((db) => this.transaction(db, work));
  }

  writeLightly<Result>(work: (db: Queries) => Promise<Result>): Promise<Result> {
    return this.read((db) => {
      this.sqlite.exec('PRAGMA synchronous = NORMAL');
      return work(db).finally(() => this.sqlite.exec('PRAGMA synchronous = FULL'));
    });
  }

  async erase<Result>(work: (db: Queries) => Promise<Result>): Promise<Result> {
    const result = await this.write((db) => {
      markUnscrubbed(this.sqlite);
      return work(db);
    });
    await this.scrub();
    return result;
  }

  scrub(): Promise<void> {
    return this.read(async () => scrub(this.sqlite));
  }

  close(): void {
    this.sqlite.close();
  }

  private async transaction<Result>(db: Queries, work: (db: Queries) => Promise<Result>): Promise<Result> {
    // Taking the lock first means that nothing can fail for want of it half way.
    this.statements.memo('BEGIN IMMEDIATE').run();
    try {
      const result = await work(db);
      this.statements.memo('COMMIT').run();
      return result;
    } finally {
      // After some errors, such as a full disk, SQLite has rolled back already.
      if (this.sqlite.inTransaction) this.statements.memo('ROLLBACK').run();
    }
  }
}
