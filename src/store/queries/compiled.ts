import { type Compilable, type CompiledQuery, type QueryResult, type RawBuilder, sql } from 'kysely';
import type { Queries } from '../tables.js';

class Slot<Args> {
  constructor(readonly name: keyof Args) {}
}

type Arg<Args> = <Name extends keyof Args>(name: Name) => RawBuilder<Args[Name]>;

/** A name for the text of each such query, under which a server may keep its plan. */
export const STATEMENT_NAMES = new Map<string, string>();

/** A query that every press makes. Building one takes longer than SQLite takes to run it, so that is done once. */
export function compiledOnce<Args extends object>(): <Row>(
  build: (db: Queries, arg: Arg<Args>) => Compilable<Row>,
) => (db: Queries, args: Args) => Promise<QueryResult<Row>> {
  return <Row>(build: (db: Queries, arg: Arg<Args>) => Compilable<Row>) => {
    const byDialect = new Map<unknown, CompiledQuery<Row>>();
    return (db, args) => {
      const dialect = db.getExecutor().adapter.constructor;
      const query = byDialect.get(dialect) ?? build(db, (name) => sql`${new Slot<Args>(name)}`).compile();
      byDialect.set(dialect, query);
      if (!STATEMENT_NAMES.has(query.sql)) STATEMENT_NAMES.set(query.sql, `zombies${STATEMENT_NAMES.size}`);
      const filled = (one: unknown): unknown => (one instanceof Slot ? Reflect.get(args, one.name) : one);
      return db.executeQuery<Row>({ ...query, parameters: query.parameters.map(filled) });
    };
  };
}
