// A test's database, of the kind that its project runs on, and a look at the rows themselves: at once and past the
// stores, so that a test can check them between two presses.
import { join } from 'node:path';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { inject, test } from 'vitest';
import { decodeDelivery } from '../../src/match/delivery.js';
import { copyAll } from '../../src/store/copy.js';
import { decodeMatch } from '../../src/store/formats/match-json.js';
import { isAddress } from '../../src/store/postgres/address.js';
import { PostgresDatabase } from '../../src/store/postgres/database.js';
import { SqliteDatabase } from '../../src/store/sqlite/database.js';
import { scratchFolder } from './discord.js';
import { freshPostgres } from './postgres.js';

export const ON_POSTGRES = inject('template') !== undefined;

/** A test that is about SQLite itself. */
export const sqliteTest = test.skipIf(ON_POSTGRES);

const addresses = new WeakMap();

export async function openDatabase(address) {
  const database = isAddress(address) ? await PostgresDatabase.open(address) : new SqliteDatabase(address);
  addresses.set(database, address);
  return database;
}

/** What `ZOMBIES_DB` would say for a database that is new, or that holds what a SQLite file does. */
export async function testDatabase(file) {
  if (file && isAddress(file)) return file;
  if (!ON_POSTGRES) return file ?? join(scratchFolder(), 'test.db');
  const address = await freshPostgres(inject('template'));
  if (file) {
    const [from, to] = [await openDatabase(file), await openDatabase(address)];
    await from.read((db) => copyAll(db, to, false));
    for (const database of [from, to]) await database.close();
  }
  return address;
}

let thread = null;

function askPostgres(question) {
  if (!thread) {
    const { port1, port2 } = new MessageChannel();
    thread = { port: port1, done: new Int32Array(new SharedArrayBuffer(4)) };
    const options = { workerData: { ...thread, port: port2 }, transferList: [port2], execArgv: [] };
    new Worker(new URL('./postgres-worker.js', import.meta.url), options).unref();
  }
  Atomics.store(thread.done, 0, 0);
  thread.port.postMessage(question);
  if (Atomics.wait(thread.done, 0, 0, 60_000) === 'timed-out') throw new Error(`No answer to ${question.text}`);
  const answer = receiveMessageOnPort(thread.port).message;
  if (answer.error) throw new Error(answer.error);
  return answer.rows;
}

/** Runs a statement that both databases understand, with parameters such as `:id`, and gives any rows. */
export function runSql(database, statement, parameters = {}) {
  if (database.sqlite) {
    const prepared = database.sqlite.prepare(statement);
    return prepared.reader ? prepared.all(parameters) : prepared.run(parameters);
  }
  const values = [];
  const text = statement.replace(/(?<!:):([a-z]+)/g, (_, name) => `$${values.push(parameters[name])}`);
  return askPostgres({ address: addresses.get(database), text, values });
}

export const column = (...query) => runSql(...query).map((row) => Object.values(row)[0]);

export const tablesOf = (database) =>
  column(
    database,
    database.sqlite
      ? "SELECT name FROM sqlite_schema WHERE type = 'table'"
      : "SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename NOT LIKE 'zombies%'",
  );

/** Every row of every table, as text in which to look for traces. */
export const everyRow = (database) =>
  JSON.stringify(tablesOf(database).map((name) => [name, runSql(database, `SELECT * FROM ${name}`)]));

export function storedMatch(database, id, now = 0) {
  const [row] = runSql(database, 'SELECT data, state FROM games WHERE id = :id', { id });
  return row && decodeMatch(row, { at: now, delivery: storedDelivery(database, id), behind: false, fullness: 0 });
}

export function storedDelivery(database, id) {
  return decodeDelivery(column(database, "SELECT data FROM due WHERE id = :id AND job = 'board'", { id })[0] ?? null);
}
