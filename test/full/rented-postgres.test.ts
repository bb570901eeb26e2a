import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PostgresDatabase } from '../../src/store/postgres/database.js';
import { postgresFormat } from '../../src/store/postgres/migrate.js';
import { CALM, turnOf } from '../support/chat.js';
import { botEnv, botProcess, launch, zombies } from '../support/cli.js';
import { freePort, startCluster } from '../support/cluster.js';
import { eventually, localDiscord } from '../support/discord.js';
import { poolerTo } from '../support/pooler.js';
import { freshPostgres, POSTGRES, query } from '../support/postgres.js';
import { proxyTo } from '../support/proxy.js';

const verdictOn = async (address, env) =>
  /Database: (.*)/.exec((await zombies(['doctor'], { env: { ZOMBIES_DB: address, ...env } })).stdout)[1];

async function monitored(discord, url) {
  const env = { ...botEnv(discord, url), ZOMBIES_METRICS_PORT: String(await freePort()) };
  const health = async () => {
    const response = await fetch(`http://127.0.0.1:${env.ZOMBIES_METRICS_PORT}/health`);
    return `${response.status} ${(await response.text()).trim()}`;
  };
  const run = launch(['bot'], { env });
  return Object.assign(run, { reports: (text) => eventually(async () => expect(await health()).toBe(text)) });
}

