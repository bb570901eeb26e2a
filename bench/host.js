// What the benchmark and the soak share: the bot as a process of its own, and starting games on it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeConfig } from '../dist/index.js';
import { Sandbox, USERS } from '../dist/sandbox/sandbox.js';
import { HOME_SERVER } from '../dist/sandbox/state.js';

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
      ...env,
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.api,
      ZOMBIES_DB: database,
      ZOMBIES_LOG_LEVEL: 'error',
    },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const ended = once(child, 'exit');
  const bot = { pid: child.pid, ended, errors: '' };
  child.stderr.on('data', (text) => {
    bot.errors += text;
  });
  bot.ready = Promise.race([once(child.stdout, 'data'), ended]);
  bot.end = (signal) => {
    child.kill(signal);
    return ended;
  };
  return bot;
}

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Runs work with a sandbox and a way to start bots on databases in a scratch folder. */
export async function withDiscord(work, options = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'zombies-bench-'));
  const discord = await new Sandbox({ mostMessages: 5000, ...options }).listen();
  const person = discord.person(USERS[0], String(BigInt(HOME_SERVER) + 1n));
  const withBot = async (name, use) => {
    const port = await freePort();
    const bot = spawnBot(discord, join(folder, name), { ZOMBIES_METRICS_PORT: String(port) });
    const metrics = async () => {
      const text = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
      return (metric) => Number(new RegExp(`^${metric} (\\S+)`, 'm').exec(text)[1]);
    };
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
