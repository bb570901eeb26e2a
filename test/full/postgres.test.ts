import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { describe, expect, test } from 'vitest';
import { PostgresDatabase } from '../../src/store/postgres/database.js';
import { postgresMigrations } from '../../src/store/postgres/migrate.js';
import { GAME_TABLES, SCOPE_TABLES } from '../../src/store/tables.js';
import { CALM, turnOf, WATCHED } from '../support/chat.js';
import { botEnv, botProcess, inRepo, launch, zombies } from '../support/cli.js';
import { eventually, localDiscord, scratchFolder } from '../support/discord.js';
import { freshPostgres, POSTGRES, query } from '../support/postgres.js';
import { proxyTo } from '../support/proxy.js';

const fixture = (name) => inRepo(`test/fixtures/formats/${name}`);

function copyOf(name) {
  const file = join(scratchFolder(), name);
  copyFileSync(fixture(name), file);
  return file;
}

async function standby(discord, url) {
  const run = launch(['bot'], { env: botEnv(discord, url) });
  await run.prints(/standing by/);
  return run;
}

// Nothing listens on port 1.
test.each([
  'postgres://me:hunter2@127.0.0.1:1/games',
  'postgresql://127.0.0.1:1/games?user=me&password=hunter2',
  'postgres://127.0.0.1:1/hunter2@127.0.0.1:1/games',
  'postgres://127.0.0.1:1/games&password=hunter2',
  'postgres:/me:hunter2@127.0.0.1:1/games',
  'host=127.0.0.1 port=1 password=hunter2',
])('the password in %s is never shown', async (url) => {
  const cwd = scratchFolder();
  for (const args of [
    ['forget', '1'],
    ['move', copyOf('2.db'), url],
  ]) {
    const { code, stdout, stderr } = await zombies(args, { cwd, env: { ZOMBIES_DB: url } });
    expect(code).toBeGreaterThan(0);
    expect(stderr).toMatch(/postgres:\/\/(127.0.0.1:1\/games can’t be used|USER:PASSWORD)/);
    expect(stdout + stderr).not.toContain('hunter2');
  }
  expect(readdirSync(cwd)).toEqual([]);
});

test('an address in the wrong place is quoted without its password', async () => {
  const url = 'postgres://me:hunter2@127.0.0.1:1/games';
  for (const args of [[url], ['move', 'a.db', 'b.db', `--to=${url}`]]) {
    const { stderr } = await zombies(args);
    expect([stderr.includes('postgres://127.0.0.1:1/games'), stderr.includes('hunter2')]).toEqual([true, false]);
  }
});

test('on SQLite a second bot and a move are refused, until the first is killed', async () => {
  const { discord } = await localDiscord();
  const [file, other] = ['live.db', 'other.db'].map((name) => join(scratchFolder(), name));
  const first = await botProcess(discord, file);
  for (const args of [['bot'], ['bot', '--shards', '2'], ['move', file, other], ['move', copyOf('2.db'), file]])
    expect(await zombies(args, { env: botEnv(discord, file) })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Another zombies process'),
    });
  expect([discord.gateway.identifies, existsSync(other)]).toEqual([1, false]);
  await first.end('SIGKILL');
  await botProcess(discord, file);
});

