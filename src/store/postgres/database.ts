import pg from 'pg';
import { StoreAway, StoreUnavailable } from '../../match/ports.js';
import type { Database, Queries } from '../tables.js';
import type { PostgresClaim } from './claim.js';
import {
  BEGIN,
  BEGIN_SERVING,
  Connections,
  isDisconnection,
  isPooled,
  queriesOn,
  rollingBack,
  SERVING,
} from './connections.js';
import { faultOf } from './faults.js';
import { migratePostgres, postgresFormat, postgresMigrations } from './migrate.js';

/** A read-only server, its resources, a lock or a shutdown: nothing that is wrong with the query. */
const UNAVAILABLE = /^(25006|40|53|55P03|57|58)/;
const DEADLOCK = '40P01';

/** Whether a fault may go away by itself. */
export function isPassing(error: unknown): error is Error {
  // A pooler gives one code to all of its faults, so they are told apart by their words.
  if (!['other', 'readOnly'].includes(faultOf(error))) return false;
  return isDisconnection(error) || (error instanceof pg.DatabaseError && UNAVAILABLE.test(error.code ?? ''));
}

type Work<Result> = (db: Queries) => Promise<Result>;

/** An open, up-to-date PostgreSQL database. With a claim, it can be used only while that is held. */
export class PostgresDatabase implements Database {
  private constructor(
    private readonly connections: Connections,
    private readonly claim: PostgresClaim | undefined,
  ) {
    claim?.listeners.add(() => claim.standing !== 'held' && connections.cut());
  }

  static async open(url: string, claim?: PostgresClaim): Promise<PostgresDatabase> {
    await once(url, (client) => migratePostgres(client, 'PostgreSQL'));
    return new PostgresDatabase(new Connections(url, claim && SERVING), claim);
  }

  read<Result>(work: Work<Result>): Promise<Result> {
    return this.run(async (client) => work(await queriesOn(client)));
  }

  write<Result>(work: Work<Result>, lock?: string): Promise<Result> {
    const begin = [
      this.claim ? BEGIN_SERVING : BEGIN,
      lock !== undefined && `SELECT pg_advisory_xact_lock(hashtext(${pg.escapeLiteral(lock)}))`,
      this.claim?.fence,
    ];
    return this.run((client) =>
      rollingBack(client, async () => {
        // Sent as one text, the lock and the check of the claim cost no round trip of their own.
        const begun = [await client.query(begin.filter(Boolean).join('; '))].flat();
        if (this.claim && begun.at(-1)?.rowCount !== 1) throw new StoreAway('Another process has taken over.');
        const result = await work(await queriesOn(client));
        await client.query('COMMIT');
        return result;
      }),
    );
  }

  writeLightly<Result>(work: Work<Result>): Promise<Result> {
    return this.read(work);
  }

  erase<Result>(work: Work<Result>): Promise<Result> {
    return this.write(work);
  }

  /** The server reuses the space of deleted rows by itself, and has no way to do so at once. */
  async scrub(): Promise<void> {}

  close(): Promise<void> {
    return this.connections.close();
  }

  private async run<Result>(work: (client: pg.ClientBase) => Promise<Result>, tries = 3): Promise<Result> {
    if (this.claim && this.claim.standing !== 'held') throw new StoreAway('The database is away.');
    try {
      return await this.connections.use(work);
    } catch (error) {
      if (error instanceof StoreUnavailable || !(error instanceof Error)) throw error;
      if (isDisconnection(error)) throw new StoreAway(error.message || 'No connection.', { cause: error });
      const code = error instanceof pg.DatabaseError ? (error.code ?? '') : '';
      if (code === DEADLOCK && tries > 1) return this.run(work, tries - 1);
      throw UNAVAILABLE.test(code) ? new StoreUnavailable(error.message, { cause: error }) : error;
    }
  }
}

async function once<Result>(url: string, work: (client: pg.ClientBase) => Promise<Result>): Promise<Result> {
  const connections = new Connections(url);
  return connections.use(work).finally(() => connections.close());
}

export interface Inspection {
  /** It has no tables yet. */
  readonly blank: boolean;
  readonly version: string;
  readonly pooled: boolean;
  readonly roundTrip: number;
}

/** Throws if a database is too new, another program's or read-only. It changes nothing. */
export function inspectPostgres(url: string, needs: 'reading' | 'writing'): Promise<Inspection> {
  return once(url, async (client) => {
    const blank = (await postgresFormat(client, 'PostgreSQL')) === 0;
    const write = blank ? 'CREATE TABLE zombies_migrations ()' : 'DELETE FROM games WHERE false';
    // As in a press, the transaction spans several round trips.
    if (needs === 'writing') for (const step of [BEGIN_SERVING, write, 'ROLLBACK']) await client.query(step);
    const asked = performance.now();
    const { rows } = await client.query("SELECT current_setting('server_version') AS version");
    const [roundTrip, [{ version }]] = [performance.now() - asked, rows];
    return { blank, version: String(version).split(' ')[0] ?? '', pooled: await isPooled(client), roundTrip };
  });
}

/** Reads a database as it stands at one moment, while others write to it. */
export function readPostgres<Result>(url: string, work: Work<Result>): Promise<Result> {
  return once(url, async (client) => {
    await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
    // Migrating it here would change it under the older bots that are using it.
    if ((await postgresFormat(client, 'PostgreSQL')) < postgresMigrations().length)
      throw new Error('it is from an older release: use that release, or start this one on it first');
    return work(await queriesOn(client));
  });
}
