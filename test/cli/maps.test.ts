import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dangersOf } from '../../src/cli/terminal/cells.js';
import { Layout } from '../../src/cli/terminal/layout.js';
import { savedText } from '../../src/cli/terminal/saved-game.js';
import { Game } from '../../src/game/game.js';
import { DIRECTIONS, Recorder, writeConfig } from '../../src/index.js';
import { catalogueFor } from '../../src/text/index.js';
import { zombies } from '../support/cli.js';
import { scratchFolder } from '../support/discord.js';
import { anyGame, CLASSIC, drawn, SEEDED } from '../support/games.js';

const YARD = drawn(['H*E#z', '...#.'], { maxturns: 4 });

function run(config, args, options = {}) {
  const cwd = options.cwd ?? scratchFolder();
  writeFileSync(join(cwd, 'map.ini'), writeConfig(config));
  return zombies([...args, 'map.ini'], { ...options, cwd });
}

function screenOf(world, acting, { language = 'en', log = [], layout = new Layout(catalogueFor(language)) } = {}) {
  return layout.lines({ world, acting, focus: acting, log, footer: 'keys' }, 80, 24).map((spans) =>
    spans
      .map(({ text }) => text)
      .join('')
      .trimEnd(),
  );
}

const eventsOf = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('the screen', () => {
  test('shows the goal, the ground and the danger without colour', () => {
    const { world } = Game.start(drawn(['.H*z#', '#..#E'], { order: 'random' }));
    expect(screenOf(world, 1).slice(1, 6)).toEqual([
      'Supplies 0 of 1 · Exit shut · 0 escaped',
      '.   H01?*!  z00 ###',
      '### ?   !   ### [E]',
      'z zombie  h human  Z H player  ! in a zombie’s reach  ? bite possible',
      '### wall  * supply  [E] shut exit  E open exit  closed edges',
    ]);
  });

  test('leaves a cell unmarked only if heading for it is safe', () => {
    fc.assert(
      fc.property(anyGame, (config) => {
        const game = Game.start(config);
        const { world } = game;
        for (const id of game.due()) {
          const dangers = dangersOf(world, id);
          for (const direction of DIRECTIONS) {
            const cell = world.ground.next(world.cellOf(id), direction);
            const blocked = !world.ground.isWalkable(cell) && world.preview(id, direction) === 'bump';
            if (!dangers.has(blocked ? world.cellOf(id) : cell)) expect(game.risk(id, direction)).toBe('none');
          }
        }
      }),
      SEEDED,
    );
  });

  test.each([
    [0, 0, 'view at 0,0'],
    [39, 39, 'view at 20,23'],
  ])('stops at the edge of a closed board, for a player at %i,%i', (x, y, view) => {
    const rows = Array.from({ length: 40 }, (_, row) => (row === y ? 'H'.padStart(x + 1, '.') : '').padEnd(40, '.'));
    const lines = screenOf(Game.start(drawn(rows)).world, 0);
    expect(lines.join('\n')).toContain(view);
    expect(lines[y === 0 ? 1 : 17]).toMatch(x === 0 ? /^H00/ : /H00$/);
  });

  test.each(['en', 'pt'])('fits a large town and a long entry into 80×24 in %s', (language) => {
    const { world } = Game.start({ ...CLASSIC, xdim: 90, walls: 200, supplies: 3, exits: 2, edges: 'closed', seed: 1 });
    const lines = screenOf(world, 20, { language, log: [`${'word '.repeat(20)}end`] });
    expect([lines.length, lines.filter(({ length }) => length > 80)]).toEqual([24, []]);
    expect(lines.at(-2)).toMatch(/end$/);
  });
});

