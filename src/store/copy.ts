import { createHash } from 'node:crypto';
import { setImmediate as yieldToEvents } from 'node:timers/promises';
import type { Selectable } from 'kysely';
import { insertAll } from './scopes.js';
import { type Database, GAME_TABLES, type Queries, SCOPE_TABLES, type Tables } from './tables.js';

/** Games come first, since rows refer to them. Tables that triggers fill come after those that set them off. */
const TABLES = [...new Set(['games', ...GAME_TABLES, ...SCOPE_TABLES, 'undelivered', 'heartbeats'] as const)];
/** A row of a large game can hold hundreds of kilobytes. */
const ROWS_AT_ONCE = 50;

type Table = keyof Tables;
type Row = Selectable<Tables[Table]>;

/** The destination has data of its own. */
export class Occupied extends Error {}

/** What was written is not what was read. The message is the table's name. */
export class Unfaithful extends Error {}

/** A count and a checksum of rows, which do not depend on their order or on the kind of database. */
class Tally {
  count = 0;
  private sum = 0n;

  add(rows: readonly Row[]): void {
    for (const row of rows) {
      const hash = createHash('sha256');
      for (const [column, value] of Object.entries(row).sort(([one], [other]) => (one < other ? -1 : 1)))
        if (value instanceof Uint8Array) hash.update(`${column}[${value.length}]`).update(value);
        else hash.update(JSON.stringify([column, value]));
      this.sum += BigInt(`0x${hash.digest('hex')}`);
    }
    this.count += rows.length;
  }

  equals(other: Tally): boolean {
    return this.count === other.count && this.sum === other.sum;
  }
}

/** Reads a table a few rows at a time. */
async function scan(db: Queries, table: Table, each?: (rows: Row[]) => Promise<void>): Promise<Tally> {
  const tally = new Tally();
  const rows: Row[] = [];
  const flush = async (): Promise<void> => {
    tally.add(rows);
    await each?.(rows);
    rows.length = 0;
    // SQLite never waits for anything, and a claim must be renewed meanwhile.
    await yieldToEvents();
  };
  for await (const row of db.selectFrom(table).selectAll().stream(ROWS_AT_ONCE))
    if (rows.push(row) === ROWS_AT_ONCE) await flush();
  await flush();
  return tally;
}

/** Whether a database holds nothing that a copy of another would not. A bot that has only started leaves heartbeats. */
async function losesNothing(from: Queries, to: Queries): Promise<boolean> {
  let empty = true;
  const tables = TABLES.filter((table) => table !== 'heartbeats');
  for (const table of tables) empty &&= !(await to.selectFrom(table).selectAll().limit(1).executeTakeFirst());
  if (empty) return true;
  for (const table of tables) if (!(await scan(from, table)).equals(await scan(to, table))) return false;
  return true;
}

/** Makes a database a copy of another, in one transaction that is committed only once it has been read back. */
export function copyAll(from: Queries, to: Database, replace: boolean): Promise<{ games: number; rows: number }> {
  return to.write(async (db) => {
    if (!replace && !(await losesNothing(from, db))) throw new Occupied();
    const read = new Map<Table, Tally>();
    for (const table of TABLES) {
      await db.deleteFrom(table).execute();
      read.set(table, await scan(from, table, (rows) => insertAll(db, table, rows)));
    }
    for (const [table, tally] of read) if (!tally.equals(await scan(db, table))) throw new Unfaithful(table);
    return {
      games: read.get('games')?.count ?? 0,
      rows: [...read.values()].reduce((sum, { count }) => sum + count, 0),
    };
  });
}
