import { type Action, NOBODY, type World } from '../../game/world.js';
import { SMALLEST_FIGURE } from '../art/figures.js';
import { type Sketch, sketched, star } from '../art/sketch.js';
import { type Theme, tonesOf } from '../art/themes.js';
import type { Graphic } from '../scene/graphic.js';
import type { Scene, Sprite } from '../scene/scene.js';
import type { Camera } from './camera.js';

/** On a fine board goals are drawn larger than their cells, while there are few enough to leave the rest in sight. */
const MOST_ENLARGED = 60;
const SPARKLES = [
  [16, 16, 16],
  [89, 10, 10],
  [88, 84, 12],
] as const;

/** The supplies and the exits. In an animated turn they change when the agents arrive. */
export function addGoals(
  scene: Scene,
  theme: Theme,
  world: World,
  camera: Camera,
  animate: readonly Action[] = [],
): void {
  const { ground } = world;
  const [supplies, exits] = [ground.cellsOf('supply'), ground.cellsOf('exit')];
  const least =
    supplies.length + exits.length > MOST_ENLARGED
      ? 2
      : Math.max(11, Math.round(Math.max(camera.box.width, camera.box.height) / 32));
  const size = Math.max(least, Math.round(camera.cell));
  const put = (cell: number, graphic: Graphic, times?: Pick<Sprite, 'enters' | 'exits'>): void => {
    const { x, y } = ground.pointOf(cell);
    if (camera.shows(x, y))
      scene.add({ graphics: [graphic], ...camera.place(x, y, graphic.width), clip: camera.box, ...times });
  };
  const taken = animate.filter(({ supply }) => supply).map(({ agent }) => world.cellOf(agent.id));
  const opens = ground.taken - taken.length < ground.needed && !animate.some(({ type }) => type === 'escape');
  for (const cell of exits) {
    if (ground.exitsOpen && size >= SMALLEST_FIGURE)
      put(cell, glow(theme, Math.round(size * 1.45)), { enters: Number(opens) });
    put(cell, door(theme, size, ground.exitsOpen));
    if (opens && ground.exitsOpen) put(cell, door(theme, size, false), { exits: 1 });
  }
  // Spare supplies stop shining once they open nothing.
  const supply = supplyBox(theme, size, !ground.exitsOpen);
  for (const cell of supplies) put(cell, supply);
  for (const cell of taken) put(cell, supplyBox(theme, size), { exits: 1 });
}

/** A small supply in front of each agent that stands on one. */
export function addHiddenSupplies(scene: Scene, theme: Theme, world: World, camera: Camera): void {
  for (const cell of camera.cell >= SMALLEST_FIGURE ? world.ground.cellsOf('supply') : []) {
    const { x, y } = world.ground.pointOf(cell);
    if (world.idOn(cell) === NOBODY || !camera.shows(x, y)) continue;
    const corner = camera.place(x, y);
    const size = Math.max(SMALLEST_FIGURE, Math.round(camera.cell * 0.6));
    scene.add({
      graphics: [supplyBox(theme, size, false)],
      x: corner.x - (size >> 3),
      y: corner.y + camera.cell - size + (size >> 3),
      enters: 1,
    });
  }
}

export function supplyBox(theme: Theme, size: number, shining = true): Graphic {
  const c = theme.colours;
  const wood = tonesOf(c, 'supply');
  if (size < 5) return theme.painter.block(size, size, wood.plain);
  return sketched(theme, `supply ${shining}`, size, (sketch) => {
    if (size < SMALLEST_FIGURE) {
      sketch.pen.lineWidth = 12;
      return sketch.polygon(wood.plain, star(2, 50, 50));
    }
    sketch.box(wood.plain, 15, 22, 70, 63, 6);
    sketch.box(wood.dark, 17, 76, 66, 7, 2, false);
    sketch.box(wood.light, 11, 17, 78, 17, 4);
    sketch.disc(c.white, 50, 56, 19, false);
    sketch.box(c.leaf, 45, 42, 10, 28, 1, false);
    sketch.box(c.leaf, 36, 51, 28, 10, 1, false);
    for (const [x, y, reach] of shining ? SPARKLES : []) {
      sketch.polygon(
        c.sparkle,
        star(4, reach, reach / 3).map(([dx, dy]) => [x + dx - 50, y + dy - 50]),
        false,
      );
    }
  });
}

/** An exit: barred and padlocked, or full of light. */
export function door(theme: Theme, size: number, open: boolean): Graphic {
  const c = theme.colours;
  const green = tonesOf(c, 'open');
  if (size < 5) return theme.painter.block(size, size, open ? green.plain : green.dark);
  return sketched(theme, `door ${open}`, size, (sketch) => {
    const arch = (colour: string, inset: number, outlined: boolean): void =>
      sketch.shape(colour, outlined, () => {
        sketch.pen.arc(50, 50, 50 - inset, Math.PI, 0);
        sketch.pen.lineTo(100 - inset, 97);
        sketch.pen.lineTo(inset, 97);
      });
    arch(green.plain, 3, true);
    if (size < SMALLEST_FIGURE) return arch(open ? c.white : c.outline, 26, false);
    arch(open ? c.white : c.outline, 16, true);
    if (open) return drawExitSign(sketch, c.leaf);
    for (const x of [29, 43, 57, 71]) sketch.line(c.stone, 5, x, Math.abs(x - 50) > 10 ? 30 : 21, x, 93);
    for (const [colour, width] of [
      [c.outline, 14],
      [c.white, 6],
    ] as const)
      sketch.line(colour, width, 39, 56, 39, 43, 44, 36, 56, 36, 61, 43, 61, 56);
    sketch.box(c.supply, 29, 52, 42, 33, 6);
    sketch.line(c.outline, 7, 50, 64, 50, 73);
  });
}

/** The figure of an exit sign. An arrow here would be taken for a step. */
function drawExitSign(sketch: Sketch, colour: string): void {
  sketch.disc(colour, 57, 36, 8, false);
  sketch.line(colour, 11, 53, 50, 47, 66);
  sketch.line(colour, 7, 31, 58, 39, 49, 53, 49, 61, 59, 72, 57);
  sketch.line(colour, 8, 29, 81, 41, 80, 47, 66, 59, 75, 59, 89);
}

function glow(theme: Theme, size: number): Graphic {
  return sketched(theme, 'glow', size, (sketch) => {
    // Half-clear rays light the neighbours and hide nothing on them.
    sketch.pen.globalAlpha = 1 / 3;
    sketch.polygon(theme.colours.open, star(12, 50, 33), false);
  });
}
