import { scramble } from '../../game/state/random.js';
import type { World } from '../../game/world.js';
import { scenery } from '../art/scenery.js';
import { sketched } from '../art/sketch.js';
import { type Theme, tonesOf } from '../art/themes.js';
import { type Graphic, tiles } from '../scene/graphic.js';
import type { Scene } from '../scene/scene.js';
import type { Camera } from './camera.js';
import { Survey } from './walls.js';

/** In smaller cells, drawn walls would hide the agents among them. */
const SMALLEST_SCENERY = 22;
/** A board with more cells than this across is sampled. */
const MOST_TILES = 232;
/** About how many cells a lawn spans. */
const LAWN = 3;

/** The floor and the walls. On a `plain` board a tree or a lamp fills its cell as a building does, and there are no lawns. */
export function addGround(scene: Scene, theme: Theme, world: World, camera: Camera, plain = false): void {
  const { box, cell, columns, rows } = camera;
  const { xdim, ydim, ground } = world;
  // Only a view that stands still is seen again.
  if (!ground.closed || columns < xdim || rows < ydim || cell < SMALLEST_SCENERY) {
    layGround(scene, theme, world, camera, plain);
    return;
  }
  const key = [xdim, ydim, cell, plain, ...ground.cellsOf('wall')].join();
  scene.put(
    theme.painter.layer(key, box, (layer) => layGround(layer, theme, world, camera, plain)),
    box.x,
    box.y,
  );
}

function layGround(scene: Scene, theme: Theme, world: World, camera: Camera, plain: boolean): void {
  const { box, cell } = camera;
  const { ground } = world;
  const detailed = cell >= SMALLEST_SCENERY;
  scene.put(floorOf(theme, world, camera, detailed, detailed && !plain), box.x, box.y);
  if (!detailed) return;

  const survey = new Survey(ground);
  camera.each((x, y) => {
    const here = ground.cellAt(x, y);
    const luck = luckAt(x, y);
    if (plain && ground.tileOf(here) === 'wall') scene.add({ graphics: [plinth(theme, cell)], ...camera.place(x, y) });
    let graphic: Graphic | undefined;
    if (ground.tileOf(here) === 'wall') graphic = scenery(theme, cell, survey.pieceAt(here), luck);
    else if (survey.isBlock(ground.cellAt(x, y - 1))) graphic = lamplight(theme, cell);
    // What lies about stays where it is, which shows when the view has moved.
    else if (!plain && isLawn(x, y)) graphic = luck % 8 < 4 ? grass(theme, cell, luck % 8) : undefined;
    else if (luck % 20 < 4) graphic = litter(theme, cell, luck % 20);
    if (graphic) scene.add({ graphics: [graphic], ...camera.place(x, y) });
  });
}

function plinth(theme: Theme, size: number): Graphic {
  const { plain, dark } = tonesOf(theme.colours, 'front');
  return sketched(theme, 'plinth', size, (sketch) => {
    sketch.crisp(plain, 0, 0, 100, 100);
    sketch.crisp(dark, 0, 90, 100, 10);
  });
}

function luckAt(x: number, y: number): number {
  return scramble(x * 4099 + y + 1) >>> 4;
}

/** Lawns lie where a smooth noise is high. */
function isLawn(x: number, y: number): boolean {
  const [column, row, across, down] = [
    Math.floor(x / LAWN),
    Math.floor(y / LAWN),
    (x % LAWN) / LAWN,
    (y % LAWN) / LAWN,
  ];
  const along = (at: number): number =>
    (luckAt(column, at) % 100) * (1 - across) + (luckAt(column + 1, at) % 100) * across;
  return along(row) * (1 - down) + along(row + 1) * down > 54;
}

/** A flat colour for each cell. Where there is no room to draw walls, they are one too. */
function floorOf(
  { painter, colours: c }: Theme,
  world: World,
  camera: Camera,
  detailed: boolean,
  lawns: boolean,
): Graphic {
  const { box, cell } = camera;
  const { ground } = world;
  if (cell < 8 && ground.empty) return painter.block(box.width, box.height, c.floor);
  const floors = [c.floor, c.floorAlt, c.lawn, c.lawnAlt].map((colour) => painter.ink(colour));
  const wall = painter.ink(c.plainWall);
  const step = Math.max(1, Math.max(camera.columns, camera.rows) / MOST_TILES, 1 / cell);
  const [columns, rows] = [Math.ceil(camera.columns / step), Math.ceil(camera.rows / step)];
  const inks = new Uint8Array(columns * rows);
  for (let row = 0; row < rows; row++) {
    const y = (camera.top + Math.floor(row * step)) % world.ydim;
    for (let column = 0; column < columns; column++) {
      const x = (camera.left + Math.floor(column * step)) % world.xdim;
      const floor = cell < 8 ? 0 : ((x + y) & 1) + (lawns && isLawn(x, y) ? 2 : 0);
      inks[row * columns + column] =
        !detailed && ground.tileOf(y * world.xdim + x) === 'wall' ? wall : (floors[floor] ?? 0);
    }
  }
  return tiles(box.width, box.height, columns, inks);
}

/** What falls on the street from a building's windows. */
function lamplight(theme: Theme, size: number): Graphic {
  return sketched(theme, 'lamplight', size, (sketch) => {
    for (const [x, lean] of [
      [19, -8],
      [57, 0],
    ] as const) {
      const beam = (colour: string, reach: number): void =>
        sketch.polygon(
          colour,
          [
            [x, 0],
            [x + 24, 0],
            [x + 24 + ((lean + 10) * reach) / 50, reach],
            [x + ((lean - 2) * reach) / 50, reach],
          ],
          false,
        );
      beam(theme.colours.lit, 40);
      beam(theme.colours.brightlyLit, 14);
    }
  });
}

function grass(theme: Theme, size: number, variety: number): Graphic {
  return sketched(theme, `grass ${variety}`, size, (sketch) => {
    for (const [x, y] of (
      [
        [24 + 15 * variety, 36],
        [74 - 13 * variety, 78],
      ] as const
    ).slice(variety >> 1)) {
      for (const lean of [-1, 0, 1])
        sketch.line(theme.colours.tuft, 3.5, x + 4 * lean, y, x + 9 * lean, y - 15 + 5 * Math.abs(lean));
    }
  });
}

/** Cracks, pebbles or loose paving. All are too faint to be taken for something in the way. */
function litter(theme: Theme, size: number, variety: number): Graphic {
  const { grass: faint } = theme.colours;
  return sketched(theme, `litter ${variety}`, size, (sketch) => {
    if (variety === 0) {
      sketch.line(faint, 3, 18, 74, 34, 62, 46, 68, 64, 50);
      sketch.line(faint, 3, 46, 68, 54, 82);
    } else if (variety === 1) {
      sketch.oval(faint, 66, 30, 7, 4);
      sketch.oval(faint, 50, 40, 4, 3);
    } else {
      const [x, y] = variety === 2 ? [14, 18] : [38, 58];
      for (const [dx, dy] of [
        [0, 0],
        [25, 0],
        [12, 14],
      ] as const)
        sketch.box(faint, x + dx, y + dy, 21, 10, 3, false);
    }
  });
}