describe.skipIf(!POSTGRES)('on PostgreSQL', { timeout: 90_000 }, () => {
  test('behind a transaction pooler games are played, an owner keeps its shard, and a standby takes over', async () => {
    const { discord, red } = await localDiscord();
    const url = await poolerTo(await freshPostgres());
    const env = botEnv(discord, url);
    expect((await zombies(['doctor'], { env })).stdout).toMatch(
      /Database: .*PostgreSQL \d+\.\d+ behind a pooler, \d+ ms for a round trip/,
    );
    const first = await botProcess(discord, url);
    const second = await monitored(discord, url);
    await second.reports('200 standby');
    const boards = await Promise.all([1, 2, 3, 4, 5, 6].map(() => red.start(CALM)));
    const renewals = new Set();
    // Meanwhile the pooler closes the connections by which the claim was renewed.
    await eventually(async () => {
      const [{ renewed_at: at }] = await query(url, 'SELECT renewed_at FROM zombies_claims');
      expect(renewals.add(at.getTime()).size).toBeGreaterThan(4);
    });
    await Promise.all(boards.map((board) => red.press(board, '⬆️')));
    expect([boards.map(turnOf), discord.gateway.identifies]).toEqual([Array(6).fill(2), 1]);
    expect(await zombies(['backup', 'copy.db'], { env })).toMatchObject({ code: 0, stderr: '' });
    await first.end('SIGKILL');
    await second.reports('200 ok');
    await red.press(boards[0], '⬆️');
    expect([turnOf(boards[0]), `${first.stderr}${second.stderr}`.match(/"level":50/)]).toEqual([3, null]);
  });

  test('doctor and the start both refuse a statement pooler by name', async () => {
    const { discord } = await localDiscord();
    const env = botEnv(discord, await poolerTo(await freshPostgres(), 'statement'));
    expect((await zombies(['doctor'], { env })).stdout).toMatch(/✘ Database: .*pooling mode.*direct address/);
    expect(await launch(['bot'], { env }).ended).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/pooling mode.*direct address/),
    });
  });

  test('a standby is healthy only while it sees an owner, and exits on a fault that will not pass', async () => {
    const { discord } = await localDiscord();
    const url = await freshPostgres();
    const proxy = await proxyTo(url);
    await botProcess(discord, url);
    const standby = await monitored(discord, proxy.url);
    await standby.reports('200 standby');
    proxy.down();
    await standby.reports('503 the database cannot be read');
    expect(standby.stderr).toMatch(/"err":.*can’t be claimed/);
    proxy.up();
    await standby.reports('200 standby');
    await query(url, 'ALTER TABLE zombies_claims RENAME COLUMN shards TO others');
    expect(await standby.ended).toMatchObject({ code: 1, stderr: expect.stringContaining('"shards" does not exist') });
  });

  test('a server that is too old is named', async () => {
    const client = new pg.Client(await freshPostgres());
    await client.connect();
    onTestFinished(() => client.end());
    // No such server is at hand, so this one is made to say that it is.
    await client.query(`CREATE FUNCTION current_setting(text) RETURNS text LANGUAGE sql AS $$ SELECT '120022' $$;
      SET search_path = public, pg_catalog`);
    await expect(postgresFormat(client, '')).rejects.toMatchObject({ name: 'OldServer', message: 'PostgreSQL 12' });
  });

  test('a database whose only table is an extension’s is used', async () => {
    const url = await freshPostgres();
    await query(url, 'CREATE TABLE spatial_ref_sys (); ALTER EXTENSION plpgsql ADD TABLE spatial_ref_sys');
    await (await PostgresDatabase.open(url)).close();
    expect(await query(url, 'SELECT FROM games')).toEqual([]);
  });

  test('the options in an address hold beside our own settings', async () => {
    const database = await PostgresDatabase.open(`${await freshPostgres()}?options=-c%20work_mem%3D7MB`);
    onTestFinished(() => database.close());
    const setting = (name) => (db) =>
      db.selectNoFrom(({ fn, val }) => fn('current_setting', [val(name)]).as('value')).executeTakeFirst();
    expect([await database.write(setting('work_mem')), await database.write(setting('lock_timeout'))]).toEqual([
      { value: '7MB' },
      { value: '2s' },
    ]);
  });

  test('a parameter that would not do what it says is refused by name', async () => {
    const url = await freshPostgres();
    expect(await verdictOn(`${url}?sslmode=prefer`)).toMatch(/\(sslmode=prefer\).*verify-full/);
    expect(await verdictOn(url, { PGSSLMODE: 'allow' })).toMatch(/\(sslmode=allow\)/);
    expect(await verdictOn(`${url}?target_session_attrs=read-write`)).toMatch(/\(target_session_attrs\).*Take it out/);
    expect(await verdictOn(`${url}?channel_binding=require`)).toMatch(/\(channel_binding=require\).*TLS and a SCRAM/);
    expect(await verdictOn(`${url}?connect_timeout=5&application_name=game&sslmode=disable`)).toContain('will be made');
  });

  test('over TLS, the system’s authorities and channel binding work', async () => {
    let certificate = '';
    const cluster = await startCluster({ ssl: 'on', fsync: 'off' }, (data, options) => {
      const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout server.key -out server.crt';
      execFileSync('openssl', request.split(' '), { ...options, cwd: data, stdio: 'ignore' });
      const methods = { bound: 'scram-sha-256', clear: 'password', postgres: 'trust' };
      const rules = Object.entries(methods).map(([user, method]) => `host all ${user} 127.0.0.1/32 ${method}\n`);
      writeFileSync(join(data, 'pg_hba.conf'), rules.join(''));
      certificate = join(data, 'server.crt');
    });
    onTestFinished(cluster.remove);
    for (const user of ['bound', 'clear']) await query(cluster.url(), `CREATE USER ${user} SUPERUSER PASSWORD 'word'`);
    const as = (user) =>
      `${cluster.url().replace('postgres@127.0.0.1', `${user}:word@localhost`)}?sslrootcert=system&channel_binding=require`;
    // Node reads its authorities when it starts.
    const examine = async (user, env) =>
      (await launch(['doctor'], { env: { ZOMBIES_DB: as(user), ...env } }).ended).stdout;
    const trusting = { NODE_EXTRA_CA_CERTS: certificate };
    expect(await examine('bound', trusting)).toContain('will be made');
    expect(await examine('bound')).toMatch(/self.signed/);
    expect(await examine('clear', trusting)).toContain('no channel binding');
  });
});
