import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { STAY } from '../../src/game/direction.js';
import { Game } from '../../src/game/game.js';
import { Recorder } from '../../src/game/history.js';
import { puzzlePlayer } from '../../src/game/puzzle.js';
import { figure } from '../../src/render/art/figures.js';
import { themeOf } from '../../src/render/art/themes.js';
import { chasesOf } from '../../src/render/board/chases.js';
import { zombieOrder } from '../../src/render/board/order.js';
import { boardScene, cameraOf, drawBoard } from '../../src/render/board/picture.js';
import { drawReplay, replayTurns } from '../../src/render/endings/replay.js';
import { altText } from '../../src/render/words/alt-text.js';
import { catalogueFor } from '../../src/text/index.js';
import { direction, drawn } from '../support/games.js';

const t = catalogueFor('en');
const RULES = { order: 'fixed', edges: 'closed', maxturns: 9 };
const ROWS = ['H.E..', '.....', '...#.', '...#z', '...##'];

/** A puzzle after some moves, as its player sees it. */
function after(rows, moves, settings = {}) {
  const game = Game.start(drawn(rows, { ...RULES, ...settings }));
  const recorder = new Recorder(game);
  const { world, config } = game;
  const id = puzzlePlayer(config);
  const rest = [...moves];
  while (!game.over && (game.actor !== id || rest.length > 0)) {
    if (game.actor === id) game.choose(id, direction(rest.shift()));
    recorder.step();
  }
  return { world, config, t, par: 2, acting: game.over ? [] : [id], centre: id, recorder };
}

