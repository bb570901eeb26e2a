import { NOBODY, type Point, type World } from '../../game/world.js';
import { ghost, SMALLEST_FIGURE } from '../art/figures.js';
import { sketched } from '../art/sketch.js';
import type { Theme } from '../art/themes.js';
import type { Graphic } from '../scene/graphic.js';
import type { Scene } from '../scene/scene.js';
import { type Camera, offsetBetween } from './camera.js';

/** Where a player was bitten, and where the bite came from. */
export interface BitePath {
  readonly victim: Point;
  readonly biter: Point;
  /** Where the biter stood when the player chose, if it has moved since. */
  readonly cameFrom?: Point | undefined;
}

/** How each bite came: a ring where the biter set out, an arrow to where it bit from, and another to its victim. */
export function addBites(scene: Scene, theme: Theme, world: World, camera: Camera, bites: readonly BitePath[]): void {
  const { cell, box } = camera;
  const size = Math.max(SMALLEST_FIGURE, Math.round(cell));
  const put = (graphic: Graphic, at: Point, dx = 0, dy = 0): void => {
    const { x, y } = camera.place(at.x, at.y, graphic.width);
    if (camera.shows(at.x, at.y)) scene.put(graphic, Math.round(x + dx * cell), Math.round(y + dy * cell), box);
  };
  const link = (from: Point, to: Point): void => {
    const { dx, dy } = offsetBetween(world, from, to);
    const steps = Math.max(Math.abs(dx), Math.abs(dy));
    for (let step = 0.5; step < steps; step++) {
      const [graphic, share] = [arrow(theme, size, dx, dy), step / steps];
      // From both ends, since an edge that wraps may lie between them.
      put(graphic, from, dx * share, dy * share);
      put(graphic, to, dx * (share - 1), dy * (share - 1));
    }
  };
  for (const { victim, biter, cameFrom } of bites) {
    for (const at of cameFrom ? [cameFrom, biter] : [biter]) {
      // Whoever stands there now is not hidden. Where nobody does, the biter is shown as it was.
      if (world.idAt(at.x, at.y) === NOBODY) put(ghost(theme, size), at);
    }
    if (cameFrom) put(circle(theme, size, true), cameFrom);
    put(circle(theme, Math.round(size * 1.25), false), victim);
    if (cameFrom) link(cameFrom, biter);
    link(biter, victim);
  }
}

function arrow(theme: Theme, size: number, dx: number, dy: number): Graphic {
  return sketched(theme, `bite ${dx} ${dy}`, size, (sketch) => {
    const corners = [
      [20, 41],
      [50, 41],
      [50, 26],
      [82, 50],
      [50, 74],
      [50, 59],
      [20, 59],
    ] as const;
    sketch.face(dx, dy);
    // A straight step is short, and the arrow must leave both faces in sight.
    if (dx === 0 || dy === 0) sketch.pen.transform(0.8, 0, 0, 0.8, 8, 10);
    sketch.pen.lineWidth = 16;
    sketch.polygon(theme.colours.danger, corners);
    sketch.line(theme.colours.white, 9, ...corners.flat(), ...corners[0]);
    sketch.polygon(theme.colours.danger, corners, false);
  });
}

function circle(theme: Theme, size: number, dashed: boolean): Graphic {
  return sketched(theme, `bite circle ${dashed}`, size, ({ pen }) => {
    pen.beginPath();
    pen.arc(50, 50, 45, 0, 2 * Math.PI);
    pen.setLineDash(dashed ? [12, 16.27] : []);
    for (const [colour, width] of [
      [theme.colours.white, 10],
      [theme.colours.danger, 6],
    ] as const) {
      pen.strokeStyle = colour;
      pen.lineWidth = width;
      pen.stroke();
    }
  });
}
