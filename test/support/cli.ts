import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { eventually, scratchFolder } from './discord.js';

export const inRepo = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Starts the built command in an empty folder, with none of this machine's settings. */
export function launch(
  args,
  { env = {}, cwd = scratchFolder(), input = '', script = inRepo('dist/cli/main.js') } = {},
) {
  // Nothing listens on this port, so a test that forgets its sandbox still can't reach Discord.
  const own = { PATH: process.env.PATH, HOME: cwd, LANG: 'en_US.UTF-8', DISCORD_API_URL: 'http://127.0.0.1:1/api' };
  const child = spawn(process.execPath, [script, ...args], { cwd, env: { ...own, ...env } });
  const run = { child, cwd, stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      run[stream] += text;
    });
  }
  child.stdin.on('error', () => undefined).end(input);
  run.ended = once(child, 'close').then(([code]) => ({ ...run, code }));
  run.end = (signal) => {
    child.kill(signal);
    return run.ended;
  };
  run.prints = (pattern) =>
    eventually(() => {
      const found = pattern.exec(run.stdout + run.stderr);
      if (!found) throw new Error(`Still waiting for ${pattern} in:\n${run.stdout}${run.stderr}`);
      return found;
    });
  onTestFinished(() => run.end('SIGKILL'));
  return run;
}

export const zombies = (args, options) => launch(args, options).ended;

export const botEnv = (discord, file) => ({
  DISCORD_TOKEN: discord.token,
  DISCORD_API_URL: discord.api,
  ZOMBIES_DB: file,
});

/** The bot as a process of its own. */
export async function botProcess(discord, file, env = {}) {
  const run = launch(['bot'], { env: { ...botEnv(discord, file), ...env } });
  await run.prints(/The bot is running/);
  return run;
}
