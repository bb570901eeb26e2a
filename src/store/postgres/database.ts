import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { StoreAway, StoreUnavailable } from '../../match/ports.js';
import type { Database, Queries } from '../tables.js';
import type { PostgresClaim } from './claim.js';
import { Connections, isDisconnection, rollingBack, SERVING } from './connections.js';
import { migratePostgres, postgresFormat, postgresMigrations } from './migrate.js';
import { queriesOn } from './queries.js';

const TRIES = 10;
/** Two transactions got in each other's way, and this one was rolled back. */
const CONFLICT = /^40/;
/** A read-only server, its resources, a lock or a shutdown: nothing that is wrong with the query. */
const UNAVAILABLE = /^(25006|40|53|55P03|57|58)/;
/** The stores are written for SQLite, where writes take turns. This gives the same results. */
const BEGIN = 'BEGIN ISOLATION LEVEL SERIALIZABLE';
/**
 * That level also rolls back transactions whose rows only share a page of an index, which under load is one in five.
 * This one is enough where any two that must not overlap write the same row.
 */
const BEGIN_ON_ROWS = 'BEGIN ISOLATION LEVEL REPEATABLE READ';

type Work<Result> = (db: Queries) => Promise<Result>;

const hasCode = (error: unknown, codes: RegExp): boolean =>
  error instanceof pg.DatabaseError && codes.test(error.code ?? '');

/** An open, up-to-date PostgreSQL database. With a claim, it can be used only while that is held. */
export class PostgresDatabase implements Database {
  private readonly turns = new Map<string, Promise<unknown>>();
  private retries: Promise<unknown> = Promise.resolve();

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
    return this.run((client) => work(queriesOn(client)));
  }

  write<Result>(work: Work<Result>, turn?: string): Promise<Result> {
    if (turn === undefined) return this.transact(BEGIN, work);
    const result = (this.turns.get(turn) ?? Promise.resolve()).then(() => this.transact(BEGIN_ON_ROWS, work));
    const done: Promise<unknown> = result
      .catch(() => undefined)
      .then(() => this.turns.get(turn) === done && this.turns.delete(turn));
    this.turns.set(turn, done);
    return result;
  }

  writeLightly<Result>(work: Work<Result>): Promise<Result> {
    return this.transact(`${BEGIN_ON_ROWS}; SET LOCAL synchronous_commit = off`, work);
  }

  erase<Result>(work: Work<Result>): Promise<Result> {
    return this.write(work);
  }

  /** The server reuses the space of deleted rows by itself, and has no way to do so at once. */
  async scrub(): Promise<void> {}

  close(): Promise<void> {
    return this.connections.close();
  }

  private async transact<Result>(begin: string, work: Work<Result>): Promise<Result> {
    const attempt = (): Promise<Result> =>
      this.run((client) => rollingBack(client, () => this.commit(client, begin, work)));
    const retry = async (error: unknown, tries: number): Promise<Result> => {
      if (!isConflict(error) || tries === TRIES) throw error;
      if (tries > 1) await sleep(2 * tries);
      return attempt().catch((next: unknown) => retry(next, tries + 1));
    };
    return attempt().catch((error: unknown) => {
      if (!isConflict(error)) throw error;
      // Those that have met go one at a time, so as not to meet again.
      const result = this.retries.then(() => retry(error, 1));
      this.retries = result.catch(() => undefined);
      return result;
    });
  }

  private async commit<Result>(client: pg.ClientBase, begin: string, work: Work<Result>): Promise<Result> {
    // Sent as one text, the check of the claim costs no round trip of its own.
    const begun = [await client.query(this.claim ? `${begin}; ${this.claim.fence}` : begin)].flat();
    if (this.claim && begun.at(-1)?.rowCount !== 1) throw new StoreAway('Another process has taken over.');
    const result = await work(queriesOn(client));
    await client.query('COMMIT');
    return result;
  }

  private async run<Result>(work: (client: pg.ClientBase) => Promise<Result>): Promise<Result> {
    if (this.claim && this.claim.standing !== 'held') throw new StoreAway('The database is away.');
    try {
      return await this.connections.use(work);
    } catch (error) {
      if (error instanceof StoreUnavailable || !(error instanceof Error)) throw error;
      if (isDisconnection(error)) throw new StoreAway(error.message || 'No connection.', { cause: error });
      throw hasCode(error, UNAVAILABLE) ? new StoreUnavailable(error.message, { cause: error }) : error;
    }
  }
}

function isConflict(error: unknown): boolean {
  return error instanceof StoreUnavailable && hasCode(error.cause, CONFLICT);
}

async function once<Result>(url: string, work: (client: pg.ClientBase) => Promise<Result>): Promise<Result> {
  const connections = new Connections(url, { options: '' });
  return connections.use(work).finally(() => connections.close());
}

/** Whether a database has no tables yet. Throws if it is too new, another program's or read-only. It changes nothing. */
export function inspectPostgres(url: string, needs: 'reading' | 'writing'): Promise<{ blank: boolean }> {
  return once(url, async (client) => {
    const blank = (await postgresFormat(client, 'PostgreSQL')) === 0;
    const write = blank ? 'CREATE TABLE zombies_migrations ()' : 'DELETE FROM games WHERE false';
    if (needs === 'writing') await client.query(`BEGIN; ${write}; ROLLBACK`);
    return { blank };
  });
}

/** Reads a database as it stands at one moment, while others write to it. */
export function readPostgres<Result>(url: string, work: Work<Result>): Promise<Result> {
  return once(url, async (client) => {
    await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
    // Migrating it here would change it under the older bots that are using it.
    if ((await postgresFormat(client, 'PostgreSQL')) < postgresMigrations().length)
      throw new Error('it is from an older release: use that release, or start this one on it first');
    return work(queriesOn(client));
  });
}
