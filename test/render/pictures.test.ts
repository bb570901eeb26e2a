import { createCanvas, loadImage } from '@napi-rs/canvas';
import { GifReader } from 'omggif';
import { describe, expect, test } from 'vitest';
import { Game } from '../../src/game/game.js';
import { Recorder } from '../../src/game/history.js';
import { figure } from '../../src/render/art/figures.js';
import { themeOf } from '../../src/render/art/themes.js';
import { Camera } from '../../src/render/board/camera.js';
import { boardScene, drawBoard } from '../../src/render/board/picture.js';
import { drawReplay, replayTurns } from '../../src/render/endings/replay.js';
import { canDraw, drawable } from '../../src/render/scene/fonts.js';
import { encodeGif } from '../../src/render/scene/gif.js';
import { block } from '../../src/render/scene/graphic.js';
import { film, Scene } from '../../src/render/scene/scene.js';
import { describeSurroundings } from '../../src/render/words/surroundings.js';
import { textBoard } from '../../src/render/words/text-board.js';
import { catalogueFor } from '../../src/text/index.js';
import { boardOf, CLASSIC, direction } from '../support/games.js';

const t = catalogueFor('en');
const theme = themeOf({});

async function decoded(bytes) {
  const image = await loadImage(Buffer.from(bytes));
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  return pen.getImageData(0, 0, image.width, image.height);
}

function pixelsOf(graphic) {
  const scene = new Scene(graphic.width, graphic.height, theme.painter.palette);
  scene.put(graphic, 0, 0);
  return scene.frame().pixels;
}

describe('a picture', () => {
  test.each([
    [1, 1, 0, 1],
    [1, 40, 3, 3],
    [500, 1, 9, 9],
    [13, 13, 80, 89],
    [20, 20, 20, 20],
    [256, 256, 500, 3000],
  ])('of %i×%i decodes to exactly the frame that was composed', async (xdim, ydim, nzombies, nhumans) => {
    const game = Game.start({ ...CLASSIC, xdim, ydim, nzombies, nhumans, seed: 1 });
    for (const framing of [{}, { centre: nzombies, acting: [nzombies], zoom: true }]) {
      const picture = { world: game.world, config: game.config, t, ...framing };
      const { width, height, pixels, palette } = boardScene(picture).frame();
      const image = await decoded(drawBoard(picture));
      expect([image.width, image.height]).toEqual([width, height]);
      expect(
        pixels.every((ink, at) =>
          palette.colours[ink].every((channel, index) => image.data[4 * at + index] === channel),
        ),
      ).toBe(true);
      expect(pixels).toContain(theme.painter.ink(theme.colours.player));
    }
  });

  test.each([
    [13, 13],
    [14, 11],
    [256, 11],
  ])('of a prompt on %i cells shows %i, with the agent in the middle', (size, shown) => {
    const { world } = Game.start({ ...CLASSIC, xdim: size, ydim: size });
    const camera = new Camera(world, { centre: 20, zoom: true }, 0, 0, 700);
    expect([camera.columns, camera.column(world.xOf(20)), camera.row(world.yOf(20))]).toEqual([
      shown,
      shown >> 1,
      shown >> 1,
    ]);
  });

  test('takes its colours from the theme and the file', () => {
    const game = Game.start({ ...CLASSIC, seed: 1 });
    const draw = (graphics) => boardScene({ world: game.world, config: { ...game.config, ...graphics }, t }).frame();
    expect(['dark', 'light', 'contrast'].map((name) => draw({ theme: name }).palette.colours[0])).toEqual([
      [16, 19, 31],
      [251, 248, 240],
      [0, 0, 0],
    ]);
    const { pixels, palette } = draw({ zombiecolor: '#ff00aa' });
    expect([...new Set(pixels)].map((ink) => palette.colours[ink])).toContainEqual([255, 0, 170]);
  });

  test.each([8, 34, 60])('tells zombies from humans by shape at %i pixels', (size) => {
    const [zombie, human] = ['zombie', 'human'].map((kind) => pixelsOf(figure(theme, kind, size)));
    expect(zombie.filter((ink, at) => (ink === 0) !== (human[at] === 0)).length / zombie.length).toBeGreaterThan(0.1);
  });
});

describe('names', () => {
  test.each([
    ['Борис', 'Борис'],
    ['João 🎉', 'João'],
    ['𝓐nn', 'Ann'],
    ['李雷', undefined],
    ['🎉', undefined],
  ])('%s is drawn as %s', (name, drawn) => {
    expect(drawable(name)).toBe(drawn);
  });

  test('every letter that we claim to draw is neither blank nor the box of a missing glyph', () => {
    const letters = Array.from({ length: 0x2100 }, (_, code) => String.fromCharCode(code)).filter(
      (letter) => canDraw(letter) && letter.trim(),
    );
    const shapes = letters.map((letter) =>
      Buffer.from(pixelsOf(theme.painter.text(letter, 24, theme.colours.text))).toString('hex'),
    );
    // Some letters are the same in three alphabets, and no more.
    expect(
      letters.filter((_, at) => /^0*$/.test(shapes[at]) || shapes.filter((shape) => shape === shapes[at]).length > 4),
    ).toEqual([]);
  });
});

