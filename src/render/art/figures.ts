import type { Kind, Risk } from '../../game/world.js';
import type { Graphic } from '../scene/graphic.js';
import type { Badge } from './badges.js';
import { type Sketch, sketched, star } from './sketch.js';
import type { Colours, Theme } from './themes.js';

/** Below this many pixels a figure is mush, so agents become plain shapes: square zombies and round humans. */
export const SMALLEST_FIGURE = 16;

/** A square, lolling head and both arms stretched out ahead. */
function drawZombie(sketch: Sketch, c: Colours, stride: number, shirt = c.rags): void {
  sketch.box(c.zombie, 25 - 5 * stride, 76, 15, 20, 4);
  sketch.box(c.zombie, 45 + 5 * stride, 76, 15, 20 - 4 * stride, 4);
  sketch.box(c.zombie, 52, 52 + 3 * stride, 44, 13, 6);
  sketch.polygon(shirt, [
    [22, 52],
    [62, 52],
    [64, 84],
    [55, 78],
    [47, 86],
    [38, 78],
    [30, 86],
    [20, 80],
  ]);
  sketch.box(c.zombie, 42, 64 - 2 * stride, 47, 13, 6);
  sketch.pen.translate(43, 32);
  sketch.pen.rotate(0.06 * stride - 0.12);
  sketch.disc(c.brain, -13, -18, 11);
  sketch.disc(c.brain, 1, -19, 9);
  sketch.shape(c.zombie, true, () => {
    for (const [x, y] of [
      [-29, -16],
      [-20, -12],
      [-12, -18],
      [-3, -12],
      [8, -23],
      [29, -23],
      [29, 24],
      [-29, 24],
    ] as const)
      sketch.pen.lineTo(x, y);
  });
  sketch.disc(c.white, 13, -4, 10, false);
  sketch.disc(c.white, -12, 0, 6.5, false);
  sketch.disc(c.outline, 15, -3, 4, false);
  sketch.disc(c.outline, -11, 0, 3, false);
  sketch.box(c.outline, -13, 11, 31, 9, 3, false);
  sketch.box(c.white, -7, 11, 6, 5, 0, false);
  sketch.box(c.white, 6, 11, 6, 5, 0, false);
}

/** A zombie that leans into its run, in a red shirt and a headband, with streaks behind it. */
function drawRunner(sketch: Sketch, c: Colours, stride: number): void {
  for (const [y, from] of [
    [52, 8],
    [68, 3],
    [84, 6],
  ] as const) {
    sketch.line(c.outline, 11, from, y, from + 22, y);
    sketch.line(c.white, 5, from, y, from + 22, y);
  }
  sketch.pen.transform(0.84, 0, -0.22, 0.94, 30, 5);
  drawZombie(sketch, c, 1 - stride, c.danger);
  sketch.polygon(c.danger, [
    [-28, -16],
    [-56, -26],
    [-48, -14],
    [-56, -3],
  ]);
  sketch.box(c.danger, -31, -24, 62, 12, 2);
}

/** A round head under a cap, a bright face, a rucksack and arms held wide. */
function drawHuman(sketch: Sketch, c: Colours, stride: number): void {
  sketch.box(c.wood, 20, 48, 60, 30, 10);
  sketch.box(c.white, 31 - 4 * stride, 78, 17, 19, 6);
  sketch.box(c.white, 52 + 4 * stride, 78, 17, 19 - 5 * stride, 6);
  sketch.disc(c.skin, 18, 74 - 9 * stride, 8.5);
  sketch.disc(c.skin, 82, 74 + 2 * stride, 8.5);
  sketch.box(c.human, 25, 53, 50, 33, 12);
  sketch.line(c.white, 3.5, 50, 66, 50, 81);
  sketch.shape(c.skin, true, () => sketch.pen.ellipse(50, 34, 31, 28, 0, 0, 2 * Math.PI));
  sketch.shape(c.human, true, () => sketch.pen.ellipse(50, 26, 30, 23, 0, Math.PI, 0));
  sketch.box(c.human, 17, 20, 74, 9, 4.5);
  for (const x of [38, 62]) {
    sketch.oval(c.outline, x, 41, 4.5, 5.5);
    sketch.disc(c.white, x + 1.5, 39, 1.7, false);
  }
  sketch.oval(c.mouth, 50, 53, 5, 3.5);
}