describe('a puzzle’s picture', () => {
  test('counts the player’s moves on either side, and says how it ended', () => {
    expect(altText(after(ROWS, []))).toContain('Moves 0 · par 2. 9 turns left.');
    expect(altText(after(ROWS, ['e']))).toContain('Moves 1 · par 2. 8 turns left.');
    expect(altText(after(['Z...h'], ['e']))).toContain('Moves 1 · par 2. 8 turns left.');
    expect(altText(after(ROWS, ['e', 'e']))).toMatch(/^Solved\..* Moves 2 · par 2\. Its/);
    expect(altText(after(ROWS, ['s'], { maxturns: 1 }))).toMatch(/^Out of turns\./);
    expect(altText(after(['Hz.', '###', 'hE.'], ['stay']))).toMatch(/^Bitten\..* Moves 1 · par 2\./);
  });

  test('has room for the end of a daily title above a long score', () => {
    const picture = { ...after(ROWS, []), t: catalogueFor('ru'), par: 10 };
    const [one, other] = ['и', 'а'].map((last) =>
      drawBoard({ ...picture, title: `Задача дня, 28 февр. · Ящик${last}` }),
    );
    expect(one.equals(other)).toBe(false);
  });

  test.each([5, 7, 9])('shows all of a board of %i, still, and is no taller than wide', (size) => {
    const rows = Array.from({ length: size }, (_, y) => (y === 0 ? 'H.z' : '').padEnd(size, '.'));
    const picture = { ...after(rows, [], { edges: 'wrap' }), zoom: true, strip: true, teach: true };
    expect(cameraOf(picture)).toMatchObject({ left: 0, top: 0, columns: size, rows: size });
    const { width, height } = boardScene(picture);
    expect(height).toBeLessThanOrEqual(width);
  });

  test('draws every arrow differently, also off the edge, and names it', () => {
    const pictures = ['e', 's', 'se', 'stay', 'n'].flatMap((name) =>
      ['good', 'bad'].map((kind) => ({ ...after(ROWS, []), arrows: [{ agent: 1, move: name, kind }] })),
    );
    expect(new Set(pictures.map((picture) => drawBoard(picture).toString('hex'))).size).toBe(10);
    expect(altText(pictures[0])).toContain('Good move: east.');
    expect(altText(pictures[7])).toContain('Bad move: stay.');
  });

  test('teaches the walk that a zombie really takes at a human who stays', () => {
    const seen = new Set();
    const cells = fc.array(fc.constantFrom(...'......##O'), { minLength: 42, maxLength: 42 });
    const places = fc.uniqueArray(fc.nat(41), { minLength: 3, maxLength: 3 });
    fc.assert(
      fc.property(cells, places, fc.constantFrom('wrap', 'closed'), (marks, at, edges) => {
        const rows = marks.map((mark, cell) => 'HzE'[at.indexOf(cell)] ?? mark).join('');
        const game = Game.start(drawn(rows.match(/.{6}/g), { ...RULES, edges }));
        const [{ steps, end }] = chasesOf(game.world, game.config);
        const outcomes = steps.map(({ from, direction: { dx, dy } }) => {
          game.choose(1, STAY);
          game.step();
          expect(game.world.cellOf(0)).toBe(from);
          const action = game.step();
          expect(action).toMatchObject({ dx, dy });
          return action.type;
        });
        expect(outcomes.at(-1)).toBe({ stuck: 'bump', falls: 'fall', arrives: 'infect' }[end]);
        seen.add(end);
      }),
      { seed: 1 },
    );
    expect(seen.size).toBe(3);
    expect(altText({ ...after(ROWS, []), teach: true })).toContain('the zombie in column 5, row 4 gets stuck.');
  });

  test('numbers zombies in the order in which they really move, one that has turned too', () => {
    const rows = ['hz...z', '......', '######', '.....H'];
    const picture = after(rows, ['stay']);
    const { world, config } = picture;
    const game = Game.start(config);
    const actors = [];
    while (game.world.nextTurn < 3) {
      if (game.actor === 2) game.choose(2, STAY);
      const inSecond = game.world.nextTurn === 2;
      const { agent } = game.step();
      if (inSecond && agent.id !== 2) actors.push(agent.id);
    }
    expect(zombieOrder(world)).toEqual(actors);
    expect(altText(picture)).toContain('order: 1 in column 2, row 1; 2 in column 6, row 2; 3 in column 1, row 1.');
    expect(altText({ ...picture, par: undefined })).not.toContain('order');
    expect(altText(after(ROWS, []))).not.toContain('order');
  });

  test('faces each zombie towards its prey, and tells a bystander from the player', () => {
    const picture = after(['H.z....', '.......', '....z.h'], []);
    const size = cameraOf(picture).cell;
    const shown = [...boardScene(picture).sprites].map(({ graphics }) => graphics[0]);
    const looks = [
      ['zombie', true],
      ['zombie', false],
      ['human', false],
      ['bystander', false],
    ];
    const places = looks.map(([look, west]) => shown.indexOf(figure(themeOf(picture.config), look, size, 0, west)));
    expect(places).toEqual(looks.map((_, index) => places[0] + index));
  });

  test('has no lawn, and draws the player’s disc over a closed edge', () => {
    const picture = after(['.......', '.......', '.......', 'H......', '.......', '.......', '......z'], []);
    const { painter, colours } = themeOf(picture.config);
    const inksOf = (asked) => boardScene(asked).frame().pixels;
    const lawnIn = (asked) => inksOf(asked).filter((ink) => ink === painter.ink(colours.lawn)).length;
    expect(lawnIn(picture)).toBeLessThan(lawnIn({ ...picture, par: undefined }) / 20);
    const { box, cell } = cameraOf(picture);
    const beyondEdge = Math.round(box.y + 3.5 * cell) * 720 + box.x - 3;
    expect(inksOf(picture)[beyondEdge]).toBe(painter.ink(colours.player));
  });

  test('teaches nothing of a zombie that is not classic', () => {
    const picture = after(ROWS, [], { zombieai: 'smart' });
    expect(drawBoard({ ...picture, teach: true }).equals(drawBoard(picture))).toBe(true);
  });
});

test('a puzzle’s GIF takes over a second for a move, and holds its first and last frames', () => {
  const { world, config, recorder } = after(ROWS, ['e', 'e']);
  const request = { config, language: 'en', turns: replayTurns(world), chapters: recorder.chapters(), mostBytes: 1e7 };
  const gif = Buffer.from(drawReplay({ ...request, par: 2 }).gif).toString('latin1');
  const delays = [...gif.matchAll(/!\xf9.{2}(.{2})/gs)].map(
    ([, delay]) => 10 * Buffer.from(delay, 'latin1').readUInt16LE(),
  );
  expect(Math.min(delays[0] + delays[1], delays.at(-1))).toBeGreaterThanOrEqual(2500);
  expect(delays.slice(2, -1).reduce((sum, delay) => sum + delay)).toBeGreaterThan(2000);
});
