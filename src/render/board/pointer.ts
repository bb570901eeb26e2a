import type { Offset } from '../../game/direction.js';
import { steps } from '../../game/state/torus.js';
import { NOBODY, type World } from '../../game/world.js';
import { figure } from '../art/figures.js';
import { sketched } from '../art/sketch.js';
import type { Theme } from '../art/themes.js';
import type { Graphic } from '../scene/graphic.js';
import type { Scene } from '../scene/scene.js';
import { type Camera, offsetBetween } from './camera.js';
import { door, supplyBox } from './goals.js';

const SIZE = 88;
const ICON = 42;
const BEARINGS = 16;

type Goal = 'supply' | 'exit' | 'human';

/** A bubble at the rim of the view that points to an agent's nearest goal, when that is out of sight. */
export function addPointer(scene: Scene, theme: Theme, world: World, camera: Camera, id: number): void {
  const from = { x: world.xOf(id), y: world.yOf(id) };
  const inSight = ({ dx, dy }: Offset): boolean => camera.shows(from.x + dx, from.y + dy);
  const { goal, way } = nearestGoal(world, id, inSight);
  if (!way || inSight(way)) return;

  const { box } = camera;
  const start = camera.place(from.x, from.y, 0);
  const reach = (at: number, along: number, least: number, length: number): number =>
    along === 0 ? Infinity : ((along < 0 ? least : least + length) - at) / along;
  const far = Math.min(reach(start.x, way.dx, box.x, box.width), reach(start.y, way.dy, box.y, box.height));
  const corner = (at: number, least: number, length: number): number =>
    Math.round(Math.max(least - 12, Math.min(least + length + 12 - SIZE, at - SIZE / 2)));
  const [x, y] = [corner(start.x + far * way.dx, box.x, box.width), corner(start.y + far * way.dy, box.y, box.height)];
  scene.put(bubble(theme, Math.round((Math.atan2(way.dy, way.dx) * BEARINGS) / (2 * Math.PI))), x, y);
  scene.put(iconOf(theme, goal), x + (SIZE - ICON) / 2, y + (SIZE - ICON) / 2);
}

/** What an agent is after, and the offset of the nearest as the crow flies. Of two as near, a `preferred` one wins. */
export function nearestGoal(
  world: World,
  id: number,
  preferred: (way: Offset) => boolean = () => false,
): { goal: Goal; way: Offset | undefined } {
  const from = { x: world.xOf(id), y: world.yOf(id) };
  const goal = world.isZombie(id) ? 'human' : world.ground.exitsOpen ? 'exit' : 'supply';
  let way: Offset | undefined;
  for (const cell of cellsOf(world, id, goal)) {
    const offset = offsetBetween(world, from, world.ground.pointOf(cell));
    const further = way ? steps(offset.dx, offset.dy) - steps(way.dx, way.dy) : -1;
    if (further < 0 || (further === 0 && preferred(offset))) way = offset;
  }
  return { goal, way };
}

function cellsOf(world: World, id: number, goal: Goal): number[] {
  if (goal !== 'human') return world.ground.hasExit ? world.ground.cellsOf(goal) : [];
  const prey = world.nearestEnemy(id);
  return prey === NOBODY ? [] : [world.cellOf(prey)];
}

function iconOf(theme: Theme, goal: Goal): Graphic {
  if (goal === 'human') return figure(theme, 'human', ICON);
  return goal === 'exit' ? door(theme, ICON, true) : supplyBox(theme, ICON, false);
}

function bubble(theme: Theme, bearing: number): Graphic {
  const angle = (bearing * 2 * Math.PI) / BEARINGS;
  return sketched(theme, `bubble ${bearing}`, SIZE, (sketch) => {
    sketch.face(Math.cos(angle), Math.sin(angle));
    sketch.shape(theme.colours.text, true, () => {
      sketch.pen.arc(50, 50, 32, 0.75, -0.75);
      sketch.pen.lineTo(98, 50);
    });
    sketch.disc(theme.colours.panel, 50, 50, 26, false);
  });
}
