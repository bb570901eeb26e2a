import { once } from 'node:events';
import { copyFileSync, lstatSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { savedText } from '../../src/cli/terminal/saved-game.js';
import { createGame, Recorder } from '../../src/index.js';
import { SqliteDatabase } from '../../src/store/sqlite/database.js';
import { inRepo, launch, zombies } from '../support/cli.js';
import { scratchFolder } from '../support/discord.js';
import { CLASSIC } from '../support/games.js';

const INI = 'xdim=5\nydim=5\nnzombies=0\nnhumans=1\nnzplayers=0\nnhplayers=0\nmaxturns=1\n';
const SIMULATE = ['simulate', 'a.ini', '--games', '1'];
const TINY_GIF = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');
const PHOTO = createCanvas(720, 8).toBuffer('image/png');

/** A folder with an INI file and a database that has games. */
function workplace() {
  const cwd = scratchFolder();
  const at = (name) => join(cwd, name);
  writeFileSync(at('a.ini'), INI);
  mkdirSync(at('turns'));
  copyFileSync(inRepo('test/fixtures/formats/2.db'), at('live.db'));
  return { cwd, at, run: (args, database = 'live.db') => zombies(args, { cwd, env: { ZOMBIES_DB: database } }) };
}

describe('an output', () => {
  test.each([
    [[...SIMULATE, '--csv', 'out'], 'out', 'name,age\n'],
    [[...SIMULATE, '--chart', 'out'], 'out', PHOTO],
    [['a.ini', '--gif', 'out'], 'out', TINY_GIF],
    [['a.ini', '--png', 'turns'], 'turns/turn-0001.png', PHOTO],
    [['backup', 'out'], 'out', 'my notes'],
  ])('of %j replaces a stranger only with --force, and then its own kind or an empty file', async (args, name, own) => {
    const { at, run } = workplace();
    writeFileSync(at(name), own);
    expect(await run(args)).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('--force') });
    expect(readFileSync(at(name))).toEqual(Buffer.from(own));
    expect((await run([...args, '--force'])).code).toBe(0);
    expect(readFileSync(at(name)).equals(Buffer.from(own))).toBe(false);
    expect(await run(args)).toMatchObject({ code: 0, stderr: '' });
    writeFileSync(at(name), '');
    expect((await run(args)).code).toBe(0);
  });

  test.each([
    [[...SIMULATE, '--csv', 'a.ini'], /reads that file/],
    [[...SIMULATE, '--chart', 'link'], /reads that file/],
    [['a.ini', '--gif', './a.ini'], /reads that file/],
    [['a.ini', '--save', 'a.ini'], /reads that file/],
    [['backup', 'live.db-wal'], /reads that file/],
    [[...SIMULATE, '--csv', 'out', '--chart', './out'], /two outputs/],
  ])('of %j is refused even with --force', async (args, message) => {
    const { cwd, at, run } = workplace();
    symlinkSync('a.ini', at('link'));
    expect(await run([...args, '--force'])).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
    expect(readFileSync(at('a.ini'), 'utf8')).toBe(INI);
    expect(readdirSync(cwd).sort()).toEqual(['a.ini', 'link', 'live.db', 'turns']);
  });

  test('goes through a link, and into a device', async () => {
    const { at, run } = workplace();
    writeFileSync(at('real.csv'), '');
    symlinkSync('real.csv', at('link'));
    expect((await run([...SIMULATE, '--csv', 'link', '--chart', '/dev/null'])).code).toBe(0);
    expect(lstatSync(at('link')).isSymbolicLink()).toBe(true);
    expect(readFileSync(at('real.csv'), 'utf8')).toMatch(/^game,winner/);
  });

  test('is written although the reader of the text has gone', async () => {
    const run = launch('-x 5 -y 5 -z 0 -h 1 -Z 0 -H 0 -t 3 --gif h.gif --png turns'.split(' '));
    run.child.stdout.destroy();
    expect(await run.ended).toMatchObject({ code: 0, stderr: '' });
    expect(readFileSync(join(run.cwd, 'h.gif'), 'latin1')).toMatch(/^GIF89a/);
    expect(readdirSync(join(run.cwd, 'turns'))).toHaveLength(4);
  });
});

