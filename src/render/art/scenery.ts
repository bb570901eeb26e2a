// The drawings of walls. Each keeps clear of its cell's free corners, where a diagonal step passes.

import { DIRECTIONS, towards } from '../../game/direction.js';
import type { WallPart } from '../board/walls.js';
import type { Graphic } from '../scene/graphic.js';
import { type Sketch, sketched } from './sketch.js';
import { type Colours, type Theme, type Tones, tonesOf } from './themes.js';

const PAINTS = ['roof0', 'roof1', 'roof2'] as const;
const SINGLES = [drawTree, drawBins, drawLamp, drawPine, drawTree];
const STYLES = { building: PAINTS.length, car: PAINTS.length, fence: 2, single: SINGLES.length };

/** `variety` is any whole number. It picks a building's windows and what is on its roof. */
export function scenery(theme: Theme, size: number, { shape, joins, ...piece }: WallPart, variety: number): Graphic {
  const c = theme.colours;
  const style = piece.style % STYLES[shape];
  const detail = shape === 'building' ? variety % 4 : 0;
  return sketched(theme, `${shape} ${joins} ${style} ${detail}`, size, (sketch) => {
    const paint = tonesOf(c, PAINTS[style] ?? 'roof0');
    if (shape === 'building') drawBuilding(sketch, c, joins, paint, detail);
    else if (shape === 'car') drawCar(sketch, c, joins, paint);
    else if (shape === 'fence') (style === 0 ? drawBrickWall : drawFence)(sketch, c, joins);
    else SINGLES[style]?.(sketch, c);
  });
}

function joined(joins: number, dx: number, dy: number): boolean {
  return (joins & (1 << towards(dx, dy).index)) !== 0;
}

/** Fills a rectangle that is set in from the cell's edges, and runs on wherever the piece is joined. */
function spread(sketch: Sketch, colour: string, joins: number, side: number, top: number, bottom: number): void {
  const span = (way: number, from: number, to: number): [number, number] =>
    way < 0 ? [-10, to + 10] : [from, (way > 0 ? 110 : to) - from];
  sketch.shape(colour, false, () => {
    sketch.pen.roundRect(side, top, 100 - 2 * side, 100 - top - bottom, 5);
    for (const { dx, dy } of DIRECTIONS) {
      if (!(dx || dy) || !joined(joins, dx, dy)) continue;
      const [[x, width], [y, height]] = [span(dx, side, 100 - side), span(dy, top, 100 - bottom)];
      sketch.pen.rect(x, y, width, height);
    }
  });
}

/** Draws only within the shape that was filled last. */
function within({ pen }: Sketch, draw: () => void): void {
  pen.save();
  pen.clip();
  draw();
  pen.restore();
}

/** Rows of bricks or tiles, which meet those of the next cell. */
function courses(sketch: Sketch, colour: string, height: number, width: number): void {
  for (let row = 0; row * height < 100; row++) {
    sketch.crisp(colour, 0, (row + 1) * height - 3.5, 100, 3.5);
    for (let x = (width * (row % 2 ? 1 : 3)) / 4; x < 100; x += width) sketch.crisp(colour, x, row * height, 3, height);
  }
}

function drawBuilding(sketch: Sketch, c: Colours, joins: number, roof: Tones, detail: number): void {
  const front = tonesOf(c, 'front');
  spread(sketch, c.rim, joins, 3, 3, 2);
  spread(sketch, front.plain, joins, 7, 7, 6);
  spread(sketch, front.dark, joins, 7, 7, 47);
  spread(sketch, c.outline, joins, 6, 6, 54);
  spread(sketch, roof.light, joins, 7, 7, 58);
  spread(sketch, roof.plain, joins, 12, 14, 64);
  within(sketch, () => {
    // Straight rows of tiles compress far better than curved ones.
    for (const y of [0, 25, 50, 75]) sketch.crisp(roof.dark, 0, y + 22, 100, 3);
    for (const [x, y] of [
      [20, 0],
      [70, 25],
      [36, 50],
      [84, 75],
    ] as const)
      sketch.crisp(roof.dark, x, y, 3, 24);
  });
  if (!joined(joins, 0, 1)) drawFront(sketch, c, roof, detail);
  else if (detail === 0) {
    const stone = tonesOf(c, 'stone');
    sketch.box(stone.dark, 38, 36, 24, 34, 2);
    sketch.box(stone.plain, 34, 28, 32, 14, 2);
  } else if (detail === 1) {
    sketch.box(front.plain, 32, 46, 36, 32, 1);
    sketch.box(c.lamp, 41, 55, 18, 17, 2, false);
    sketch.polygon(roof.light, [
      [25, 50],
      [50, 27],
      [75, 50],
    ]);
  }
}

