import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { populationOfGame } from '../../src/analysis/population.js';
import { aimlessAi } from '../../src/game/ai/easy.js';
import { readConfig } from '../../src/game/config/read.js';
import { writeConfig } from '../../src/game/config/write.js';
import { Game } from '../../src/game/game.js';
import { Recorder } from '../../src/game/history.js';
import { narrowBoard } from '../../src/render/words/text-board.js';
import { zombies } from '../support/cli.js';
import { scratchFolder } from '../support/discord.js';
import { anyPieces, CLASSIC, direction, drawn, SEEDED } from '../support/games.js';

const rows = ({ world }) => narrowBoard(world).replaceAll(' ', '').split('\n');

test.each([
  ['a zombie falls, and fills the pit', ['H.Oz'], 'stay', ['H...']],
  ['a second zombie walks over it', ['H..Ozz'], 'stay stay', ['H..z..']],
  ['a human bumps into a pit', ['HO.'], 'e', ['HO.']],
  ['so does a player’s zombie', ['ZO.h'], 'e', ['ZO.h']],
  ['a crate is pushed', ['HC..'], 'e e', ['..HC']],
  ['but not off the board', ['.HC'], 'e', ['.HC']],
  ['nor diagonally', ['H..', '.C.', '...'], 'se', ['H..', '.C.', '...']],
  [
    'nor onto a supply, a crate, an exit or an agent',
    ['#E##', '#C##', 'CHC*', '#C##', '#C##'],
    'n e s w',
    ['#E##', '#C##', 'CHC*', '#C##', '#C##'],
  ],
  ['a crate fills a pit', ['HCO.'], 'e', ['.H..']],
  ['a zombie can’t push', ['H.Cz'], 'stay', ['H.Cz']],
  ['a runner takes two steps', ['H....r'], 'stay', ['H..r..']],
  ['the second may be a bite, which makes an ordinary zombie', ['H.r'], 'stay', ['zr.']],
  ['or a fall', ['H.O.r'], 'stay', ['H....']],
  ['a bite is its whole action', ['Hhr'], 'stay', ['Hzr']],
])('%s', (_, map, moves, after) => {
  const game = Game.start(drawn(map));
  for (const move of moves.split(' ')) {
    game.choose(game.config.nzplayers ? 0 : game.config.nzombies, direction(move));
    game.playTurn();
  }
  expect(rows(game)).toEqual(after);
});

test('with no zombie left the game goes on, and the chart has none', () => {
  const game = Game.start(drawn(['hOz'], { maxturns: 3 }));
  game.playTurn();
  expect([game.over, game.world.nearestEnemy(1), game.world.agent(0).fell]).toEqual([false, -1, { turn: 1 }]);
  while (!game.over) game.playTurn();
  const { zombie } = populationOfGame(game.config, game.world);
  expect([game.world.winner, zombie.map(({ median }) => median)]).toEqual(['humans', [1, 0, 0, 0]]);
});

test.each([
  ['anybody’s', { zombieAi: aimlessAi, humanAi: aimlessAi }, {}],
  ['the smart AI’s', {}, { zombieai: 'smart', humanai: 'smart' }],
])('%s game goes on the same when it is saved at every step, and its history replays', (_, ais, levels) => {
  const seen = new Set();
  const check = (settings) => {
    const config = { ...settings, ...levels };
    const [game, whole] = [Game.start(config, ais), Game.start(config, ais)];
    const recorder = new Recorder(game);
    let loaded = Game.start(config, ais);
    while (!game.over) {
      const action = recorder.step();
      seen.add(action.type);
      expect(loaded.step()).toEqual(action);
      loaded = Game.load(config, loaded.save(), ais);
    }
    while (!whole.over) whole.playTurn();
    expect([loaded.save(), whole.save()]).toEqual([game.save(), game.save()]);
    expect(recorder.replay(game.world.turn).world.agents()).toEqual(game.world.agents());
    expect(readConfig(writeConfig(config))).toMatchObject({ config, warnings: [] });
  };
  fc.assert(fc.property(anyPieces, check), { ...SEEDED, numRuns: 30 });
  // A smart zombie never falls.
  expect(seen.has('fall')).toBe(!levels.zombieai);
  if (!levels.humanai) expect(seen).toContain('push');
});

test.each([[['HCO.E']], [['.HC..', '###.E']], [['H.#..', '.C.O.', '..#.E']]])(
  'a smart human pushes its way out of %j',
  (map) => {
    const game = Game.start(drawn(map, { humanai: 'smart', maxturns: 12 }));
    while (!game.over) game.playTurn();
    expect(game.world.escaped).toBe(1);
  },
);

test('a town is laid out with pieces, and a field may have runners', () => {
  const { world } = Game.start({ ...CLASSIC, walls: 40, pits: 5, crates: 6, runners: 2, seed: 1 });
  const runners = world.agents().flatMap(({ id, runner }) => (runner ? id : []));
  expect([world.ground.cellsOf('pit').length, world.ground.cellsOf('crate').length, runners]).toEqual([5, 6, [18, 19]]);
  const field = Game.start({ ...CLASSIC, runners: 20, seed: 1 });
  for (let step = 0; step < 55; step++) field.step();
  expect(Game.load(field.config, field.save()).world.turn).toBe(field.world.turn);
});

test('files draw pieces in either case, and a runner is no player', () => {
  const read = (text) => readConfig(`maxturns=9\n${text}`);
  expect(read('[map]\n# here\nHoc.r # or not\nzOC.E').config).toMatchObject({ nzombies: 2, map: ['HOC.r', 'zOC.E'] });
  expect(read('runners=2\n[map]\nH..z').warnings).toMatchObject([{ code: 'besideMap', key: 'runners' }]);
  expect(readConfig(writeConfig({ ...CLASSIC, nzplayers: 1, runners: 20 })).errors).toMatchObject([
    { code: 'tooManyRunners' },
  ]);
});

test('a trace has the pieces, and a line for each step of a runner', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'a.ini'), writeConfig(drawn(['HC.O.r'], { maxturns: 1 })));
  const { stdout } = await zombies(['a.ini', '--trace'], { cwd, input: 'd\n' });
  const [start, ...rest] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(start).toMatchObject({ pits: [[3, 0]], crates: [[1, 0]], agents: [{ runner: true }, { kind: 'human' }] });
  expect(rest.map(({ type }) => type)).toEqual(['push', 'move', 'fall', 'end']);
});

test('a map whose last pit is filled is still a map once it is loaded', () => {
  const game = Game.start(drawn(['zO.h.....'], { edges: 'wrap' }));
  game.playTurn();
  expect([game.world.ground.cellsOf('pit'), Game.load(game.config, game.save()).world.ground.empty]).toEqual([
    [],
    false,
  ]);
});
