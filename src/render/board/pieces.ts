import type { Offset } from '../../game/direction.js';
import { FEATURES, type Tile } from '../../game/tiles.js';
import { SMALLEST_FIGURE } from '../art/figures.js';
import { crate, filled, pit, plugged, shove } from '../art/pieces.js';
import type { Theme } from '../art/themes.js';
import type { Graphic } from '../scene/graphic.js';
import type { Scene, Sprite } from '../scene/scene.js';
import { type AgentLayer, freshTurn } from './agents.js';
import type { Camera } from './camera.js';

/** Floor and walls are in ground.ts, and goals in goals.ts. */
const ART: Readonly<Record<Exclude<Tile, 'floor' | 'wall' | 'supply' | 'exit'>, typeof pit>> = { pit, crate };

/** Pits and crates, and the falls and pushes that have just happened. */
export function addPieces(scene: Scene, theme: Theme, camera: Camera, layer: AgentLayer): void {
  const { world, animate } = layer;
  const { ground } = world;
  const size = Math.max(3, Math.round(camera.cell));
  const put = (cell: number, graphic: Graphic, more?: Partial<Sprite>, { dx, dy }: Offset = { dx: 0, dy: 0 }): void => {
    const at = ground.pointOf(cell);
    if (!camera.shows(at.x, at.y)) return;
    const { x, y } = camera.place(at.x, at.y, graphic.width);
    scene.add({ graphics: [graphic], x: x - dx * (size >> 1), y: y - dy * (size >> 1), clip: camera.box, ...more });
  };
  const agents = !ground.empty && size >= SMALLEST_FIGURE ? world.agents() : [];
  const pushes = new Map(
    agents.flatMap(({ id, last }) =>
      last?.outcome === 'push' ? [[ground.next(world.cellOf(id), last.direction), last.direction] as const] : [],
    ),
  );
  const gliding = (cell: number): Partial<Sprite> => {
    const push = animate && pushes.get(cell);
    return { glide: push && { dx: push.dx * camera.cell, dy: push.dy * camera.cell } };
  };
  const fill = (cell: number, by: 'zombie' | 'crate'): void => {
    put(cell, pit(theme, size), { exits: 1 });
    put(cell, plugged(theme, size, by), { enters: 1 });
  };
  for (const { id, fell } of agents)
    if (fell && fell.turn >= freshTurn(layer)) fill(world.cellOf(id), 'zombie');
    else if (fell) put(world.cellOf(id), filled(theme, size));
  for (const tile of FEATURES)
    if (hasArt(tile)) for (const cell of ground.cellsOf(tile)) put(cell, ART[tile](theme, size), gliding(cell));
  for (const [cell, direction] of pushes) {
    if (ground.tileOf(cell) === 'floor') {
      fill(cell, 'crate');
      put(cell, crate(theme, size), { ...gliding(cell), exits: 1 });
    }
    if (!animate) put(cell, shove(theme, size, direction), {}, direction);
  }
}

function hasArt(tile: Tile): tile is keyof typeof ART {
  return tile in ART;
}