function drawFront(sketch: Sketch, c: Colours, paint: Tones, detail: number): void {
  if (detail === 2) {
    sketch.crisp(c.outline, 18, 60, 64, 27);
    for (const x of [22, 52]) sketch.crisp(c.lamp, x, 64, 26, 19);
    sketch.crisp(c.outline, 12, 48, 76, 19);
    sketch.crisp(paint.plain, 15, 51, 70, 12);
    for (const x of [23, 44, 65]) sketch.crisp(c.white, x, 51, 11, 12);
    return;
  }
  for (const [index, x] of [19, 57].entries()) {
    sketch.crisp(c.outline, x - 2, 55, 28, 31);
    for (const pane of [1, 14]) sketch.crisp(detail === 3 && index === 0 ? c.floor : c.lamp, x + pane, 58, 9, 24);
  }
}

function drawBrickWall(sketch: Sketch, c: Colours, joins: number): void {
  const stone = tonesOf(c, 'stone');
  spread(sketch, c.shade, joins, 10, 16, 0);
  spread(sketch, c.rim, joins, 16, 10, 7);
  spread(sketch, stone.dark, joins, 20, 14, 11);
  within(sketch, () => courses(sketch, tonesOf(c, 'front').dark, 100 / 6, 100 / 3));
  spread(sketch, stone.light, joins, 20, 14, 52);
  spread(sketch, stone.plain, joins, 25, 19, 56);
  within(sketch, () => {
    if (joined(joins, 0, 1)) sketch.box(stone.dark, 0, 80, 100, 3, 0, false);
    if (joined(joins, 1, 0)) sketch.box(stone.dark, 86, 0, 3, 100, 0, false);
  });
}

/** Pointed stakes: side by side where the fence runs east and west, and one behind another where it runs south. */
function drawFence(sketch: Sketch, c: Colours, joins: number): void {
  const wood = tonesOf(c, 'wood');
  const [west, east] = [joined(joins, -1, 0), joined(joins, 1, 0)];
  const [north, south] = [joined(joins, 0, -1), joined(joins, 0, 1)];
  const stake = (x: number, y: number, half: number): void => {
    const [shoulder, foot] = [y + half + 2, y + 74];
    sketch.polygon(wood.plain, [
      [x - half, shoulder],
      [x, y],
      [x + half, shoulder],
      [x + half, foot],
      [x - half, foot],
    ]);
    sketch.polygon(
      wood.light,
      [
        [x - half + 2.5, shoulder + 1],
        [x - 2, y + 5],
        [x - 2, foot - 3],
        [x - half + 2.5, foot - 3],
      ],
      false,
    );
  };
  sketch.pen.strokeStyle = c.rim;
  spread(sketch, c.shade, joins, 14, 24, 2);
  if (north) for (const y of [-52, -19]) stake(50, y, 22);
  if (west || east) {
    for (const x of [...(west ? [12.5] : []), 37.5, 62.5, ...(east ? [87.5] : [])]) stake(x, 14, 12.5);
    const from = west ? -10 : 20;
    sketch.box(wood.dark, from, 54, (east ? 110 : 80) - from, 12, 1);
  }
  if (north || south) stake(50, 14, 22);
  if (south) for (const y of [48, 81]) stake(50, y, 22);
  else if (north && !west && !east) sketch.box(wood.dark, 22, 56, 56, 12, 1);
}

