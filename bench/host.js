// What the benchmark and the soak share: the bot as a process of its own, and starting games on it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { writeConfig } from '../dist/index.js';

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

export async function startGame(person, config) {
  const { replies } = await person.command('zombies start', {
    config: { name: 'game.ini', data: Buffer.from(writeConfig(config)) },
  });
  return replies[0];
}

export const buttonsOf = (message) =>
  message.components.flatMap((row) => row.components).filter(({ type }) => type === 2);