describe('piped play', () => {
  test('explains the map, and tells of the supply and the escape', async () => {
    const { stdout } = await run({ ...YARD, zombieai: 'smart' }, [], { input: 'dd' });
    expect(stdout).toMatch(
      /^### wall.*Supplies 0 of 1 · Exit shut.*took a supply\. The exit is open\..*H01 escaped\n/s,
    );
    expect(stdout).toMatch(/Exit open · 1 escaped.*Humans win on turn 2\. You escaped\.\n$/s);
  });

  test.each([
    [['Eh#H#z'], 's', 'Humans win on turn 2. 1 of 2 humans escaped. You did not escape.'],
    [['EH#H#z'], 'as', 'Humans win on turn 2. 1 of 2 humans escaped. H01 escaped. H02 did not escape.'],
    [['E#h#z'], '', 'Zombies win on turn 2. 0 of 1 human escaped.'],
  ])('says who got out of %j', async (rows, input, result) => {
    const { stdout } = await run(drawn(rows, { maxturns: 2 }), [], { input });
    expect(stdout.trimEnd().split('\n').at(-1)).toBe(result);
  });

  test('warns of a step, and says how it led to a bite', async () => {
    const { stdout } = await run(drawn(['.H.z']), [], { input: 'd' });
    expect(stdout).toMatch(/a zombie[^:]*: east\.\n.*H01 was bitten on turn 1: their move ended right beside z00\.\n/s);
  });

  test('tells of a bite in a classic game too', async () => {
    const { stdout } = await run({ ...CLASSIC, xdim: 2, ydim: 1, nzombies: 1, nhumans: 1, seed: 1 }, [], {
      input: 's',
    });
    expect(stdout.split('\n').filter((line) => !/^(Turn |Move |H01 stayed|(\w{3} ){2}$|$)/.test(line))).toEqual([
      'H01 was bitten on turn 1: z00 struck before their first move.',
      'Zombies win on turn 1.',
    ]);
  });

  test('traces the ground, a bump into it, a supply and an escape', async () => {
    const events = eventsOf((await run(YARD, ['--trace'], { input: 'wdd' })).stdout);
    expect(events[0]).toMatchObject({
      walls: [
        [3, 0],
        [3, 1],
      ],
      supplies: [[1, 0]],
      exits: [[2, 0]],
    });
    expect(events.filter(({ agent }) => agent === 1)).toEqual([
      { type: 'bump', turn: 1, agent: 1, dx: 0, dy: -1 },
      { type: 'move', turn: 2, agent: 1, dx: 1, dy: 0, supply: true },
      { type: 'escape', turn: 3, agent: 1, dx: 1, dy: 0 },
    ]);
  });

  test('a game that is saved after an escape goes on, with its pictures', async () => {
    const cwd = scratchFolder();
    const config = drawn(['E*h#z', '###h#'], { maxturns: 4 });
    const game = Game.start(config);
    const recorder = new Recorder(game);
    while (game.world.escaped === 0) recorder.step();
    writeFileSync(join(cwd, 'game.save'), savedText({ game, chapters: recorder.chapters() }));
    const whole = await run(config, ['--trace', '--gif', 'whole.gif'], { cwd });
    const resumed = await zombies(['resume', 'game.save', '--trace', '--gif', 'rest.gif', '--png', 'turns'], { cwd });
    const [start, ...rest] = eventsOf(resumed.stdout);
    expect([start.agents.map(({ id }) => id), start.supplies]).toEqual([[0, 2], undefined]);
    expect(rest).toEqual(eventsOf(whole.stdout).slice(1 + game.world.actions));
    expect(readFileSync(join(cwd, 'rest.gif')).equals(readFileSync(join(cwd, 'whole.gif')))).toBe(true);
    expect(readdirSync(join(cwd, 'turns'))).toContain(`turn-000${rest.at(-1).turn}.png`);
  });
});

describe('simulate', () => {
  const TOWN = { ...CLASSIC, xdim: 9, ydim: 9, nzombies: 1, maxturns: 20, supplies: 2, exits: 2, seed: 1 };

  test('counts escapes and supplies alike in JSON and CSV, and can write them again', async () => {
    const args = ['simulate', '--games', '100', '--json', '--csv', 'games.csv', '--chart', 'chart.png'];
    const { stdout, cwd } = await run(TOWN, args);
    const rows = parse(readFileSync(join(cwd, 'games.csv')), { columns: true, cast: true });
    const mean = (of) => expect.closeTo(rows.reduce((sum, row) => sum + of(row), 0) / 100);
    expect(JSON.parse(stdout)).toMatchObject({
      humanWinRate: mean(({ escaped }) => escaped > 0),
      meanEscaped: mean(({ escaped }) => escaped),
      meanSupplies: mean(({ supplies }) => supplies),
    });
    expect(rows.some(({ escaped }) => escaped > 0)).toBe(true);
    expect((await run(TOWN, args, { cwd })).code).toBe(0);
  });

  test('reports escapes only where there is an exit', async () => {
    const args = ['simulate', '--games', '5', '--vary', 'exits=0,2'];
    expect((await run({ ...TOWN, supplies: 0 }, args)).stdout).toMatch(/Humans escaped: mean ± sd +– +\d/);
    const { stdout, cwd } = await run(CLASSIC, ['simulate', '--games', '1', '--json', '--csv', 'games.csv']);
    expect(stdout + readFileSync(join(cwd, 'games.csv'))).not.toMatch(/escape|suppl/i);
  });

  test.each(['walls=1,2', 'nzombies=1,2', 'xdim=5,6'])('refuses --vary %s on a drawn map', async (vary) => {
    const { code, stderr } = await run(YARD, ['simulate', '--vary', vary]);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/map/)]);
  });
});
