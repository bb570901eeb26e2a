// Databases of their own for tests, on the server in ZOMBIES_TEST_POSTGRES.
import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { onTestFinished } from 'vitest';

/** A server on which tests may create databases. Tests that need one are skipped without it. */
export const POSTGRES = process.env.ZOMBIES_TEST_POSTGRES || undefined;

export function addressOf(name) {
  const url = new URL(POSTGRES);
  url.pathname = `/${name}`;
  return url.href;
}

export async function query(url, statement) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

/** The URL of a new database, which is empty unless it has a template. It is dropped when the test ends. */
export async function freshPostgres(template = 'template0') {
  const name = `zombies_test_${randomBytes(8).toString('hex')}`;
  await query(POSTGRES, `CREATE DATABASE ${name} TEMPLATE ${template}`);
  onTestFinished(() => query(POSTGRES, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`));
  return addressOf(name);
}
