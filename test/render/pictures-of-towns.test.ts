import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DIRECTIONS, STAY } from '../../src/game/direction.js';
import { Game } from '../../src/game/game.js';
import { Recorder } from '../../src/game/history.js';
import { themeOf } from '../../src/render/art/themes.js';
import { needsZoom } from '../../src/render/board/camera.js';
import { marksOf } from '../../src/render/board/marks.js';
import { boardScene, cameraOf, drawBoard } from '../../src/render/board/picture.js';
import { Survey } from '../../src/render/board/walls.js';
import { drawReplay, replayTurns } from '../../src/render/endings/replay.js';
import { altText } from '../../src/render/words/alt-text.js';
import { catalogueFor } from '../../src/text/index.js';
import { anyMap, CLASSIC, direction, drawn, SEEDED } from '../support/games.js';

const t = catalogueFor('en');
const { painter, colours } = themeOf({});
const TOWN = { ...CLASSIC, nzombies: 3, nhumans: 5, edges: 'closed', supplies: 4, exits: 2, maxturns: 30, seed: 1 };
const town = (size, more = {}) => Game.start({ ...TOWN, xdim: size, ydim: size, walls: (size * size) >> 2, ...more });
const pictureOf = ({ world, config }, more = {}) => ({ world, config, t, labels: false, ...more });

/** Reads a picture's cells: the ink at a share of the way across and down one, and how much of it has a colour. */
function look(picture, ...moment) {
  const { pixels, width } = boardScene(picture).frame(...moment);
  const camera = cameraOf(picture);
  const inkAt = (x, y, across, down) => {
    const corner = camera.place(x, y);
    return pixels[(corner.y + Math.floor(down * camera.cell)) * width + corner.x + Math.floor(across * camera.cell)];
  };
  const grid = Array.from({ length: 1600 }, (_, at) => [(at % 40) / 40, Math.floor(at / 40) / 40]);
  const share = (x, y, colour) => grid.filter((at) => inkAt(x, y, ...at) === painter.ink(colour)).length / grid.length;
  return { inkAt, share };
}

/** A drawn map, after its first agents have headed these ways. */
function played(rows, moves, settings = {}) {
  const game = Game.start(drawn(rows, settings));
  const animate = moves.map((name) => {
    game.choose(game.actor, direction(name));
    return game.step();
  });
  return { world: game.world, config: game.config, animate };
}

describe('marks', () => {
  const RISKS = ['none', 'some', 'high'];

  test('show in pixels the worst risk of heading for each cell, and a wall has the risk of staying', () => {
    const seen = new Set();
    fc.assert(
      fc.property(anyMap, fc.nat(9), (config, steps) => {
        const game = Game.start(config);
        for (let step = 0; step < steps && !game.over; step++) game.step();
        const { world } = game;
        const { ground } = world;
        const humans = world.agents().filter(({ id, kind }) => kind === 'human' && world.isOnBoard(id));
        const acting = humans.slice(0, 2).map(({ id }) => id);
        const worst = new Map();
        for (const id of acting) {
          for (const way of DIRECTIONS) {
            const [cell, risk] = [ground.next(world.cellOf(id), way), world.risk(id, way)];
            if (!ground.isWalkable(cell) && world.preview(id, way) === 'bump') expect(risk).toBe(world.risk(id, STAY));
            else worst.set(cell, Math.max(worst.get(cell) ?? 0, RISKS.indexOf(risk)));
          }
        }
        const { inkAt } = look(pictureOf(game, { acting }));
        for (let cell = 0; cell < world.xdim * world.ydim; cell++) {
          const { x, y } = ground.pointOf(cell);
          const bare = ground.tileOf(cell) === 'floor' && world.idOn(cell) < 0;
          // Two spots on the symbol, which is in the corner of a cell that holds something.
          const inks = bare
            ? [inkAt(x, y, 0.38, 0.65), inkAt(x, y, 0.3, 0.5)]
            : [inkAt(x, y, 0.75, 0.12), inkAt(x, y, 0.77, 0.26)];
          const shown = inks.includes(painter.ink(colours.danger))
            ? 2
            : Number(inks.includes(painter.ink(colours.caution)));
          const splashed = world.agents().some((agent) => agent.infected && agent.x === x && agent.y === y);
          if (splashed) continue;
          expect([x, y, shown]).toEqual([x, y, worst.get(cell) ?? 0]);
          seen.add(`${bare} ${shown}`);
        }
      }),
      { ...SEEDED, numRuns: 120 },
    );
    expect(seen.size).toBe(6);
  });

  test('show a human its free steps, and a zombie its steps and bites', () => {
    const game = Game.start(drawn(['.#...', '.H..Z', '...#h']));
    const human = look(pictureOf(game, { acting: [1] }));
    expect(
      [
        [0, 0],
        [1, 0],
        [3, 1],
      ].map((at) => human.share(...at, colours.stepFloor) > 0.3),
    ).toEqual([true, false, false]);
    const zombie = look(pictureOf(game, { acting: [0] }));
    expect(
      [
        [3, 1],
        [3, 2],
        [2, 1],
      ].map((at) => zombie.share(...at, colours.zombieFloor) > 0.3),
    ).toEqual([true, false, false]);
    expect(zombie.share(4, 2, colours.zombieText)).toBeGreaterThan(0.05);
  });

  test('show only the danger when both sides are to act', () => {
    const { world } = Game.start(drawn(['ZH']));
    expect(
      marksOf(world, [0, 1])
        .filter(({ cell }) => cell === 1)
        .map(({ sign }) => sign),
    ).toEqual(['high']);
  });
});