/** Half of a car that is seen from above. */
function drawCar(sketch: Sketch, c: Colours, joins: number, paint: Tones): void {
  if (joined(joins, 0, 1) || joined(joins, 0, -1)) sketch.face(0, 1);
  if (joined(joins, -1, 0) || joined(joins, 0, -1)) sketch.pen.translate(-100, 0);
  sketch.box(c.shade, 3, 8, 196, 88, 26, false);
  sketch.pen.strokeStyle = c.rim;
  for (const x of [30, 136]) sketch.box(c.outline, x, 9, 32, 82, 6);
  sketch.box(paint.plain, 8, 15, 184, 70, 22);
  sketch.pen.strokeStyle = c.outline;
  sketch.box(c.outline, 38, 23, 106, 54, 16, false);
  sketch.polygon(
    c.stone,
    [
      [120, 31],
      [137, 28],
      [141, 50],
      [137, 72],
      [120, 69],
    ],
    false,
  );
  sketch.polygon(
    c.front,
    [
      [56, 32],
      [45, 30],
      [42, 50],
      [45, 70],
      [56, 68],
    ],
    false,
  );
  sketch.box(paint.light, 60, 30, 56, 40, 7, false);
  for (const y of [24, 62]) {
    sketch.box(c.lamp, 177, y, 10, 14, 4, false);
    sketch.box(paint.dark, 12, y, 7, 14, 3, false);
  }
  for (const y of [38, 62]) sketch.line(paint.light, 3, 152, y, 170, y);
}

function drawTree(sketch: Sketch, c: Colours): void {
  const leaf = tonesOf(c, 'leaf');
  const crown = [
    [28, 50, 20],
    [72, 50, 20],
    [50, 56, 20],
    [38, 28, 20],
    [62, 28, 20],
  ] as const;
  sketch.oval(c.shade, 50, 86, 40, 12);
  sketch.box(tonesOf(c, 'wood').dark, 42, 66, 16, 26, 3);
  for (const [x, y, radius] of crown) sketch.disc(c.rim, x, y, radius + 4.5, false);
  for (const [x, y, radius] of crown) sketch.disc(leaf.dark, x, y, radius, false);
  for (const [x, y, radius] of crown) sketch.disc(leaf.plain, x - 2, y - 5, radius - 5, false);
  sketch.disc(leaf.light, 36, 24, 8, false);
  sketch.disc(leaf.light, 60, 21, 5, false);
  sketch.disc(leaf.light, 24, 45, 5, false);
}

function drawPine(sketch: Sketch, c: Colours): void {
  const leaf = tonesOf(c, 'leaf');
  sketch.oval(c.shade, 50, 87, 42, 11);
  sketch.pen.strokeStyle = c.rim;
  sketch.box(tonesOf(c, 'wood').dark, 43, 72, 14, 22, 2);
  for (const [top, half] of [
    [36, 42],
    [19, 34],
    [4, 25],
  ] as const) {
    const foot = top + half + 2;
    sketch.polygon(leaf.plain, [
      [50, top],
      [50 + half, foot],
      [50 - half, foot],
    ]);
    sketch.polygon(
      leaf.dark,
      [
        [50, top + 4],
        [45 + half, foot - 2],
        [56, foot - 2],
      ],
      false,
    );
  }
}

function drawBins(sketch: Sketch, c: Colours): void {
  const stone = tonesOf(c, 'stone');
  sketch.oval(c.shade, 50, 84, 46, 14);
  for (const [x, y] of [
    [48, 20],
    [13, 32],
  ] as const) {
    sketch.pen.strokeStyle = c.rim;
    sketch.box(stone.dark, x, y + 6, 40, 52, 6);
    sketch.box(stone.plain, x + 12, y - 9, 16, 10, 4);
    sketch.box(stone.plain, x - 4, y - 2, 48, 13, 6);
    for (const rib of [10, 20, 30]) sketch.line(stone.plain, 3.5, x + rib, y + 21, x + rib, y + 48);
  }
}

/** A street lamp in a planter, which is wide enough to be plainly in the way. */
function drawLamp(sketch: Sketch, c: Colours): void {
  const [stone, leaf] = [tonesOf(c, 'stone'), tonesOf(c, 'leaf')];
  sketch.disc(c.lit, 50, 42, 42, false);
  sketch.disc(c.brightlyLit, 50, 28, 27, false);
  sketch.pen.strokeStyle = c.rim;
  for (const x of [28, 72, 50]) sketch.disc(leaf.plain, x, 69, 15);
  sketch.box(stone.plain, 45, 34, 10, 40, 2);
  sketch.box(stone.dark, 11, 71, 78, 23, 5);
  sketch.box(stone.plain, 14, 73, 72, 7, 2, false);
  sketch.polygon(c.lamp, [
    [35, 16],
    [65, 16],
    [59, 41],
    [41, 41],
  ]);
  sketch.oval(c.white, 50, 28, 5, 7);
  sketch.polygon(stone.dark, [
    [31, 16],
    [50, 4],
    [69, 16],
  ]);
}
