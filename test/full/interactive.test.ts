import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readSavedGame } from '../../src/cli/terminal/saved-game.js';
import { catalogueFor } from '../../src/text/index.js';
import { inRepo } from '../support/cli.js';
import { eventually, scratchFolder } from '../support/discord.js';

const ALONE = '-x 5 -y 5 -z 0 -h 1 -Z 0 -H 1 -t 6 --seed 1';
const ESC = '\x1b';
const skipped = !process.env.CI && !String(spawnSync('script', ['--version']).stdout).includes('util-linux');
if (skipped) process.stderr.write('Skipped the interactive tests: they need `script` from util-linux.\n');

/** The screen that the output leaves. The game only ever moves the cursor and writes. */
function screenOf(output) {
  const rows = Array.from({ length: 24 }, () => []);
  let [row, column] = [0, 0];
  for (const piece of output.split(`${ESC}[`)) {
    const [, numbers = '', command, text = ''] = /^([\d;?]*)(\w)(.*)$/s.exec(piece) ?? [];
    if (command === 'H') [row, column] = numbers.split(';').map((number) => number - 1);
    for (const letter of text) rows[row][column++] = letter;
  }
  return rows.map((cells) => Array.from(cells, (cell) => cell ?? ' ').join('')).join('\n');
}

/** Runs the command on a pseudo-terminal. */
function onTerminal(args, cwd = scratchFolder(), LANG = 'en_US.UTF-8') {
  const command = `exec "${process.execPath}" "${inRepo('dist/cli/main.js')}" ${args}`;
  const child = spawn('script', ['-qec', command, '/dev/null'], {
    cwd,
    env: { PATH: process.env.PATH, TERM: 'xterm', LANG },
  });
  let output = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    output += text;
  });
  onTestFinished(() => child.kill('SIGKILL'));
  const ended = once(child, 'close').then(([code]) => ({ code, output }));
  const shows = (text) => eventually(() => expect(screenOf(output)).toContain(text));
  const press = async (keys, text) => {
    child.stdin.write(keys);
    return text ? shows(text) : ended;
  };
  const save = async () => {
    await press(ESC, 'Save before quitting?');
    return press('y');
  };
  return { cwd, ended, shows, press, save };
}

const turnIn = (cwd, name) => readSavedGame(join(cwd, name), catalogueFor('en')).game.world.turn;

