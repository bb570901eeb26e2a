// The order in which a puzzle's zombies move, which decides who gets a cell that two of them want.

import type { World } from '../../game/world.js';
import { SMALLEST_FIGURE } from '../art/figures.js';
import type { Theme } from '../art/themes.js';
import type { Scene } from '../scene/scene.js';
import type { Camera } from './camera.js';

/** In a fixed order zombies move by id, those that have turned too. A lone zombie has no order to show. */
export function zombieOrder(world: World): number[] {
  const zombies = Array.from({ length: world.agentCount }, (_, id) => id).filter(
    (id) => world.isZombie(id) && world.isOnBoard(id),
  );
  return zombies.length > 1 ? zombies : [];
}

/** Each zombie's place, in the lower left of its cell. The upper corners are for marks. */
export function addOrder(scene: Scene, { painter, colours: c }: Theme, world: World, camera: Camera): void {
  const { cell } = camera;
  for (const [index, id] of cell >= 2 * SMALLEST_FIGURE ? zombieOrder(world).entries() : []) {
    if (!camera.shows(world.xOf(id), world.yOf(id))) continue;
    const digits = painter.text(String(index + 1), Math.round(Math.min(28, cell * 0.32)), c.outline);
    const { height } = digits;
    const width = Math.max(Math.round(height * 0.85), digits.width + 8);
    const corner = camera.place(world.xOf(id), world.yOf(id));
    const [x, y] = [corner.x - 2, corner.y + cell - height];
    scene.put(painter.pill(width, height, c.outline, 9), x, y);
    scene.put(painter.pill(width - 4, height - 4, c.white, 7), x + 2, y + 2);
    scene.put(digits, x + ((width - digits.width) >> 1), y);
  }
}