describe.skipIf(!POSTGRES)('on PostgreSQL', { timeout: 90_000 }, () => {
  test('a format 1 database that was moved goes on from its old buttons', async () => {
    const { discord, red, blue } = await localDiscord();
    const { boards } = JSON.parse(readFileSync(fixture('1.json'), 'utf8'));
    for (const board of Object.values(boards)) discord.state.messages.set(board.id, board);
    const [file, url] = [copyOf('1.db'), await freshPostgres()];
    for (let run = 0; run < 2; run++) expect((await zombies(['move', file, url])).stdout).toContain('checksums match');
    expect(readFileSync(file).equals(readFileSync(fixture('1.db')))).toBe(true);

    const bot = await botProcess(discord, url);
    await red.press(boards.solo, '⏺️');
    await blue.press(boards.picking, '⬇️');
    await blue.press(boards.lobby, 'Join humans');
    await eventually(() => expect([boards.solo, boards.picking].map(turnOf)).toEqual([3, 2]));
    await eventually(() => expect(boards.lobby.content).toContain('Navy'));
    expect((await red.press(boards.finished, 'Turn by turn')).content).toMatch(/Finished.*Zombies win/s);
    expect((await zombies(['move', file, url, '--force'])).stderr).toContain('Another zombies process');
    expect((await bot.end('SIGTERM')).code).toBe(0);
    expect((await zombies(['move', file, url])).stderr).toContain('already holds other data');
    expect((await zombies(['move', file, url, '--force'])).code).toBe(0);
  });

  test('every row survives a move there, a backup, a restore and a move back', async () => {
    const [file, first, second] = [copyOf('2.db'), await freshPostgres(), await freshPostgres()];
    const [backup, back] = ['backup.db', 'back.db'].map((name) => join(scratchFolder(), name));
    // The last is allowed only between two databases that hold the same.
    for (const args of [
      ['move', file, first],
      ['backup', backup],
      ['backup', backup],
      ['move', backup, second],
      ['move', second, back],
      ['move', file, back],
    ])
      expect(await zombies(args, { env: { ZOMBIES_DB: first } })).toMatchObject({ code: 0, stderr: '' });
    const [{ user }] = await query(first, 'SELECT "user" FROM players LIMIT 1');
    expect((await zombies(['forget', user], { env: { ZOMBIES_DB: first } })).stdout).toContain('Erased');
    expect(await query(first, `SELECT FROM games WHERE data LIKE '%"${user}"%'`)).toEqual([]);
  });

  test('doctor changes nothing, and another program’s tables are refused', async () => {
    const { discord } = await localDiscord();
    const url = await freshPostgres();
    const env = botEnv(discord, url);
    expect((await zombies(['doctor'], { env })).stdout).toMatch(/✔ Database: postgres:.*first start/);
    await query(url, 'CREATE TABLE invoices (id integer)');
    expect((await zombies(['doctor'], { env })).stdout).toMatch(/✘ Database: .*another program/);
    for (const args of [['bot'], ['backup', 'copy.db'], ['move', copyOf('2.db'), url, '--force']])
      expect((await zombies(args, { env })).stderr).toContain('another program’s database');
    expect(await query(url, "SELECT FROM pg_tables WHERE schemaname = 'public'")).toHaveLength(1);
  });

  test('each fault of an address has its own remedy', async () => {
    const url = await freshPostgres();
    const remedyFor = async (address) => (await zombies(['forget', '1'], { env: { ZOMBIES_DB: address } })).stderr;
    expect(await remedyFor(`${url}_missing`)).toContain('createdb');
    expect(await remedyFor(url.replace(/\/\/[^@]*@/, '//nobody_here@'))).toContain('the user and the password');
    expect(await remedyFor(`${url}?sslmode=verify-full`)).toContain('sslmode');
    expect(await remedyFor(`${url}?sslmode=require&sslrootcert=/no/such.crt`)).toMatch(
      /^The database .*sslrootcert.*\n$/,
    );
    const latin = `${new URL(url).pathname.slice(1)}_latin`;
    await query(url, `CREATE DATABASE ${latin} ENCODING LATIN1 LOCALE 'C' TEMPLATE template0`);
    const remedy = await remedyFor(`${url}_latin`);
    await query(url, `DROP DATABASE ${latin}`);
    expect(remedy).toMatch(/LATIN1.*UTF-8/);
  });

  test('a standby takes over from an owner that is frozen, and the first takes over again after a kill', async () => {
    const { discord, red } = await localDiscord();
    const url = await freshPostgres();
    const first = await botProcess(discord, url);
    const board = await red.start(CALM);
    const second = await standby(discord, url);
    expect(discord.gateway.identifies).toBe(1);
    first.child.kill('SIGSTOP');
    await second.prints(/The bot is running/);
    first.child.kill('SIGCONT');
    await first.prints(/taken over.*standing by/s);
    await red.press(board, '⬆️');
    await second.end('SIGKILL');
    await first.prints(/standing by.*"connected"/s);
    await red.press(board, '⬆️');
    await eventually(() => expect(turnOf(board)).toBe(3));
  });

  test('a standby takes over from an owner that is cut off', async () => {
    const { discord, red } = await localDiscord();
    const url = await freshPostgres();
    const proxy = await proxyTo(url);
    const first = await botProcess(discord, proxy.url);
    const board = await red.start(CALM);
    const second = await standby(discord, url);
    proxy.silence();
    await second.prints(/The bot is running/);
    await red.press(board, '⬆️');
    await eventually(() => expect(turnOf(board)).toBe(2));
    proxy.up();
    await first.prints(/taken over.*standing by/s);
    await red.press(board, '⬆️');
    await eventually(() => expect(turnOf(board)).toBe(3));
  });

  test('while the database is away presses are refused and no clock runs, and then play goes on', async () => {
    const { discord, red } = await localDiscord();
    const url = await freshPostgres();
    const proxy = await proxyTo(url);
    const bot = await botProcess(discord, proxy.url);
    const [board, watched] = [await red.start({ ...CALM, turntime: 60 }), await red.start(WATCHED)];
    const deadline = () => 1000 * /<t:(\d+)/.exec(board.content)[1];
    const before = deadline();
    proxy.down();
    await bot.prints(/database is away/);
    const downAt = Date.now();
    expect((await red.press(board, '⬆️')).content).toContain('did nothing');
    const [turn, away] = [turnOf(watched), Date.now() - downAt];
    proxy.up();
    await eventually(() => expect(turnOf(watched)).toBeGreaterThan(turn));
    await eventually(() => expect(deadline() - before).toBeGreaterThan(away - 1000));
    await red.press(board, '⬆️');
    await eventually(() => expect(turnOf(board)).toBe(2));
    expect(bot.stderr.match(/"level":50/g).length).toBeLessThanOrEqual(5);
  });

  test('no other role reads our rows, even where every new table is granted to it', async () => {
    const url = await freshPostgres();
    const role = `web_${new URL(url).pathname.slice(-8)}`;
    await query(url, `CREATE ROLE ${role}; ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO ${role}`);
    await zombies(['move', copyOf('2.db'), url]);
    const [open, own] = [
      await query(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND NOT rowsecurity"),
      await query(url, 'SELECT FROM due'),
    ];
    const seen = await query(`${url}?options=-c%20role%3D${role}`, 'SELECT FROM due');
    await query(url, `DROP OWNED BY ${role}; DROP ROLE ${role}`);
    expect([open, own.length > 0, seen]).toEqual([[], true, []]);
  });

  test('Ctrl-C during a backup leaves nothing', async () => {
    const url = await freshPostgres();
    await zombies(['move', copyOf('2.db'), url]);
    const locker = new pg.Client(url);
    await locker.connect();
    await locker.query('BEGIN; LOCK TABLE chapters');
    const backup = launch(['backup', 'copy.db'], { env: { ZOMBIES_DB: url } });
    await eventually(() => expect(readdirSync(backup.cwd)).not.toEqual([]));
    await backup.end('SIGINT');
    await locker.end();
    expect(readdirSync(backup.cwd)).toEqual([]);
  });

  test('a database of format 2 is migrated to what SQLite makes of the same rows', async () => {
    const [file, url] = [copyOf('2.db'), await freshPostgres()];
    const old = new Sqlite(file).exec(
      `DELETE FROM players WHERE mode = 'preset:survive'; UPDATE players SET rated_games = 5 WHERE rating > 1000`,
    );
    await query(
      url,
      `${readFileSync(postgresMigrations()[0], 'utf8')}; CREATE TABLE zombies_migrations AS SELECT 1 AS number`,
    );
    for (const table of [
      'games',
      ...old.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'games'").pluck().all(),
    ]) {
      await query(url, `DELETE FROM ${table}`);
      const rows = old.prepare(`SELECT * FROM ${table}`).all();
      const json = JSON.stringify(rows, (_, value) =>
        value?.type === 'Buffer' ? `\\x${Buffer.from(value).toString('hex')}` : value,
      );
      await query(
        url,
        `INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $json$${json}$json$)`,
      );
    }
    old.close();
    const rowsAfterMoving = async (from) => {
      const copy = join(scratchFolder(), 'copy.db');
      expect((await zombies(['move', from, copy])).code).toBe(0);
      const database = new Sqlite(copy);
      const tables = [...SCOPE_TABLES, ...GAME_TABLES].map((table) =>
        // The two write JSON with their own spacing and order.
        database
          .prepare(`SELECT * FROM ${table}`)
          .all()
          .map((row) => ({ ...row, data: JSON.parse(row.data ?? 'null') })),
      );
      database.close();
      return tables.map((rows) => new Set(rows));
    };
    await (await PostgresDatabase.open(url)).close();
    expect(await rowsAfterMoving(url)).toEqual(await rowsAfterMoving(file));
  });

  test('a press whose commit was never confirmed is not said to have failed', async () => {
    const { discord, red } = await localDiscord();
    const proxy = await proxyTo(await freshPostgres());
    await botProcess(discord, proxy.url);
    const board = await red.start(CALM);
    proxy.loseNextCommit();
    expect((await red.press(board, '⬆️')).content).toContain('can’t tell whether it counted');
    proxy.up();
    await eventually(() => expect(turnOf(board)).toBe(2));
  });
});