test('walls are drawn by their shape, and never join at a corner', () => {
  const { ground } = Game.start(drawn(['##..#.', '##..#.', '..#...', '...###', 'H.....'])).world;
  const survey = new Survey(ground);
  const pieces = [
    [1, 1],
    [2, 2],
    [4, 0],
    [3, 3],
  ].map((at) => survey.pieceAt(ground.cellAt(...at)));
  expect(
    pieces.map(({ shape, joins }) => [
      shape,
      ...DIRECTIONS.filter((way) => way !== STAY && joins & (1 << way.index)).map(({ name }) => name),
    ]),
  ).toEqual([['building', 'nw', 'n', 'w'], ['single'], ['car', 's'], ['fence', 'e']]);
});

describe('a closed board', () => {
  test('is whole and still up to 15 cells', () => {
    const game = town(15);
    const camera = cameraOf(pictureOf(game, { centre: 3, zoom: true }));
    expect([needsZoom(game.world), camera.left, camera.top, camera.columns]).toEqual([false, 0, 0, 15]);
  });

  test.each([{ zoom: true }, { strip: true }])(
    'stops at its edges, and points to a goal out of sight: %o',
    (framing) => {
      const rows = Array.from({ length: 20 }, (_, y) => (y === 0 ? 'H' : '.') + '.'.repeat(18) + (y === 0 ? 'E' : '.'));
      const picture = pictureOf(Game.start(drawn(rows)), { centre: 0, acting: [0], ...framing });
      const camera = cameraOf(picture);
      expect([camera.left, camera.top, camera.shows(19, 0)]).toEqual([0, 0, false]);
      expect(look(picture).share(camera.columns - 1, 0, colours.open)).toBeGreaterThan(0);
    },
  );
});

describe('goals', () => {
  test('a supply goes and the exit opens when the human arrives, and not before', () => {
    const turn = played(['H*.E'], ['e']);
    const picture = pictureOf(turn, { animate: turn.animate });
    const state = ({ share }) => [share(1, 0, colours.supply) > 0.05, share(3, 0, colours.white) > 0.2];
    expect([state(look(picture, 1, 3)), state(look(picture))]).toEqual([
      [true, false],
      [false, true],
    ]);
  });

  test('a supply shows under a zombie', () => {
    const turn = played(['H..*Z', 'E....'], ['stay', 'w']);
    expect(look(pictureOf(turn)).share(3, 0, colours.supply)).toBeGreaterThan(0.02);
  });

  test('a human that escapes is shown in that turn only', () => {
    const skin = (moves) => look(pictureOf(played(['HE.H'], moves))).share(1, 0, colours.skin) > 0;
    expect([skin(['e', 'stay']), skin(['e', 'stay', 'stay'])]).toEqual([true, false]);
  });
});

test('a bite is drawn from where the biter set out', () => {
  const bites = [{ cameFrom: { x: 0, y: 0 }, biter: { x: 1, y: 0 }, victim: { x: 2, y: 0 } }];
  const { share } = look(pictureOf(Game.start(drawn(['.zz..h'])), { bites }));
  expect([0, 1, 2, 4].map((x) => share(x, 0, colours.danger) > 0.03)).toEqual([true, true, true, false]);
});

describe('alt text', () => {
  test('has the goal and the marks', () => {
    expect(altText(pictureOf(Game.start(drawn(['H.z', '#.*', '..E'])), { acting: [1] }))).toBe(
      'Turn 1 of 30. The board is 3 by 3, with 1 zombie and 1 human. Its edges are closed. It has walls. Supplies: 0 of 1. Exit shut. Grab 1 supply. Human to move in column 1, row 1. Red: east, south-east. Safe: stay. Blocked: north-west, north, north-east, west, south-west, south.',
    );
  });

  test('says who got away', () => {
    expect(altText(pictureOf(played(['HE'], ['e'])))).toMatch(/^1 human escaped\./);
    expect(altText(pictureOf(played(['HE'], ['stay'], { maxturns: 1 })))).toMatch(/^Nobody escaped\./);
  });

  test.each(['en', 'pt'])('fits Discord’s limit for a crowd, in %s', (language) => {
    const acting = Array.from({ length: 40 }, (_, id) => id);
    const text = altText(pictureOf(town(15, { nhumans: 40 }), { acting, t: catalogueFor(language) }));
    expect([text.length <= 1024, /3\d (more to move|para jogar)\.$/.test(text)]).toEqual([true, true]);
  });
});

test.each([9, 13, 15, 24, 31, 100, 600])('a town of %i cells across is under 60 KB in every theme', (size) => {
  const { world, config } = town(size, { nhplayers: 4 });
  for (const theme of ['dark', 'light', 'contrast'])
    expect(drawBoard({ world, config: { ...config, theme }, t, acting: [0, 3, 4, 5, 6] }).length).toBeLessThan(60_000);
});

test('a replay of 30 turns in a town is under 1 MB', () => {
  const game = town(15, { nzombies: 1, nhumans: 30, zombieai: 'easy', supplies: 0, exits: 0 });
  const recorder = new Recorder(game);
  while (!game.over) recorder.step();
  const request = {
    config: game.config,
    language: 'en',
    turns: replayTurns(game.world),
    chapters: recorder.chapters(),
  };
  const { gif, turnsShown } = drawReplay({ ...request, mostBytes: 1e7 });
  expect([turnsShown, gif.length < 1e6]).toEqual([30, true]);
});

test('a picture for several players leaves out the free steps', () => {
  const { world } = Game.start(drawn(['Z...H'], { moves: 'atonce' }));
  const signs = (acting) => marksOf(world, acting).map(({ sign }) => sign);
  expect([signs([0]), signs([0, 1])]).toEqual([['step'], []]);
});
