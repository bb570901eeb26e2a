// What the benchmark and the soak share: the bot as a process of its own, and starting games on it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeConfig } from '../dist/index.js';
import { Sandbox, USERS } from '../dist/sandbox/sandbox.js';
import { HOME_SERVER } from '../dist/sandbox/state.js';
import { isAddress } from '../dist/store/postgres/address.js';
import { PostgresDatabase } from '../dist/store/postgres/database.js';
import { ALL_SHARDS } from '../dist/store/shards.js';
import { SqliteDatabase } from '../dist/store/sqlite/database.js';
import { storesOn } from '../dist/store/stores.js';
import { freePort } from '../test/support/cluster.js';

const MAIN = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const LIFTED = Object.fromEntries(
  ['OPEN_GAMES', 'STARTS'].flatMap((limit) =>
    ['PERSON', 'SERVER'].map((per) => [`ZOMBIES_${limit}_PER_${per}`, '1000000']),
  ),
);

/** Starts the bot against a sandbox, with the limits on games lifted. `ready` settles once it is connected. */
export function spawnBot(discord, database, env = {}, main = MAIN) {
  const child = spawn(process.execPath, [main, 'bot'], {
    env: {
      ...LIFTED,
      ZOMBIES_LOG_LEVEL: 'error',
      ...env,
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.api,
      ZOMBIES_DB: database,
    },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const ended = once(child, 'exit');
  const bot = { pid: child.pid, ended, errors: '' };
  child.stderr.on('data', (text) => {
    bot.errors += text;
  });
  const running = new Promise((ready) => child.stdout.on('data', (text) => /The bot is running/.test(text) && ready()));
  bot.ready = Promise.race([running, ended]);
  bot.end = (signal) => {
    child.kill(signal);
    return ended;
  };
  return bot;
}

/** The stores on a SQLite file or a PostgreSQL URL. */
export async function openStores(address) {
  const database = isAddress(address) ? await PostgresDatabase.open(address) : new SqliteDatabase(address);
  return { database, store: storesOn(database, ALL_SHARDS) };
}

/** Runs work with a sandbox and a way to start bots on databases: files in a scratch folder, or URLs. */
export async function withDiscord(work, options = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'zombies-bench-'));
  const discord = await new Sandbox({ mostMessages: 5000, ...options }).listen();
  const person = discord.person(USERS[0], String(BigInt(HOME_SERVER) + 1n));
  const withBot = async (name, use) => {
    const port = await freePort();
    const bot = spawnBot(discord, isAddress(name) ? name : resolve(folder, name), {
      ZOMBIES_METRICS_PORT: String(port),
    });
    const metrics = () => metricsOn(port);
    const memory = async () => (await metrics())('process_resident_memory_bytes') / 1e6;
    try {
      await bot.ready;
      return await use(memory, { bot, metrics });
    } finally {
      await bot.end('SIGTERM');
    }
  };
  try {
    await work({ discord, person, withBot, path: (name) => join(folder, name) });
  } finally {
    await discord.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function startGame(person, config) {
  const { replies } = await person.command('zombies start', {
    config: { name: 'game.ini', data: Buffer.from(writeConfig(config)) },
  });
  return replies[0];
}

export const buttonsOf = (message) =>
  message.components.flatMap((row) => row.components).filter(({ type }) => type === 2);

export const CLASSIC = { xdim: 20, ydim: 20, nzombies: 20, nhumans: 20, nzplayers: 0, nhplayers: 1, maxturns: 1000 };
/** The classic board and crowd, in a game that lasts: a lone zombie player who never bites. */
export const LASTING = { ...CLASSIC, nzombies: 1, nhumans: 39, nzplayers: 1, nhplayers: 0 };
export const gameOf = (board) => buttonsOf(board)[0].custom_id.split(':')[1];
export const stay = (person, board) => person.press(board, buttonsOf(board)[4].custom_id);

export const loadMatch = (store, id) => store.matches.load({ id }, Date.now(), Infinity);

/** Reads a bot's metrics, and gives a way to look each one up. */
export async function metricsOn(port) {
  const text = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  return (metric) => Number(new RegExp(`^${metric} (\\S+)`, 'm').exec(text)[1]);
}
