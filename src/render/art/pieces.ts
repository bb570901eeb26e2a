// Pits and crates, and what is left when one has met the other or a zombie.

import type { Offset } from '../../game/direction.js';
import type { Graphic } from '../scene/graphic.js';
import { SMALLEST_FIGURE } from './figures.js';
import { type Sketch, sketched, star } from './sketch.js';
import { type Colours, type Theme, tonesOf } from './themes.js';

/** A kerb in warning stripes. */
function drawKerb(sketch: Sketch, c: Colours): void {
  const { pen } = sketch;
  sketch.disc(c.caution, 50, 50, 46);
  pen.beginPath();
  pen.arc(50, 50, 41, 0, 2 * Math.PI);
  pen.setLineDash([12.9, 12.9]);
  pen.lineCap = 'butt';
  pen.lineWidth = 9;
  pen.stroke();
  pen.setLineDash([]);
  pen.lineWidth = 4.5;
}

export function pit(theme: Theme, size: number): Graphic {
  const c = theme.colours;
  return sketched(theme, 'pit', size, (sketch) => {
    if (size < SMALLEST_FIGURE) sketch.disc(c.caution, 50, 50, 48, false);
    else drawKerb(sketch, c);
    // The far side of the shaft catches some light.
    sketch.disc(tonesOf(c, 'front').dark, 50, 50, 35);
    sketch.oval(c.outline, 50, 57, 32, 27);
  });
}

export function crate(theme: Theme, size: number): Graphic {
  const c = theme.colours;
  const wood = tonesOf(c, 'timber');
  return sketched(theme, 'crate', size, (sketch) => {
    sketch.pen.strokeStyle = c.rim;
    sketch.box(wood.plain, 8, 8, 84, 84, 5);
    if (size < SMALLEST_FIGURE) return;
    sketch.box(wood.dark, 22, 22, 56, 56, 1, false);
    for (const x of [27, 73]) sketch.line(wood.plain, 11, x, 27, 100 - x, 73);
    // An arrowhead on each side shows the four ways that it goes.
    for (let side = 0; side < 4; side++) {
      sketch.face(0, 1);
      sketch.polygon(
        c.white,
        [
          [37, 22],
          [50, 8],
          [63, 22],
        ],
        false,
      );
    }
  });
}

/** A pit in the moment of being filled, by a zombie head first or by a crate. */
export function plugged(theme: Theme, size: number, by: 'zombie' | 'crate'): Graphic {
  const c = theme.colours;
  const earth = tonesOf(c, 'wood');
  return sketched(theme, `plugged ${by}`, size, (sketch) => {
    sketch.polygon(earth.light, star(9, 49, 36), false);
    sketch.disc(earth.dark, 50, 54, 30);
    if (by === 'crate') {
      const wood = tonesOf(c, 'timber');
      sketch.box(wood.plain, 30, 34, 40, 40, 3);
      for (const x of [36, 64]) sketch.line(wood.dark, 5, x, 40, 100 - x, 68);
      return;
    }
    for (const lean of [-1, 1]) {
      const leg = [50 + 9 * lean, 56, 50 + 19 * lean, 20, 50 + 31 * lean, 22];
      sketch.line(c.outline, 20, ...leg);
      sketch.line(c.zombie, 12, ...leg);
    }
    sketch.box(c.rags, 31, 46, 38, 20, 6);
    sketch.oval(earth.dark, 50, 72, 24, 9);
  });
}

/** The earth in a pit that a zombie has filled. It is floor now, so it is faint. */
export function filled(theme: Theme, size: number): Graphic {
  const c = theme.colours;
  return sketched(theme, 'filled', size, (sketch) => {
    sketch.disc(c.grass, 50, 50, 33, false);
    for (const [x, y] of [
      [38, 42],
      [60, 48],
      [46, 63],
    ] as const)
      sketch.oval(c.shade, x, y, 6, 4);
  });
}

/** Streaks beside a crate that has just been pushed. They are centred on the edge that it crossed. */
export function shove(theme: Theme, size: number, { dx, dy }: Offset): Graphic {
  const c = theme.colours;
  return sketched(theme, `shove ${dx} ${dy}`, size, (sketch) => {
    sketch.face(dx, dy);
    for (const y of [14, 86]) {
      sketch.line(c.outline, 13, 28, y, 68, y);
      sketch.line(c.white, 6, 28, y, 68, y);
    }
  });
}

/** The ring round what a hint is about. */
export function spotlight(theme: Theme, size: number): Graphic {
  const c = theme.colours;
  return sketched(theme, 'spotlight', size, ({ pen }) => {
    pen.beginPath();
    pen.arc(50, 50, 42, 0, 2 * Math.PI);
    for (const [colour, width] of [
      [c.outline, 14],
      [c.open, 9],
      [c.white, 2.5],
    ] as const) {
      pen.strokeStyle = colour;
      pen.lineWidth = width;
      pen.stroke();
    }
  });
}
