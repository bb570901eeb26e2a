// Plays an installed package from the working directory: in the terminal, and in Russian through the sandbox's page.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const [modules] = process.argv.slice(2);
const zombies = join(modules, '.bin/zombies');
const installed = join(modules, 'zombies-vs-humans');
const env = { PATH: process.env.PATH, HOME: process.cwd() };
const before = readdirSync(installed, { recursive: true });

copyFileSync(join(installed, 'examples/small.ini'), 'game.ini');
assert.match(
  execFileSync(zombies, ['game.ini', '--gif', 'game.gif'], { env, input: 'q w e', encoding: 'utf8', stdio: 'pipe' }),
  /win on turn \d+/,
);
assert.ok(existsSync('game.gif'));
assert.equal(
  JSON.parse(execFileSync(zombies, ['simulate', 'game.ini', '--threads', '2', '--json'], { env })).games,
  1000,
);

const sandbox = spawn(zombies, ['sandbox', '--port', '0'], {
  env,
  stdio: ['ignore', 'pipe', 'inherit'],
  timeout: 60_000,
});
const ended = once(sandbox, 'exit');
try {
  const [origin] = /http:\S+/.exec(await Promise.race([once(sandbox.stdout, 'data'), ended]));
  const act = (body) =>
    fetch(`${origin}/act?locale=ru`, { method: 'POST', headers: { origin }, body: JSON.stringify(body) });
  const board = async () => {
    let text = '';
    for await (const chunk of (await fetch(`${origin}/events?locale=ru`)).body.pipeThrough(new TextDecoderStream())) {
      text += chunk;
      if (text.endsWith('\n\n')) return JSON.parse(text.slice(text.indexOf('{'))).messages[0];
    }
  };
  assert.equal((await fetch(`${origin}/app.js`)).status, 200);
  await act({ act: 'command', line: 'zombies start', values: { config: { example: 'zombie.ini' } } });
  // On a busy machine the answer is deferred, and the board comes after it.
  for (let waited = 0; waited < 20_000 && !(await board())?.rows.length; waited += 100) await sleep(100);
  for (let shown = await board(); shown.rows.length >= 3; shown = await board()) {
    assert.equal(shown.files.length, 1);
    await act({ act: 'press', message: shown.id, id: shown.rows[1].buttons[1].id });
  }
  assert.match((await board()).content, /победа|поражение/);
} finally {
  sandbox.kill();
}
assert.deepEqual(await ended, [0, null]);
assert.deepEqual(readdirSync(installed, { recursive: true }), before);
assert.ok(readdirSync('.', { recursive: true }).some((path) => path.endsWith('sandbox.db')));
