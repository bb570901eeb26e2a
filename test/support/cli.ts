import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { onTestFinished, vi } from 'vitest';
import { run } from '../../src/cli/run.js';
import { eventually, scratchFolder } from './discord.js';

export const inRepo = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** None of this machine's settings. Nothing listens on that port, so a test that forgets its sandbox can't reach Discord. */
const environment = (cwd, env) => ({
  ...{ PATH: process.env.PATH, HOME: cwd, LANG: 'en_US.UTF-8', DISCORD_API_URL: 'http://127.0.0.1:1/api' },
  ...env,
});

/** Starts the built command in an empty folder, as a process of its own. */
export function launch(
  args,
  { env = {}, cwd = scratchFolder(), input = '', stderr = 'pipe', script = inRepo('dist/cli/main.js') } = {},
) {
  const child = spawn(process.execPath, [script, ...args], {
    cwd,
    env: environment(cwd, env),
    stdio: ['pipe', 'pipe', stderr],
  });
  const running = { child, cwd, stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream]?.setEncoding('utf8').on('data', (text) => {
      running[stream] += text;
    });
  }
  child.stdin.on('error', () => undefined).end(input);
  running.ended = once(child, 'close').then(([code]) => ({ ...running, code }));
  running.end = (signal) => {
    child.kill(signal);
    return running.ended;
  };
  running.prints = (pattern) =>
    eventually(() => {
      const found = pattern.exec(running.stdout + running.stderr);
      if (!found) throw new Error(`Still waiting for ${pattern} in:\n${running.stdout}${running.stderr}`);
      return found;
    });
  onTestFinished(() => running.end('SIGKILL'));
  return running;
}

async function runHere(args, { env = {}, cwd = scratchFolder(), input = '' } = {}) {
  const result = { cwd, stdout: '', stderr: '' };
  const { env: usualEnv, argv } = process;
  const usualCwd = process.cwd();
  const spies = [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([input])),
    ...['stdout', 'stderr'].map((stream) =>
      vi.spyOn(process[stream], 'write').mockImplementation((text) => {
        result[stream] += text;
        return true;
      }),
    ),
  ];
  // The home folder is known to this process already, so the database must be named.
  process.env = environment(cwd, { ...(!existsSync(join(cwd, '.env')) && { ZOMBIES_DB: 'zombies.db' }), ...env });
  process.argv = ['node', 'zombies', ...args];
  process.chdir(cwd);
  try {
    const code = (await run(args)) ?? process.exitCode ?? 0;
    return { ...result, code };
  } finally {
    process.chdir(usualCwd);
    Object.assign(process, { env: usualEnv, argv, exitCode: undefined });
    for (const spy of spies) spy.mockRestore();
  }
}

let lastRun = Promise.resolve();

/** Runs a command to its end in this process, which is far quicker. They take turns, as it has one folder and one stdout. */
export function zombies(args, options) {
  const result = lastRun.then(() => runHere(args, options));
  lastRun = result.catch(() => undefined);
  return result;
}

/** Runs a script of its own to its end. */
export const script = (path, args = [], options = {}) => launch(args, { ...options, script: path }).ended;

export const botEnv = (discord, file) => ({
  DISCORD_TOKEN: discord.token,
  DISCORD_API_URL: discord.api,
  ZOMBIES_DB: file,
});

/** The bot as a process of its own. */
export async function botProcess(discord, file, env = {}) {
  const bot = launch(['bot'], { env: { ...botEnv(discord, file), ...env } });
  await bot.prints(/The bot is running/);
  return bot;
}
