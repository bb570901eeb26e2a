// A tournament's scores, each with its interval.

import type { Catalogue } from '../../text/index.js';
import { themeOf } from '../art/themes.js';
import { drawable } from '../scene/fonts.js';
import { encodePng } from '../scene/png.js';
import { Scene } from '../scene/scene.js';

const WIDTH = 720;
const [HEADER, ROW] = [112, 26];
const PLOT = { left: 290, width: 350 };

export interface Bar {
  readonly name: string;
  readonly rank: number;
  readonly score: number;
  readonly interval: readonly [number, number];
  /** It is there to compare with. */
  readonly builtIn: boolean;
}

export function drawStandings(bars: readonly Bar[], caption: string, t: Catalogue): Buffer {
  const { painter, colours: c } = themeOf({});
  const scene = new Scene(WIDTH, HEADER + ROW * bars.length + 12, painter.palette);
  const ends = bars.flatMap(({ interval }) => interval);
  const least = Math.min(9, Math.floor(10 * Math.min(...ends)));
  const most = Math.max(least + 1, Math.ceil(10 * Math.max(...ends)));
  const xOf = (score: number): number => PLOT.left + Math.round((PLOT.width * (10 * score - least)) / (most - least));
  const write = (text: string, x: number, y: number, colour: string, align = 0, size = 17): void => {
    const words = painter.text(text, size, colour);
    scene.put(words, x - Math.round(align * words.width), y);
  };
  scene.put(painter.block(WIDTH, scene.height, c.panel), 0, 0);
  write(t.arena.title, 20, 12, c.text, 0, 30);
  write(painter.cut(caption, 17, WIDTH - 40), 20, 52, c.muted);
  const ranks = [...new Set(bars.map(({ rank }) => rank))];
  for (const [place, { rank }] of bars.entries())
    if (ranks.indexOf(rank) % 2 === 0) scene.put(painter.block(WIDTH, ROW, c.skyline), 0, HEADER + ROW * place);
  for (let tenth = least; tenth <= most; tenth++) {
    scene.put(painter.block(1, ROW * bars.length, c.plainWall), xOf(tenth / 10), HEADER);
    write(t.number(tenth / 10, 1), xOf(tenth / 10), HEADER - 24, c.muted, 0.5, 15);
  }
  for (const [place, { name, rank, score, interval, builtIn }] of bars.entries()) {
    const [y, colour] = [HEADER + ROW * place, builtIn ? c.zombieText : c.humanText];
    write(String(rank), 44, y + 2, c.muted, 1);
    write(painter.cut(drawable(name) ?? `#${place + 1}`, 17, PLOT.left - 66), 56, y + 2, builtIn ? colour : c.text);
    scene.put(painter.block(Math.max(1, xOf(interval[1]) - xOf(interval[0])), 4, colour), xOf(interval[0]), y + 11);
    scene.put(painter.pill(12, 12, colour), xOf(score) - 6, y + 7);
    write(t.number(score, 3), WIDTH - 14, y + 2, c.text, 1);
  }
  return encodePng(scene);
}
