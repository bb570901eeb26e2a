// Migrates one database for the whole run. Each test of the `postgres` project gets a copy.
import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { PostgresDatabase } from '../../src/store/postgres/database.js';

export async function setup({ provide }) {
  const name = `zombies_template_${randomBytes(8).toString('hex')}`;
  const url = new URL(process.env.ZOMBIES_TEST_POSTGRES);
  const client = new pg.Client(url.href);
  await client.connect();
  await client.query(`CREATE DATABASE ${name} TEMPLATE template0`);
  url.pathname = `/${name}`;
  await (await PostgresDatabase.open(url.href)).close();
  provide('template', name);
  return () => client.query(`DROP DATABASE ${name}`).finally(() => client.end());
}
