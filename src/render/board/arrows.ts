import { type Direction, type DirectionName, STAY } from '../../game/direction.js';
import { directionNamed } from '../../game/puzzle.js';
import { NOBODY, type World } from '../../game/world.js';
import { SMALLEST_FIGURE } from '../art/figures.js';
import { spotlight } from '../art/pieces.js';
import { sketched } from '../art/sketch.js';
import type { Theme } from '../art/themes.js';
import type { Graphic } from '../scene/graphic.js';
import type { Scene } from '../scene/scene.js';
import type { Camera } from './camera.js';

/** A move that a hint or a review points out. */
export interface Arrow {
  readonly agent: number;
  /** By name, since a `Direction` that has been copied to a thread no longer equals the original. */
  readonly move: DirectionName;
  readonly kind: 'good' | 'bad';
}

/** The cells that arrows lead to, which have no room for another symbol. */
export function cellsAhead(world: World, arrows: readonly Arrow[]): number[] {
  return arrows.map(({ agent, move }) => world.ground.next(world.cellOf(agent), directionNamed(move)));
}

/** A good move is solid, with a tick in a disc. A bad one is hollow or dashed, with a cross in a square. */
export function addArrows(scene: Scene, theme: Theme, world: World, camera: Camera, arrows: readonly Arrow[]): void {
  const { ground } = world;
  const cell = Math.max(SMALLEST_FIGURE, camera.cell);
  const put = (graphic: Graphic, on: number, dx = 0, dy = 0): void => {
    const at = ground.pointOf(on);
    if (on < 0 || !camera.shows(at.x, at.y)) return;
    const { x, y } = camera.place(at.x, at.y, graphic.width);
    scene.put(graphic, Math.round(x + dx * cell), Math.round(y + dy * cell));
  };
  for (const { agent, move, kind } of arrows) {
    const direction = directionNamed(move);
    const { dx, dy } = direction;
    const from = world.cellOf(agent);
    const to = ground.next(from, direction);
    if (direction === STAY) put(hoop(theme, Math.round(cell * 1.3), kind), from);
    else {
      const graphic = arrow(theme, Math.round(cell * (dx && dy ? 0.86 : 0.62)), direction, kind);
      // From both ends, since an edge that wraps may lie between them.
      put(graphic, from, dx * 0.5, dy * 0.5);
      put(graphic, to, dx * -0.5, dy * -0.5);
    }
    // A goal or an agent stays in sight, with the badge in the corner furthest from the arrow.
    const aside = to < 0 || world.idOn(to) !== NOBODY || !['floor', 'wall'].includes(ground.tileOf(to));
    const graphic = badge(theme, Math.round(cell * (aside ? 0.44 : 0.54)), kind);
    if (to < 0) put(graphic, from, dx * -0.36 || 0.36, dy * -0.36 || -0.36);
    else if (aside) put(graphic, to, dx * 0.32 || 0.32, dy * 0.32 || -0.32);
    else put(graphic, to, dx * 0.1, dy * 0.1);
  }
}

function arrow(theme: Theme, size: number, { dx, dy }: Direction, kind: Arrow['kind']): Graphic {
  const c = theme.colours;
  const corners = [
    [12, 37],
    [48, 37],
    [48, 16],
    [90, 50],
    [48, 84],
    [48, 63],
    [12, 63],
  ] as const;
  return sketched(theme, `arrow ${kind} ${dx} ${dy}`, size, (sketch) => {
    sketch.face(dx, dy);
    sketch.pen.lineWidth = kind === 'good' ? 12 : 18;
    sketch.polygon(kind === 'good' ? c.open : c.white, corners);
    if (kind === 'good') sketch.polygon(c.open, corners, false);
    else sketch.line(c.danger, 11, ...corners.flat(), ...corners[0]);
  });
}

function hoop(theme: Theme, size: number, kind: Arrow['kind']): Graphic {
  const c = theme.colours;
  return sketched(theme, `hoop ${kind}`, size, ({ pen }) => {
    pen.beginPath();
    pen.arc(50, 50, 43, 0, 2 * Math.PI);
    pen.setLineDash(kind === 'good' ? [] : [14, 19.77]);
    for (const [colour, width] of [
      [c.outline, 13],
      [kind === 'good' ? c.open : c.danger, 8],
    ] as const) {
      pen.strokeStyle = colour;
      pen.lineWidth = width;
      pen.stroke();
    }
  });
}

function badge(theme: Theme, size: number, kind: Arrow['kind']): Graphic {
  const c = theme.colours;
  return sketched(theme, `badge ${kind}`, size, (sketch) => {
    sketch.pen.lineWidth = 8;
    if (kind === 'good') {
      sketch.disc(c.open, 50, 50, 45);
      sketch.line(c.outline, 14, 29, 52, 44, 67, 71, 35);
    } else {
      sketch.box(c.danger, 8, 8, 84, 84, 10);
      sketch.line(c.white, 14, 32, 32, 68, 68);
      sketch.line(c.white, 14, 68, 32, 32, 68);
    }
  });
}

/** A ring round the cell that a hint is about. */
export function addSpot(scene: Scene, theme: Theme, { ground }: World, camera: Camera, cell: number): void {
  const { x, y } = ground.pointOf(cell);
  const graphic = spotlight(theme, Math.round(1.35 * Math.max(SMALLEST_FIGURE, camera.cell)));
  if (camera.shows(x, y)) scene.add({ graphics: [graphic], ...camera.place(x, y, graphic.width) });
}
