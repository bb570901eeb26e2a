import { scramble } from '../game/state/random.js';
import { wrap } from '../game/state/torus.js';
import { hasZombie, isThreatened } from '../game/threat.js';
import type { World } from '../game/world.js';
import type { Camera } from './camera.js';
import { cross, grass, SMALLEST_FIGURE } from './figures.js';
import { tiles } from './scene/graphic.js';
import type { Scene } from './scene/scene.js';
import type { Theme } from './themes.js';

const DASH = 12;

/** The floor, with the cells in zombies' reach marked if asked, and the seam where the board wraps. */
export function addGround(scene: Scene, theme: Theme, world: World, camera: Camera, threats: boolean): void {
  const { painter, colours: c } = theme;
  const { box, cell, columns, rows } = camera;
  if (cell < 8) {
    scene.put(painter.block(box.width, box.height, c.floor), box.x, box.y);
  } else {
    const inks = [c.floor, c.floorAlt, c.threat, c.threatAlt].map((colour) => painter.ink(colour));
    const cellInks = new Uint8Array(columns * rows);
    scene.put(
      tiles(columns, rows, cell, (column, row) => cellInks[row * columns + column] ?? 0),
      box.x,
      box.y,
    );
    const [mark, tuft] = [cross(theme, Math.ceil(cell * 0.2)), grass(theme, Math.ceil(cell * 0.26))];
    for (let index = 0; index < cellInks.length; index++) {
      const x = wrap(camera.left + (index % columns), world.xdim);
      const y = wrap(camera.top + Math.floor(index / columns), world.ydim);
      const threatened = threats && isThreatened(world, x, y);
      cellInks[index] = inks[((x + y) & 1) + (threatened || (threats && hasZombie(world, x, y)) ? 2 : 0)] ?? 0;
      // Grass stays where it grows, which shows that the view has moved.
      const detail = threatened ? mark : scramble(x * 4099 + y + 1) % 9 === 0 ? tuft : undefined;
      if (detail && cell >= SMALLEST_FIGURE) scene.add({ graphics: [detail], ...camera.place(x, y, detail.width) });
    }
  }

  const origin = camera.place(0, 0);
  const [upright, flat] = [painter.block(2, DASH, c.muted), painter.block(DASH, 2, c.muted)];
  if (camera.left > 0 && camera.column(0) < columns) {
    for (let y = box.y; y < box.y + box.height; y += 2 * DASH) scene.put(upright, origin.x - 1, y, box);
  }
  if (camera.top > 0 && camera.row(0) < rows) {
    for (let x = box.x; x < box.x + box.width; x += 2 * DASH) scene.put(flat, x, origin.y - 1, box);
  }
}
