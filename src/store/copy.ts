import { createHash } from 'node:crypto';
import { setImmediate as yieldToEvents } from 'node:timers/promises';
import { type Selectable, sql } from 'kysely';
import { insertAll, scopes } from './queries/scopes.js';
import { type Database, GAME_TABLES, type Queries, SCOPE_TABLES, SHARD_TABLES, type Tables } from './tables.js';

/** Games come first, since rows refer to them. Tables that triggers fill come after those that set them off. */
const TABLES = [...new Set(['games', ...GAME_TABLES, ...SCOPE_TABLES] as const)];
/** A row of a large game can hold hundreds of kilobytes. */
const ROWS_AT_ONCE = 50;

type Table = (typeof TABLES)[number];
type Row = Selectable<Tables[Table]>;

/** The destination has other data for a scope of the source's. The message is that scope. */
export class Occupied extends Error {}
/** What was written is not what was read. The message is the scope. */
export class Unfaithful extends Error {}

/** A count and a checksum of rows, which do not depend on their order or on the kind of database. */
class Tally {
  count = 0;
  games = 0;
  private sum = 0n;

  add(table: Table, row: Row): void {
    const hash = createHash('sha256').update(table);
    for (const [column, value] of Object.entries(row).sort(([one], [other]) => (one < other ? -1 : 1)))
      if (value instanceof Uint8Array) hash.update(`${column}[${value.length}]`).update(value);
      else hash.update(JSON.stringify([column, value]));
    this.sum += BigInt(`0x${hash.digest('hex')}`);
    this.count++;
    this.games += Number(table === 'games');
  }

  equals(other: Tally | undefined): boolean {
    return this.count === other?.count && this.sum === other.sum;
  }
}

function rowsOf(db: Queries, table: Table): AsyncIterable<Row & { owner: string }> {
  const hangsOnGames = GAME_TABLES.some((name) => name === table);
  const owner = hangsOnGames ? sql<string>`(select scope from games where id = game)` : sql<string>`scope`;
  return db.selectFrom(table).selectAll().select(owner.as('owner')).stream(ROWS_AT_ONCE);
}

/** Reads the rows of the wanted scopes a few at a time, and tallies each scope's. */
async function scan(
  db: Queries,
  wanted: ReadonlySet<string>,
  each?: (table: Table, rows: Row[]) => Promise<void>,
): Promise<Map<string, Tally>> {
  const tallies = new Map([...wanted].map((scope) => [scope, new Tally()]));
  for (const table of wanted.size > 0 ? TABLES : []) {
    let [rows, read]: [Row[], number] = [[], 0];
    for await (const { owner, ...row } of rowsOf(db, table)) {
      tallies.get(owner)?.add(table, row);
      if (wanted.has(owner)) rows.push(row);
      if (++read % ROWS_AT_ONCE > 0) continue;
      await each?.(table, rows);
      rows = [];
      // SQLite never waits for anything, and a claim must be renewed meanwhile.
      await yieldToEvents();
    }
    await each?.(table, rows);
  }
  return tallies;
}

function firstDifference(one: ReadonlyMap<string, Tally>, other: ReadonlyMap<string, Tally>): string | undefined {
  return [...one].find(([scope, tally]) => !tally.equals(other.get(scope)))?.[0];
}

async function addRows(db: Queries, table: Table, rows: Row[]): Promise<void> {
  await insertAll(db, table, rows);
  // Adding a game makes work due, and the source's own rows say how that stands.
  const games = table === 'games' ? rows.flatMap((row) => ('id' in row ? String(row.id) : [])) : [];
  if (games.length > 0) await db.deleteFrom('due').where('id', 'in', games).execute();
}

/**
 * Adds the scopes that a database lacks, in one transaction that is committed only once it has been read back. It
 * refuses if both have a scope and differ, unless it is to `replace` all that the destination holds.
 */
export function copyAll(from: Queries, to: Database, replace: boolean): Promise<{ games: number; rows: number }> {
  return to.write(async (db) => {
    for (const table of replace ? SCOPE_TABLES : []) await db.deleteFrom(table).execute();
    const [source, known] = [await scopes(from), new Set(await scopes(db))];
    const shared = new Set(source.filter((scope) => known.has(scope)));
    const differing = firstDifference(await scan(from, shared), await scan(db, shared));
    if (differing !== undefined) throw new Occupied(differing);

    const lacking = new Set(source.filter((scope) => !known.has(scope)));
    const read = await scan(from, lacking, (table, rows) => addRows(db, table, rows));
    const spoiled = firstDifference(read, await scan(db, lacking));
    if (spoiled !== undefined) throw new Unfaithful(spoiled);
    // Its own servers' time off is counted from its own heartbeats, if it has any servers.
    for (const table of SHARD_TABLES) {
      if (known.size === 0) await db.deleteFrom(table).execute();
      await insertAll(db, table, await from.selectFrom(table).selectAll().execute());
    }
    const total = (part: 'games' | 'count'): number => [...read.values()].reduce((sum, tally) => sum + tally[part], 0);
    return { games: total('games'), rows: total('count') };
  });
}
