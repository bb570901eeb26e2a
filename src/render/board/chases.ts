// The lesson of a first game: a classic zombie walks straight at a human, and sticks on walls.

import type { Config } from '../../game/config/config.js';
import { type Direction, towards } from '../../game/direction.js';
import { NOBODY, type World } from '../../game/world.js';
import { sketched } from '../art/sketch.js';
import type { Theme } from '../art/themes.js';
import type { Graphic } from '../scene/graphic.js';
import type { Scene } from '../scene/scene.js';
import type { Camera } from './camera.js';

/** A zombie's walk to where its human stands now. The human moves first, so this is its walk if the human stays. */
export interface Chase {
  readonly zombie: number;
  /** Each step, and the cell that it starts from. */
  readonly steps: readonly { readonly from: number; readonly direction: Direction }[];
  readonly end: 'stuck' | 'falls' | 'arrives';
}

export function chasesOf(world: World, { zombieai = 'classic' }: Config): Chase[] {
  const { ground } = world;
  const chases: Chase[] = [];
  for (let zombie = 0; zombieai === 'classic' && zombie < world.agentCount; zombie++) {
    if (!world.isZombie(zombie) || world.isPlayer(zombie) || !world.isOnBoard(zombie)) continue;
    const prey = world.nearestEnemy(zombie);
    if (prey === NOBODY) continue;
    let { dx, dy } = world.offset(zombie, prey);
    let from = world.cellOf(zombie);
    const steps = [];
    while ((dx !== 0 || dy !== 0) && ground.isWalkable(from)) {
      const direction = towards(dx, dy);
      steps.push({ from, direction });
      [from, dx, dy] = [ground.next(from, direction), dx - direction.dx, dy - direction.dy];
    }
    const end = ground.isWalkable(from) ? 'arrives' : ground.tileOf(from) === 'pit' ? 'falls' : 'stuck';
    chases.push({ zombie, steps, end });
  }
  return chases;
}

/** The dotted lines, which lie under the agents. */
export function addChases(scene: Scene, theme: Theme, world: World, camera: Camera, chases: readonly Chase[]): void {
  const dot = sketched(theme, 'chase dot', Math.max(4, Math.round(camera.cell * 0.15)), (sketch) => {
    sketch.pen.lineWidth = 16;
    sketch.disc(theme.colours.zombie, 50, 50, 41);
  });
  for (const { steps, end } of chases) {
    for (const [index, { from, direction }] of steps.entries()) {
      const count = direction.dx && direction.dy ? 6 : 4;
      const to = world.ground.next(from, direction);
      for (let at = 0; at < (end === 'stuck' && index === steps.length - 1 ? count / 2 : count); at++) {
        // Each dot is placed from the nearer cell, since an edge that wraps may lie between them.
        const share = at / count;
        putAlong(scene, world, camera, dot, share < 0.5 ? from : to, direction, share < 0.5 ? share : share - 1);
      }
    }
  }
}

/** A bar across each walk that a wall stops. It lies over the agents, as a zombie may be at the wall already. */
export function addStops(scene: Scene, theme: Theme, world: World, camera: Camera, chases: readonly Chase[]): void {
  const c = theme.colours;
  for (const { steps, end } of chases) {
    const last = steps.at(-1);
    if (end !== 'stuck' || !last) continue;
    const { dx, dy } = last.direction;
    const bar = sketched(theme, `stop ${dx} ${dy}`, Math.max(6, Math.round(camera.cell * 0.72)), (sketch) => {
      sketch.face(dx, dy);
      sketch.line(c.outline, 21, 22, 50, 56, 50);
      sketch.line(c.outline, 28, 56, 18, 56, 82);
      sketch.line(c.zombie, 11, 22, 50, 56, 50);
      sketch.line(c.white, 17, 56, 18, 56, 82);
    });
    putAlong(scene, world, camera, bar, last.from, last.direction, 0.52);
  }
}

function putAlong(
  scene: Scene,
  world: World,
  camera: Camera,
  graphic: Graphic,
  cell: number,
  { dx, dy }: Direction,
  share: number,
): void {
  const at = world.ground.pointOf(cell);
  if (!camera.shows(at.x, at.y)) return;
  const { x, y } = camera.place(at.x, at.y, graphic.width);
  scene.put(graphic, Math.round(x + dx * share * camera.cell), Math.round(y + dy * share * camera.cell), camera.box);
}
