import type { World } from '../../game/world.js';
import { type Theme, tonesOf } from '../art/themes.js';
import type { Scene } from '../scene/scene.js';
import type { Camera } from './camera.js';

const DASH = 12;

/** A wall along each closed edge that is in view, `thickness` pixels wide, or the seam where the board wraps. */
export function addEdges(scene: Scene, theme: Theme, world: World, camera: Camera, thickness: number): void {
  if (world.ground.closed) addBoundary(scene, theme, world, camera, thickness);
  else addSeam(scene, theme, camera);
}

/** Dashes round a whole board that wraps, where a closed one has its wall. */
export function addOpenEdges(scene: Scene, { painter, colours: c }: Theme, { box }: Camera): void {
  const [upright, flat] = [painter.block(3, DASH, c.muted), painter.block(DASH, 3, c.muted)];
  for (let y = box.y; y + DASH <= box.y + box.height; y += 2 * DASH)
    for (const x of [box.x - 4, box.x + box.width + 1]) scene.put(upright, x, y);
  for (let x = box.x; x + DASH <= box.x + box.width; x += 2 * DASH)
    for (const y of [box.y - 4, box.y + box.height + 1]) scene.put(flat, x, y);
}

function addBoundary(
  scene: Scene,
  { painter, colours: c }: Theme,
  world: World,
  camera: Camera,
  thickness: number,
): void {
  const { box, left, top, columns, rows } = camera;
  const stone = tonesOf(c, 'stone');
  const course = (x: number, y: number, length: number, upright: boolean): void => {
    const put = (along: number, aside: number, long: number, wide: number, colour: string): void => {
      if (upright) scene.put(painter.block(wide, long, colour), x + aside, y + along);
      else scene.put(painter.block(long, wide, colour), x + along, y + aside);
    };
    put(0, 0, length, thickness, thickness < 5 ? stone.plain : c.outline);
    if (thickness < 5) return;
    put(0, 1, length, thickness - 2, stone.dark);
    put(0, 1, length, thickness >> 1, stone.plain);
    for (let along = 3 * thickness; along < length - thickness; along += 3 * thickness)
      put(along, 0, 2, thickness, c.outline);
  };
  const [west, east] = [left === 0, left + columns === world.xdim];
  const [x, width] = [box.x - thickness * Number(west), box.width + thickness * (Number(west) + Number(east))];
  if (west) course(x, box.y, box.height, true);
  if (east) course(box.x + box.width, box.y, box.height, true);
  if (top === 0) course(x, box.y - thickness, width, false);
  if (top + rows === world.ydim) course(x, box.y + box.height, width, false);
}

function addSeam(scene: Scene, { painter, colours: c }: Theme, camera: Camera): void {
  const { box, columns, rows } = camera;
  const origin = camera.place(0, 0);
  const [upright, flat] = [painter.block(2, DASH, c.muted), painter.block(DASH, 2, c.muted)];
  if (camera.left > 0 && camera.column(0) < columns) {
    for (let y = box.y; y < box.y + box.height; y += 2 * DASH) scene.put(upright, origin.x - 1, y, box);
  }
  if (camera.top > 0 && camera.row(0) < rows) {
    for (let x = box.x; x < box.x + box.width; x += 2 * DASH) scene.put(flat, x, origin.y - 1, box);
  }
}

/** On a small map, a frame round the part that a close-up shows. */
export function addFrame(scene: Scene, { painter, colours: c }: Theme, camera: Camera, closeUp: Camera): void {
  const { box, cell } = camera;
  const corner = camera.place(closeUp.left, closeUp.top);
  const [width, height] = [Math.round(closeUp.columns * cell), Math.round(closeUp.rows * cell)];
  for (const y of [corner.y, corner.y + height - 2]) scene.put(painter.block(width, 2, c.text), corner.x, y, box);
  for (const x of [corner.x, corner.x + width - 2]) scene.put(painter.block(2, height, c.text), x, corner.y, box);
}
