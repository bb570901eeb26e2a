// What the figures are measured against.
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { STAY, towards } from '../dist/game/direction.js';

function heading(world, id, dx, dy) {
  const other = world.idAt(world.xOf(id) + dx, world.yOf(id) + dy);
  if (other < 0 || world.isZombie(other) === world.isZombie(id)) return undefined;
  return world.isZombie(id) ? towards(dx, dy) : towards(-dx, -dy);
}

const reach = (world) => Math.max(world.xdim, world.ydim) >> 1;

/** The plain ring search at its best: it visits each ring's own cells and no others. */
export function ringAi(world, id) {
  for (let radius = 1; radius <= reach(world); radius++) {
    for (let dx = -radius; dx <= radius; dx++) {
      for (let dy = -radius; dy <= radius; dy += Math.abs(dx) === radius ? 1 : 2 * radius) {
        const found = heading(world, id, dx, dy);
        if (found) return found;
      }
    }
  }
  return STAY;
}

/** The median milliseconds of some work. */
export async function timed(times, work) {
  const samples = [];
  for (let run = 0; run < times; run++) {
    const started = performance.now();
    await work(run);
    samples.push(performance.now() - started);
  }
  return samples.sort((a, b) => a - b)[times >> 1];
}

/** The time and the size of the canvas's default PNG of the very same pixels. Drawing them is not counted. */
export async function defaultPng(png) {
  const image = await loadImage(Buffer.from(png));
  const canvas = createCanvas(image.width, image.height);
  canvas.getContext('2d').drawImage(image, 0, 0);
  return {
    milliseconds: await timed(31, () => canvas.toBuffer('image/png')),
    bytes: canvas.toBuffer('image/png').length,
  };
}