describe.skipIf(skipped)('on a terminal', () => {
  test('a game is played by keys to its end, and the screen is given back', async () => {
    const game = onTerminal(ALONE);
    await game.shows('Turn 1 of 6');
    await game.press('q', '1: H00 moved north-west');
    await game.press(`${ESC}[C`, '2: H00 moved east');
    await game.press('2', '3: H00 moved south');
    await game.press('s 5', 'Press any key');
    const { code, output } = await game.press('x');
    expect(code).toBe(0);
    expect(output.split(`${ESC}[?1049l`)[1]).toMatch(/win.*seed=1/);
  });

  test('a map is played to its exit, across a save', async () => {
    const cwd = scratchFolder();
    writeFileSync(
      join(cwd, 'map.ini'),
      'maxturns=5\nseed=1\ndelay=0\nedges=closed\norder=fixed\nzombieai=smart\n[map]\nH*E#z#h\n',
    );
    const first = onTerminal('map.ini', cwd);
    await first.shows('H01 *   [E] ### z00');
    await first.press('d', 'took a supply. The exit is open.');
    await first.save();
    const second = onTerminal('resume zombies-1.save', cwd);
    await second.shows('Supplies 1 of 1 · Exit open');
    await second.press('d', 'Press any key');
    await second.shows('2: H01 escaped');
    await second.press('x', 'You escaped.');
    expect((await second.press('x')).output).toContain(
      'Humans win on turn 5. 1 of 2 humans escaped. You escaped. seed=1',
    );
  });

  test('a puzzle has hints, a review and undo, also across saves', async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'p.ini'), 'maxturns=9\nseed=1\nedges=closed\norder=fixed\n[map]\nz..H..E\n');
    const first = onTerminal('p.ini', cwd);
    await first.shows('Moves 0 · par 3 · 9 turns left');
    await first.press('h', 'Make for the marked exit.');
    await first.press('h', 'H01 +');
    await first.press('as', 'Bitten after 2 moves.');
    await first.press('v', 'Move 2 lost it: stay.');
    await first.shows('H01x+');
    await first.press('\r', 'Back before move 2.');
    await first.press('u', 'Back before move 1.');
    await first.press('dd', 'Moves 2');
    await first.save();
    const second = onTerminal('resume zombies-1.save', cwd);
    await second.shows('Moves 2');
    await second.press('u', 'Back before move 2.');
    await second.save();
    expect(turnIn(cwd, 'zombies-1.save')).toBe(1);
    const third = onTerminal('resume zombies-1.save', cwd);
    await third.shows('Moves 1');
    await third.press('dd', '★★☆ Solved in 3 moves.');
    expect((await third.press('\r')).output.split(`${ESC}[?1049l`)[1]).toContain('with no hint or undo');
  });

  test('Ctrl-C exits with 130, and writes nothing', async () => {
    const game = onTerminal(`${ALONE} --gif game.gif`);
    await game.shows('Turn 1 of 6');
    expect([(await game.press('\x03')).code, readdirSync(game.cwd)]).toEqual([130, []]);
  });

  test('Cyrillic and Greek layouts move by the same keys, and any other gets a hint', async () => {
    const game = onTerminal(ALONE);
    await game.shows('Turn 1 of 6');
    await game.press('й', '1: H00 moved north-west');
    await game.press('В', '2: H00 moved east');
    await game.press('χ', '3: H00 moved south');
    await game.press('ש', 'arrows work on every layout');
    await game.press(ESC, 'Save before quitting?');
    await game.press('н');
    expect(turnIn(game.cwd, 'zombies-1.save')).toBe(3);
  });

  test('a save is replaced by its own game, and by another only with --force', async () => {
    const cwd = scratchFolder();
    const moveAndSave = async (args, key, turn) => {
      const game = onTerminal(args, cwd);
      await game.shows(`Turn ${turn} of 6`);
      await game.press(key, `Turn ${turn + 1} of 6`);
      return (await game.save()).output;
    };
    await moveAndSave(ALONE, 'q', 1);
    await moveAndSave('resume zombies-1.save', 'q', 2);
    expect(await moveAndSave(ALONE, 'd', 1)).toContain('zombies resume zombies-1-2.save');
    for (const args of [ALONE, 'resume zombies-1-2.save'])
      expect(await onTerminal(`${args} --save zombies-1.save`, cwd).ended).toMatchObject({
        code: 1,
        output: expect.stringMatching(/not an earlier save of this game.*--force/),
      });
    expect(turnIn(cwd, 'zombies-1.save')).toBe(2);
    await moveAndSave(`${ALONE} --save zombies-1.save --force`, 'd', 1);
    expect(turnIn(cwd, 'zombies-1.save')).toBe(1);
  });

  test('when saving fails, play goes on, and nothing is left behind', async () => {
    const game = onTerminal(`${ALONE} --save game.save`);
    const path = join(game.cwd, 'game.save');
    await game.shows('Turn 1 of 6');
    mkdirSync(path);
    await game.press(ESC, 'Save before quitting?');
    await game.press('y', 'The game was not saved');
    await game.shows('game.save: this is a folder');
    await game.press(' ', 'Move H00');
    await game.press('d', 'Turn 2 of 6');
    rmdirSync(path);
    expect(existsSync(`${path}.new`)).toBe(false);
    expect((await game.save()).code).toBe(0);
    expect([readdirSync(game.cwd), JSON.parse(readFileSync(path, 'utf8')).format]).toEqual([['game.save'], 1]);
  });
});