/** Bare-headed, in a long pale coat and with both hands up, so that neither shape nor colour is the player's. */
function drawBystander(sketch: Sketch, c: Colours, stride: number): void {
  sketch.box(c.wood, 35 - 4 * stride, 80, 13, 17, 5);
  sketch.box(c.wood, 52 + 4 * stride, 80, 13, 17 - 5 * stride, 5);
  sketch.box(c.white, 16, 54, 68, 12, 6);
  sketch.disc(c.skin, 16, 49 - 5 * stride, 8);
  sketch.disc(c.skin, 84, 49 + 3 * stride, 8);
  sketch.polygon(c.white, [
    [36, 52],
    [64, 52],
    [73, 86],
    [27, 86],
  ]);
  sketch.line(c.stone, 3.5, 50, 64, 50, 82);
  sketch.disc(c.mouth, 50, 30, 26);
  sketch.oval(c.skin, 50, 38, 20, 17);
  for (const x of [42, 58]) sketch.oval(c.outline, x, 36, 3.5, 4.5);
  sketch.oval(c.mouth, 50, 47, 4, 4);
}

const DRAWINGS = { zombie: drawZombie, runner: drawRunner, human: drawHuman, bystander: drawBystander };
/** A bystander is one of the AI's humans, in a puzzle or among several players. */
export type Look = keyof typeof DRAWINGS;

/** An agent, standing (`stride` 0) or mid-step (1). */
export function figure(
  theme: Theme,
  kind: Look,
  size: number,
  stride = 0,
  facingWest = false,
  wears?: string,
): Graphic {
  const c = wears ? { ...theme.colours, human: wears, rags: wears } : theme.colours;
  const undead = kind === 'zombie' || kind === 'runner';
  if (size < 5) return theme.painter.block(size, size, undead ? c.zombieText : c.humanDot);
  if (size < SMALLEST_FIGURE) {
    return sketched(theme, `dot ${kind}`, size, (sketch) =>
      undead
        ? sketch.box(kind === 'runner' ? c.danger : c.zombieText, 6, 6, 88, 88, 0, false)
        : sketch.disc(c.humanDot, 50, 50, 44, false),
    );
  }
  const mirrored = facingWest && undead;
  return sketched(theme, `${kind} ${stride} ${mirrored} ${wears}`, size, (sketch) => {
    if (mirrored) sketch.pen.transform(-1, 0, 0, 1, 100, 0);
    DRAWINGS[kind](sketch, c, stride);
  });
}

/** A faded zombie, for where one has been. */
export function ghost(theme: Theme, size: number): Graphic {
  return sketched(theme, 'ghost', size, (sketch) => {
    const { pen } = sketch;
    pen.save();
    pen.transform(0.8, 0, 0, 0.8, 10, 10);
    drawZombie(sketch, theme.colours, 1);
    pen.restore();
    pen.globalCompositeOperation = 'source-atop';
    pen.globalAlpha = 0.5;
    sketch.box(theme.colours.floor, 0, 0, 100, 100, 0, false);
  });
}

/** The disc behind a player's agent. It is solid behind one that is to act, with a rim for the risk of staying. */
export function plate(theme: Theme, size: number, staying: Risk | undefined, badge?: Badge): Graphic {
  const c = theme.colours;
  const own = badge?.colour ?? c.player;
  return sketched(theme, `plate ${staying} ${badge?.emoji}`, size, (sketch) => {
    const lay = (colour: string, radius: number, outlined: boolean): void =>
      badge?.square
        ? sketch.box(colour, 54 - radius, 54 - radius, 2 * radius - 8, 2 * radius - 8, 6, outlined)
        : sketch.disc(colour, 50, 50, radius, outlined);
    lay(staying === 'high' ? c.danger : staying === 'some' ? c.caution : own, 47.5, true);
    lay(staying || badge ? own : c.playerFloor, staying ? 38 : 40, false);
  });
}

/** A ring that shows where a player's agent is on a board too fine for plates. */
export function ring({ painter, colours }: Theme, size: number): Graphic {
  return painter.stamp('ring', size, size, (pen) => {
    pen.strokeStyle = colours.player;
    pen.lineWidth = 3;
    pen.beginPath();
    pen.arc(size / 2, size / 2, size / 2 - 2, 0, 2 * Math.PI);
    pen.stroke();
  });
}

/** The splash behind a fresh infection or escape. */
export function burst(theme: Theme, size: number, colour: string): Graphic {
  return sketched(theme, `burst ${colour}`, size, (sketch) => sketch.polygon(colour, star(10, 50, 34), false));
}

/** A streak that tapers back along the way an agent came. It is centred on the edge that the agent crossed. */
export function trail(theme: Theme, kind: Kind, size: number, dx: number, dy: number): Graphic {
  const colour = kind === 'zombie' ? theme.colours.zombieTrail : theme.colours.humanTrail;
  return sketched(theme, `trail ${kind} ${dx} ${dy}`, size, (sketch) => {
    const at = (along: number, aside: number): [number, number] => {
      const sideways = aside / Math.hypot(dx, dy);
      return [50 + dx * along - dy * sideways, 50 + dy * along + dx * sideways];
    };
    sketch.polygon(colour, [at(-46, 0), at(30, 13), at(30, -13)], false);
  });
}