test('with nothing to write, an endless game stops when its reader goes', async () => {
  const run = launch('-x 5 -y 5 -z 0 -h 1 -Z 0 -H 0 -t 999999999999'.split(' '));
  await once(run.child.stdout, 'data');
  run.child.stdout.destroy();
  expect(await run.ended).toMatchObject({ code: 0, stderr: '' });
});

describe('backup', () => {
  test.each([
    ['is 0 bytes', (file) => writeFileSync(file, ''), /is empty/],
    ['is new', (file) => new SqliteDatabase(file).close(), /has no games.*--force/],
    ['is another program’s', (file) => new Sqlite(file).exec('CREATE TABLE notes (text)').close(), /another program/],
    ['is no database', (file) => writeFileSync(file, INI), /other.db can’t be used/],
  ])('keeps a good copy when the database %s', async (_, make, message) => {
    const { at, run } = workplace();
    await run(['backup', 'copy.db']);
    const good = readFileSync(at('copy.db'));
    make(at('other.db'));
    expect(await run(['backup', 'copy.db'], 'other.db')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(message),
    });
    expect(readFileSync(at('copy.db')).equals(good)).toBe(true);
  });

  test('tells a bot’s own database from a backup of it', async () => {
    const { at, run } = workplace();
    new SqliteDatabase(at('sandbox.db')).close();
    expect((await run(['backup', 'sandbox.db'])).stderr).toContain('not an earlier backup');
    for (const _ of [1, 2]) expect((await run(['backup', 'copy.db'], 'sandbox.db')).code).toBe(0);
  });
});

test('move leaves another program’s database alone', async () => {
  const { at, run } = workplace();
  new Sqlite(at('notes.db')).exec('CREATE TABLE notes (text)').close();
  const before = readFileSync(at('notes.db'));
  expect((await run('move live.db notes.db'.split(' '))).stderr).toContain('another program');
  expect(readFileSync(at('notes.db')).equals(before)).toBe(true);
});

describe('resume', () => {
  const REFUSAL = { code: 1, stdout: '', stderr: expect.stringMatching(/^\S+ is not a saved game[^\n]*\n$/) };

  test.each([
    ['whole', ([first, second]) => [first, second], { code: 0 }],
    ['missing', () => [], REFUSAL],
    ['without their first', ([, second]) => [second], REFUSAL],
    ['cut short', ([first, second]) => [{ ...first, actions: first.actions.slice(0, 9) }, second], REFUSAL],
    ['garbled', ([first, second]) => [first, { ...second, snapshot: Uint8Array.of(255) }], REFUSAL],
    ['misnumbered', ([first, second]) => [first, { ...second, firstTurn: 2 }], REFUSAL],
  ])('checks chapters that are %s', async (_, change, expected) => {
    const { at, run } = workplace();
    const game = createGame({ ...CLASSIC, nzombies: 0, nhumans: 200, maxturns: 8, seed: 1 });
    const recorder = new Recorder(game);
    for (let action = 0; action < 1300; action++) recorder.step();
    writeFileSync(at('game.save'), savedText({ game, chapters: change(recorder.chapters()) }));
    expect(await run(['resume', 'game.save', '--gif', 'game.gif'])).toMatchObject(expected);
  });

  test('refuses a file that never ends', async () => {
    expect(await zombies(['resume', '/dev/zero'])).toMatchObject(REFUSAL);
  });
});

test.each([[['NAME']], [['resume', 'NAME']], [['backup', 'NAME']], [['--NAME']], [['a.ini', '--redraw', 'NAME']]])(
  'escape codes in a name are printed harmless by %j',
  async (args) => {
    const { stdout, stderr } = await workplace().run(args.map((arg) => arg.replace('NAME', 'a\x1b[31m\x9b\rb')));
    expect(stdout + stderr).toContain('a\\u001b[31m\\u009b\\u000db');
  },
);
