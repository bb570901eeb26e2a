// The best three of a game in which each person scores for themselves.

import { label } from '../../game/world.js';
import { badgeOf } from '../art/badges.js';
import { burst, figure } from '../art/figures.js';
import { themeOf } from '../art/themes.js';
import { drawable } from '../scene/fonts.js';
import type { Graphic } from '../scene/graphic.js';
import { encodePng } from '../scene/png.js';
import { Scene } from '../scene/scene.js';
import type { Picture } from '../subject.js';

const [WIDTH, HEIGHT] = [720, 440];
const STEP = { width: 216, gap: 12, figure: 124 };
/** By rank. */
const HEIGHTS = [170, 132, 104];

export interface Place {
  readonly agent: number;
  readonly rank: number;
  readonly score: number;
}

type Podium = Picture & { readonly places?: readonly Place[] | undefined };

function nameAt({ world, names }: Podium, { agent }: Place): string {
  return drawable(names?.get(agent) ?? '') ?? label(world.agent(agent));
}

export function drawPodium(podium: Podium): Buffer {
  const { world, config, headline = '', places = [], t } = podium;
  const theme = themeOf(config);
  const { painter, colours: c } = theme;
  const scene = new Scene(WIDTH, HEIGHT, painter.palette);
  const centre = (graphic: Graphic, middle: number, y: number): unknown =>
    scene.put(graphic, middle - (graphic.width >> 1), y);
  scene.put(painter.block(WIDTH, HEIGHT, c.panel), 0, 0);
  centre(painter.text(painter.cut(headline, 38, WIDTH - 32), 38, c.text), WIDTH / 2, 14);
  for (const [index, place] of places.entries()) {
    const middle = WIDTH / 2 + ([0, -1, 1][index] ?? 0) * (STEP.width + STEP.gap);
    const top = HEIGHT - (HEIGHTS[place.rank - 1] ?? 0);
    const { kind } = world.agent(place.agent);
    const colour = badgeOf(config, place.agent)?.colour ?? c.player;
    if (place.rank === 1) centre(burst(theme, 190, c.playerFloor), middle, top - 160);
    centre(painter.pill(STEP.width, HEIGHT, c.card, 14), middle, top);
    centre(painter.pill(STEP.width, 44, colour, 14), middle, top);
    centre(painter.text(painter.cut(nameAt(podium, place), 28, STEP.width - 16), 28, c.outline), middle, top + 4);
    centre(painter.text(t.number(place.score), 40, c.text), middle, top + 48);
    centre(figure(theme, kind, STEP.figure, 0, index === 2, colour), middle, top - STEP.figure);
  }
  return encodePng(scene);
}

export function podiumAltText(podium: Podium): string {
  const { headline, places = [], t } = podium;
  const entries = places.map(
    (place) => `${place.rank}. ${nameAt(podium, place)}, ${t.leaderboard.points({ points: place.score })}.`,
  );
  return [`${headline}.`, ...entries].join(' ');
}
