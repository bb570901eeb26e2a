import { Socket } from 'node:net';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import Cursor from 'pg-cursor';
import { STATEMENT_NAMES } from '../queries/compiled.js';
import type { Queries } from '../tables.js';
import { configFor } from './parameters.js';

/** How long work waits for a lock, or for connections to close. */
const WAIT = 2000;

/** Times and counts fit a JavaScript number, as they do in SQLite. */
const types = new pg.TypeOverrides();
for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);

/** For a process that holds a claim. */
export const SERVING: pg.PoolConfig = { query_timeout: 30_000 };

/**
 * Begins a write. A pooler keeps no setting beyond a transaction, so each makes its own. If a process freezes inside
 * one, the server frees its locks for the next.
 */
export const BEGIN = `BEGIN; SET LOCAL lock_timeout = ${WAIT}`;
export const BEGIN_SERVING = `${BEGIN}; SET LOCAL idle_in_transaction_session_timeout = 5000`;

/** A pooler makes up the process id that it gives its client. */
export function processOf(client: pg.ClientBase): number {
  return Number(Reflect.get(client, 'processID'));
}

export async function isPooled(client: pg.ClientBase): Promise<boolean> {
  const { rows } = await client.query('SELECT pg_backend_pid() AS pid');
  return rows[0]?.pid !== processOf(client);
}

/** A pool whose connections can be broken off, since over a dead network they would wait for minutes. */
export class Connections {
  private readonly sockets = new Set<Socket>();
  private readonly pool: pg.Pool;

  constructor(url: string, config: pg.PoolConfig = {}, onBreak: (error: Error) => void = () => undefined) {
    this.pool = new pg.Pool({
      types,
      fallback_application_name: 'zombies',
      // A rented server may have to wake up first, and a crowd's presses queue for the pool.
      connectionTimeoutMillis: 10_000,
      keepAlive: true,
      idleTimeoutMillis: 60_000,
      stream: () => {
        const socket: Socket = new Socket().once('close', () => this.sockets.delete(socket));
        this.sockets.add(socket);
        return socket;
      },
      ...configFor(url),
      ...config,
    });
    // A connection that breaks is dropped, and whatever was using it hears of that.
    this.pool.on('error', onBreak).on('connect', (client) => client.on('error', () => undefined));
  }

  /** Gives work a connection to itself. */
  async use<Result>(work: (client: pg.PoolClient) => Promise<Result>): Promise<Result> {
    const client = await this.pool.connect();
    let broken = false;
    try {
      return await work(client);
    } catch (error) {
      broken = isDisconnection(error);
      throw error;
    } finally {
      client.release(broken);
    }
  }

  cut(): void {
    for (const socket of this.sockets) socket.destroy();
  }

  async close(): Promise<void> {
    if (this.pool.ending) return;
    const timer = setTimeout(() => this.cut(), WAIT);
    await this.pool.end();
    clearTimeout(timer);
    for (const socket of this.sockets) socket.unref();
  }
}

/** `pg` gives most of these no code. */
export function isDisconnection(error: unknown): boolean {
  if (error instanceof pg.DatabaseError) return /^(08|25P03|57P)/.test(error.code ?? '');
  if (!(error instanceof Error)) return false;
  return 'syscall' in error || error instanceof AggregateError || /connect|timeout|not queryable/i.test(error.message);
}

/** Rolls back the transaction that work began, if it throws. */
export async function rollingBack<Result>(client: pg.ClientBase, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!isDisconnection(error)) await client.query('ROLLBACK');
    throw error;
  }
}

const made = new WeakMap<pg.ClientBase, Queries>();

/** The stores' queries on one connection. Planning takes the server longer than running, but a pooler keeps no plans. */
export async function queriesOn(client: pg.ClientBase): Promise<Queries> {
  const known = made.get(client);
  if (known) return known;
  const names = (await isPooled(client)) ? undefined : STATEMENT_NAMES;
  const query = new Proxy(client.query, {
    apply: (run, _, [text, values]) =>
      Reflect.apply(run, client, [names?.has(text) ? { text, name: names.get(text) } : text, values]),
  });
  const lent = { query, release: () => undefined };
  const pool = { connect: async () => lent, end: async () => undefined };
  const queries: Queries = new Kysely({ dialect: new PostgresDialect({ pool, cursor: Cursor }) });
  made.set(client, queries);
  return queries;
}
