import type { Population, PopulationPoint } from '../../analysis/population.js';
import type { Config } from '../../game/config/config.js';
import { KINDS, type Kind, type World } from '../../game/world.js';
import type { Catalogue } from '../../text/index.js';
import { figure } from '../art/figures.js';
import { type Theme, themeOf } from '../art/themes.js';
import { drawable } from '../scene/fonts.js';
import type { Box } from '../scene/graphic.js';
import type { Pen } from '../scene/painter.js';
import { encodePng } from '../scene/png.js';
import { Scene } from '../scene/scene.js';

const WIDTH = 720;
const PANEL = 440;
const PLOT: Box = { x: 84, y: 104, width: 600, height: 260 };
/** The key to the line of the escaped. */
const KEY_TOP = 76;
const KEY_LINE = 35;

export interface ChartPanel {
  readonly title: string;
  /** Says what the lines and bands are. */
  readonly caption: string;
  readonly population: Population;
}

/** Humans, zombies and the escaped over time, with one panel for each setting, all on the same axes. */
export function drawChart(config: Config, panels: readonly ChartPanel[], t: Catalogue): Buffer {
  const theme = themeOf(config);
  const scene = new Scene(WIDTH, PANEL * panels.length, theme.painter.palette);
  scene.put(theme.painter.block(scene.width, scene.height, theme.colours.panel), 0, 0);
  const turns = Math.max(1, ...panels.map(({ population }) => population.human.at(-1)?.turn ?? 0));
  const agents = Math.max(1, ...panels.map(({ population }) => population.agents));
  for (const [index, panel] of panels.entries())
    addPanel(scene, theme, panel, { top: index * PANEL, turns, agents }, t);
  return encodePng(scene);
}

/** What the chart of one game shows, for those who can't see it. */
export function chartAltText(config: Config, world: World, t: Catalogue): string {
  const left = world.count('human');
  if (!world.ground.hasExit) return t.picture.chartAlt({ first: config.nhumans, last: left, turns: world.turn });
  return t.chart.altWithExit({
    humans: config.nhumans,
    escaped: world.escaped,
    infected: config.nhumans - left - world.escaped,
    left,
    turns: world.turn,
  });
}

/** Round numbers from 0 up to a limit, six at most. */
function ticks(most: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(most / 5)));
  const step = power * ([1, 2, 5].find((factor) => most / (power * factor) <= 5) ?? 10);
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => index * step);
}

interface Axes {
  readonly top: number;
  readonly turns: number;
  readonly agents: number;
}

function addPanel(
  scene: Scene,
  theme: Theme,
  { title, caption, population }: ChartPanel,
  { top, turns, agents }: Axes,
  t: Catalogue,
): void {
  const { painter, colours: c } = theme;
  const xOf = (turn: number): number => PLOT.x + Math.round((turn / turns) * PLOT.width);
  const yOf = (count: number): number => PLOT.y + Math.round((1 - count / agents) * PLOT.height);
  const write = (text: string, x: number, y: number, align: number): void => {
    const words = painter.text(text, 19, c.muted);
    scene.put(words, x - Math.round(align * words.width), top + y);
  };
  const trace = (pen: Pen, points: readonly PopulationPoint[], part: 'low' | 'median' | 'high'): void => {
    for (const point of points) pen.lineTo(xOf(point.turn), yOf(point[part]));
  };
  const outline = (pen: Pen, points: readonly PopulationPoint[]): void => {
    pen.beginPath();
    trace(pen, points, 'high');
    trace(pen, points.toReversed(), 'low');
  };
  const band = (pen: Pen, kind: Kind, colour: string): void => {
    outline(pen, population[kind]);
    pen.fillStyle = colour;
    pen.fill();
  };
  const { escaped } = population;
  const key = escaped && painter.text(t.chart.escaped, 21, c.text);
  const keyLeft = WIDTH - 20 - (key ? key.width + KEY_LINE + 10 : 0);

  const plot = painter.draw(WIDTH, PANEL, (pen) => {
    band(pen, 'zombie', c.zombieBand);
    band(pen, 'human', c.humanBand);
    pen.save();
    pen.clip();
    band(pen, 'zombie', c.bothBands);
    pen.restore();
    pen.fillStyle = c.grass;
    for (const count of ticks(agents)) pen.fillRect(PLOT.x, yOf(count), PLOT.width, 1);
    if (escaped) {
      // Hatching lets the other two bands show through.
      pen.save();
      outline(pen, escaped);
      pen.clip();
      pen.fillStyle = c.muted;
      for (let x = 0; x <= PLOT.width; x += 10) pen.fillRect(PLOT.x + x, PLOT.y, 1, PLOT.height);
      pen.restore();
    }
    pen.lineWidth = 5;
    pen.lineJoin = 'round';
    for (const kind of KINDS) {
      pen.setLineDash(kind === 'zombie' ? [14, 6] : []);
      pen.strokeStyle = c[`${kind}Text`];
      pen.beginPath();
      trace(pen, population[kind], 'median');
      pen.stroke();
    }
    if (escaped) {
      pen.setLineDash([5, 5]);
      pen.strokeStyle = c.text;
      pen.beginPath();
      trace(pen, escaped, 'median');
      pen.moveTo(keyLeft, KEY_TOP + 13);
      pen.lineTo(keyLeft + KEY_LINE, KEY_TOP + 13);
      pen.stroke();
    }
    pen.setLineDash([]);
  });
  scene.put(plot, 0, top);
  if (key) scene.put(key, WIDTH - 20 - key.width, top + KEY_TOP);
  for (const count of ticks(agents)) write(t.number(count), PLOT.x - 10, yOf(count) - 12, 1);
  for (const turn of ticks(turns)) write(t.number(turn), xOf(turn), PLOT.y + PLOT.height + 10, 0.5);
  write(t.picture.turnAxis, PLOT.x + PLOT.width / 2, PLOT.y + PLOT.height + 38, 0.5);
  write(painter.cut(caption, 19, WIDTH - 40), 20, 54, 0);

  let x = WIDTH - 20;
  for (const kind of KINDS.toReversed()) {
    const name = painter.text(t.game.sides[`${kind}s`], 21, c[`${kind}Text`]);
    x -= name.width;
    scene.put(name, x, top + 20);
    x -= 40;
    scene.put(figure(theme, kind, 36), x, top + 14);
    x -= 16;
  }
  scene.put(painter.text(painter.cut(drawable(title) ?? t.game.name, 28, x - 20), 28, c.text), 20, top + 14);
}