describe('a scene', () => {
  const strip = (frame) => frame.pixels.join('');

  test('moves, animates, shows and hides sprites tick by tick', () => {
    const scene = new Scene(6, 1, theme.painter.palette);
    scene.add({ x: 4, y: 0, graphics: [block(1, 1, 1), block(1, 1, 2)], glide: { dx: 4, dy: 0 } });
    scene.add({ x: 0, y: 0, graphics: [block(1, 1, 3)], enters: 0.5, exits: 1 });
    const frames = [...film([{ scene, moving: 400, held: 50 }], 10)];
    expect(frames.map(({ frame }) => strip(frame))).toEqual(['020000', '301000', '300200', '000010']);
    expect(frames.map(({ milliseconds }) => milliseconds)).toEqual([100, 100, 100, 150]);
  });

  test('shows an agent at both edges as it crosses', () => {
    const world = boardOf(['h . . . . .', '. . . . . .']);
    const animate = [world.describe(0, direction('w'))];
    world.apply(0, direction('w'));
    const { pixels, width } = boardScene({ world, config: CLASSIC, t, animate }).frame(1, 2);
    const skin = theme.painter.ink(theme.colours.skin);
    const columns = [...pixels.keys()].filter((at) => at > 100 * width && pixels[at] === skin).map((at) => at % width);
    expect([
      columns.some((x) => x < 70),
      columns.some((x) => x > 100 && x < 620),
      columns.some((x) => x > 650),
    ]).toEqual([true, false, true]);
  });
});

describe('a replay', () => {
  const requestFor = (settings) => {
    const game = Game.start({ ...CLASSIC, seed: 3, ...settings });
    const recorder = new Recorder(game);
    while (!game.over) recorder.step();
    return {
      config: game.config,
      language: 'en',
      turns: replayTurns(game.world),
      chapters: recorder.chapters(),
      mostBytes: 1e7,
    };
  };

  test('of 30 turns on 20×20 is a GIF under 1 MB, which drops frames and then turns to fit a limit', async () => {
    const request = requestFor({ nzombies: 1, nhumans: 39, maxturns: 30, zombieai: 'easy', humanai: 'smart' });
    const full = drawReplay(request);
    expect(full.turnsShown).toBe(30);
    expect(full.gif.length).toBeLessThan(1e6);
    expect((await decoded(full.gif)).width).toBe(420);
    const [jerky, sampled] = [full.gif.length - 1, 100_000].map((mostBytes) => drawReplay({ ...request, mostBytes }));
    expect([jerky.turnsShown, jerky.gif.length < full.gif.length]).toEqual([30, true]);
    expect([sampled.turnsShown < 30, sampled.gif.length <= 100_000]).toEqual([true, true]);
    expect(drawReplay({ ...request, mostBytes: 100 })).toBeUndefined();
  });

  test('decodes frame by frame to what was composed, with its transparent index inside the colour table', () => {
    const game = Game.start({ ...CLASSIC, seed: 1 });
    const animate = Array.from({ length: 40 }, () => game.step());
    const frames = [
      ...film(
        [{ scene: boardScene({ world: game.world, config: CLASSIC, t, animate }, 300), moving: 300, held: 0 }],
        10,
      ),
    ];
    const reader = new GifReader(encodeGif(frames, Infinity));
    const shown = new Uint8Array(4 * reader.width * reader.height);
    expect(reader.numFrames()).toBe(3);
    for (const [index, { frame }] of frames.entries()) {
      reader.decodeAndBlitFrameRGBA(index, shown);
      expect(
        frame.pixels.every((ink, at) =>
          frame.palette.colours[ink].every((channel, offset) => shown[4 * at + offset] === channel),
        ),
      ).toBe(true);
    }
    expect(reader.frameInfo(1).transparent_index).toBeLessThan(reader.frameInfo(1).palette_size);
  });

  test('ends on its verdict, also where a side has won, as in a Party', () => {
    const request = requestFor({ maxturns: 0 });
    const [won, tallied] = [undefined, '2 of 5 escaped'].map((verdict) => drawReplay({ ...request, verdict }).gif);
    expect(tallied).not.toEqual(won);
  });

  test('of a game that was over at once still has its result card', () => {
    expect(drawReplay(requestFor({ maxturns: 0 })).turnsShown).toBe(0);
  });
});

test('the text board has cells of four characters, which widen with the ids', () => {
  expect(textBoard(boardOf(['z . H', '. h .']))).toBe('z00 .   H01 \n.   h02 .   ');
  expect(textBoard(Game.start({ ...CLASSIC, nhumans: 237 }).world).split('\n')[0]).toHaveLength(100);
});

test('surroundings give bearings and each direction’s risk', () => {
  expect(
    describeSurroundings(boardOf(['. . . . . .', '. H h . . .', '. . . z . .', '. . . . . .', '. . . . . .']), 0, t),
  ).toEqual([
    'Zombie z02: 1 cell south and 2 cells east, 2 steps away.',
    'Amber, a bite is possible: north-west, north, north-east, west, stay, south-west, south.',
    'Red, in a zombie’s reach: south-east.',
    'Blocked: east.',
  ]);
});
