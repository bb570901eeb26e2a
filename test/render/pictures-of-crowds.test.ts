import { loadImage } from '@napi-rs/canvas';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { STAY } from '../../src/game/direction.js';
import { Game } from '../../src/game/game.js';
import { Recorder } from '../../src/game/history.js';
import { themeOf } from '../../src/render/art/themes.js';
import { outbreakOf } from '../../src/render/board/outbreak.js';
import { boardScene, cameraOf, drawBoard } from '../../src/render/board/picture.js';
import { drawInfections, infectionsAltText } from '../../src/render/endings/infections.js';
import { drawReplay, replayTurns } from '../../src/render/endings/replay.js';
import { altText } from '../../src/render/words/alt-text.js';
import { catalogueFor } from '../../src/text/index.js';
import { anyGame, drawn, SEEDED } from '../support/games.js';

const t = catalogueFor('en');
const { painter, colours } = themeOf({});
const TOWN = { nzplayers: 0, nhplayers: 0, edges: 'closed', maxturns: 12, seed: 1, exits: 6 };
const SMALL = { ...TOWN, xdim: 26, ydim: 26, nzombies: 5, nhumans: 30, walls: 130, supplies: 24, needed: 24 };
const LARGE = { ...TOWN, xdim: 90, ydim: 90, nzombies: 40, nhumans: 480, walls: 1600, supplies: 300, needed: 300 };

function played(config, turns = Infinity) {
  const game = Game.start(config);
  const recorder = new Recorder(game);
  while (!game.over && game.world.nextTurn <= turns) {
    for (const id of game.due()) game.choose(id, STAY);
    recorder.step();
  }
  return { world: game.world, config: game.config, t, crowd: true, names: new Map(), chapters: recorder.chapters() };
}

/** Tells whether a colour is within so many cells of a cell's middle. */
function look(picture) {
  const { pixels, width } = boardScene(picture).frame();
  const camera = cameraOf(picture);
  return ({ x, y }, colour, cells = 0.5) => {
    const side = Math.round(2 * cells * camera.cell);
    const corner = camera.place(x, y, side);
    const rowAt = (row) => pixels.subarray((corner.y + row) * width + corner.x).subarray(0, side);
    return Array.from({ length: side }, (_, row) => rowAt(row)).some((row) => row.includes(painter.ink(colour)));
  };
}

describe('the show', () => {
  test.each([SMALL, LARGE])('of $nhumans has everybody in their colour, and marks only the latest bites', (config) => {
    const picture = played(config, 6);
    const has = look(picture);
    const agents = picture.world.agents();
    const fresh = agents.filter(({ infected }) => infected?.turn === 6);
    const isFar = (one) => fresh.every(({ x, y }) => Math.hypot(x - one.x, y - one.y) > 5);
    const old = agents.filter((agent) => agent.infected && isFar(agent));
    expect(Math.min(fresh.length, old.length)).toBeGreaterThan(0);
    expect(agents.filter((agent) => !agent.escaped && !has(agent, colours[agent.kind]))).toEqual([]);
    expect(fresh.filter((agent) => !has(agent, colours.danger, 1.5))).toEqual([]);
    expect(old.filter((agent) => has(agent, colours.danger, 1))).toEqual([]);
    expect(altText(picture)).toContain(`${fresh.length} bitten in the last turn. Supplies:`);
  });

  test('has no names or marks, whoever is to move', () => {
    const picture = { ...played({ ...SMALL, nhplayers: 30, moves: 'atonce' }, 2), headline: 'Turn 3' };
    const personal = { ...picture, acting: [7, 8], names: new Map([[7, 'Ana']]) };
    expect(drawBoard(personal).equals(drawBoard(picture))).toBe(true);
    expect(altText(personal)).not.toContain('to move');
  });

  test('of 500 is a GIF with every turn, well within the limit', async () => {
    const { world, config, chapters } = played(LARGE, 5);
    const request = { config, chapters, language: 'en', turns: replayTurns(world), mostBytes: 1e6, crowd: true };
    const { gif, turnsShown } = drawReplay(request);
    expect([turnsShown, (await loadImage(Buffer.from(gif))).width]).toEqual([5, 630]);
  });
});

describe('a close-up', () => {
  const row = (start) => start.padEnd(30, '.');
  const map = [row(''), row(''), row('...H.z'), '.H'.padEnd(29, '.').concat('E'), row(''), row(''), row('')];
  const start = played(drawn(map, { moves: 'atonce' }), 0);
  const [me, other] = start.world.agents().filter(({ player }) => player);
  const picture = { ...start, centre: me.id, acting: [me.id], strip: true };

  test('has gold for its own player alone, danger marks, and the way to a goal that is out of view', () => {
    const has = look(picture);
    expect([has(me, colours.player), has(other, colours.player)]).toEqual([true, false]);
    expect([has({ x: 4, y: 2 }, colours.danger), has({ x: 2, y: 2 }, colours.danger)]).toEqual([true, false]);
    expect(has({ x: 10, y: 2 }, colours.open, 1)).toBe(true);
    expect(altText(picture)).toMatch(
      /^Human to move .* Red: north-east, east, south-east\..* Nearest exit: 1 cell south and 26 cells east\.$/,
    );
    expect(altText({ ...picture, acting: [] })).toMatch(/^The town around column 4, row 3\. Nearest exit/);
  });

  test('tells a neighbour from the AI, also by a name that the font lacks', () => {
    const named = (name) => drawBoard({ ...picture, names: new Map(name && [[other.id, name]]) }).toString('hex');
    expect(new Set([undefined, 'Ana', 'Ben', '山田'].map(named)).size).toBe(4);
  });
});

describe('who infected whom', () => {
  test('follows a chain of bites to its first zombie', () => {
    const game = played(drawn(['zHHH#z'], { bitten: 'ai' }));
    const [first, second] = [0, 1].map((x) => game.world.idAt(x, 0));
    const names = new Map([[second, 'Ana']]);
    const { cases } = outbreakOf(game.world, names);
    expect(cases.map(({ id, spread }) => [game.world.xOf(id), spread]).join(' ')).toBe('0,3 1,2 2,1 3,0 5,0');
    expect([cases[1].biter.id, cases[3].family]).toEqual([first, 0]);
    expect(infectionsAltText({ ...game, names })).toMatch(/2 first zombies, 3 bites/);
  });

  test.each(['dark', 'light', 'contrast'])(
    'fits a phone with hundreds of long names, in the %s theme',
    async (theme) => {
      const game = played({ ...LARGE, theme });
      const names = new Map(game.world.agents().map(({ id }) => [id, id % 2 ? '山'.repeat(32) : 'W'.repeat(32)]));
      const { width, height } = await loadImage(drawInfections({ ...game, names }));
      expect(outbreakOf(game.world, names).cases.length).toBeGreaterThan(100);
      expect(height / width).toBeLessThan(0.9);
      expect(infectionsAltText({ ...game, names }).length).toBeLessThan(400);
    },
  );
});

test('any game can be drawn as a crowd’s, with every zombie once in its tree', () => {
  fc.assert(
    fc.property(anyGame, (config) => {
      const game = played(config, 3);
      const close = game.world.agentCount > 0 ? [{ ...game, centre: 0, strip: true }] : [];
      for (const picture of [game, ...close])
        expect(drawBoard(picture).length * altText(picture).length).toBeGreaterThan(0);
      expect(drawInfections(game).toString('latin1', 1, 4)).toBe('PNG');
      expect(outbreakOf(game.world, game.names).cases).toHaveLength(game.world.count('zombie'));
    }),
    { ...SEEDED, numRuns: 25 },
  );
});
