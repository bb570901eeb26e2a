import {
  type CompiledQuery,
  type DatabaseConnection,
  DummyDriver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
} from 'kysely';
import type pg from 'pg';
import type { Queries } from '../tables.js';

/** The server keeps each prepared statement for as long as the connection lasts, so their number is bounded. */
const MOST_PREPARED = 400;
/** Longer lists come in too many lengths to be met again. */
const MOST_PARAMETERS = 40;
const names = new Map<string, string>();

function nameOf({ sql, parameters }: CompiledQuery): string | undefined {
  if (!names.has(sql) && names.size < MOST_PREPARED && parameters.length <= MOST_PARAMETERS)
    names.set(sql, `q${names.size}`);
  return names.get(sql);
}

/** PostgreSQL's text can't hold a NUL, and what people type may. */
const storable = (value: unknown): unknown => (typeof value === 'string' ? value.replaceAll('\0', '\ufffd') : value);

/** Kysely's own driver can't prepare statements. Transactions are begun outside it. */
class OneClient extends DummyDriver implements DatabaseConnection {
  constructor(private readonly client: pg.ClientBase) {
    super();
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    return this;
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const name = nameOf(query);
    const { rows, rowCount } = await this.client.query({
      text: query.sql,
      values: query.parameters.map(storable),
      ...(name && { name }),
    });
    return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
  }

  /** Only inside a transaction, and one at a time. */
  async *streamQuery<Row>({ sql, parameters }: CompiledQuery, size = 100): AsyncIterableIterator<QueryResult<Row>> {
    await this.client.query(`DECLARE stream NO SCROLL CURSOR FOR ${sql}`, [...parameters]);
    for (let more = true; more; ) {
      const { rows } = await this.client.query(`FETCH ${size} FROM stream`);
      more = rows.length === size;
      yield { rows };
    }
    await this.client.query('CLOSE stream');
  }
}

const made = new WeakMap<pg.ClientBase, Queries>();

export function queriesOn(client: pg.ClientBase): Queries {
  const queries: Queries =
    made.get(client) ??
    new Kysely({
      dialect: {
        createDriver: () => new OneClient(client),
        createAdapter: () => new PostgresAdapter(),
        createQueryCompiler: () => new PostgresQueryCompiler(),
        createIntrospector: (db) => new PostgresIntrospector(db),
      },
    });
  made.set(client, queries);
  return queries;
}
