// Who infected whom: a list-like tree while it fits a phone, and otherwise a wheel with the turns as its rings.

import type { Config } from '../../game/config/config.js';
import type { World } from '../../game/world.js';
import type { Catalogue } from '../../text/index.js';
import { figure } from '../art/figures.js';
import { type Theme, themeOf, tonesOf } from '../art/themes.js';
import { type Case, type Outbreak, outbreakOf } from '../board/outbreak.js';
import { drawable } from '../scene/fonts.js';
import type { Graphic } from '../scene/graphic.js';
import type { Pen } from '../scene/painter.js';
import { encodePng } from '../scene/png.js';
import { Scene } from '../scene/scene.js';

const WIDTH = 720;
const INSET = 20;
const HEADER = 100;
const ROWS = { named: 32, bare: 14, most: 460, axis: 40, left: 34, right: 500, indent: 16 };
const WHEEL = { height: 500, hub: 60, rim: 238, named: 6 };

export interface Infections {
  readonly world: World;
  readonly config: Config;
  /** The people's names, by agent. An agent with none is the AI's. */
  readonly names: ReadonlyMap<number, string>;
  readonly t: Catalogue;
}

interface Parts extends Infections, Outbreak {
  readonly theme: Theme;
}

interface Spot {
  readonly x: number;
  readonly y: number;
}

interface Layout {
  readonly height: number;
  add(scene: Scene): void;
}

export function drawInfections(infections: Infections): Buffer {
  const { world, config, t } = infections;
  const theme = themeOf(config);
  const { painter, colours: c } = theme;
  const parts = { ...infections, ...outbreakOf(world, infections.names), theme };
  const words = t.picture.infections;
  const layout = rowsOf(parts) ?? wheelOf(parts);
  const scene = new Scene(WIDTH, HEADER + layout.height + INSET, painter.palette);
  scene.put(painter.block(WIDTH, scene.height, c.panel), 0, 0);
  scene.put(painter.text(words.title, 38, c.text), INSET, 12);
  scene.put(
    painter.text(words.summary({ first: parts.first.length, bites: bitesOf(parts), turns: world.turn }), 24, c.muted),
    INSET,
    60,
  );
  scene.put(figure(theme, 'zombie', 76), WIDTH - 76 - INSET, 12);
  layout.add(scene);
  return encodePng(scene);
}

/** What the picture shows, for those who can't see it. */
export function infectionsAltText({ world, names, t }: Infections): string {
  const outbreak = outbreakOf(world, names);
  const words = t.picture.infections;
  return `${words.title}: ${words.summary({ first: outbreak.first.length, bites: bitesOf(outbreak), turns: world.turn })}.`;
}

function bitesOf({ cases, first }: Outbreak): number {
  return cases.length - first.length;
}

function nameText({ theme, names, t }: Parts, { id }: Case, size: number, width: number): Graphic {
  const { painter, colours: c } = theme;
  const name = names.get(id);
  const { ai, player } = t.picture.infections;
  const text = name === undefined ? ai : (drawable(name) ?? player({ place: id + 1 }));
  return painter.text(painter.cut(text, size, width), size, name === undefined ? c.muted : c.text);
}

/** Each first zombie hands its colour down. */
function colourOf({ colours: c }: Theme, { family }: Case): string {
  const colours = [c.zombie, c.caution, c.brain, tonesOf(c, 'roof2').light, tonesOf(c, 'roof1').light];
  return colours[family % colours.length] ?? c.zombie;
}

function centred(scene: Scene, graphics: readonly Graphic[], x: number, y: number): void {
  for (const each of graphics) scene.put(each, Math.round(x - each.width / 2), Math.round(y - each.height / 2));
}

/** A few round turns to mark, up to the last. */
function marksUpTo(last: number): number[] {
  const step = [1, 2, 5, 10, 20, 50].find((each) => last / each <= 5) ?? Math.ceil(last / 500) * 100;
  return Array.from({ length: Math.floor(last / step) }, (_, index) => (index + 1) * step);
}

/** Strokes the link from each biter to its victims, and then puts a dot on everybody. */
function drawTree(
  pen: Pen,
  { theme, cases }: Parts,
  spots: ReadonlyMap<Case, Spot>,
  weight: number,
  link: (biter: Case, victim: Case) => void,
): void {
  pen.lineCap = 'round';
  for (const biter of cases) {
    for (const victim of biter.victims) {
      pen.strokeStyle = colourOf(theme, victim);
      pen.lineWidth = weight + Math.min(3, Math.sqrt(victim.spread) / 2);
      pen.beginPath();
      link(biter, victim);
      pen.stroke();
    }
  }
  for (const [each, { x, y }] of spots) {
    const radius = 1.8 * weight + Math.min(5, each.victims.length * 0.7);
    for (const [colour, rim] of [
      [theme.colours.panel, 1.5],
      [colourOf(theme, each), 0],
    ] as const) {
      pen.fillStyle = colour;
      pen.beginPath();
      pen.arc(x, y, radius + rim, 0, 2 * Math.PI);
      pen.fill();
    }
  }
}

/** A row for everybody, with the turns running to the right. `undefined` if that would be too tall. */
function rowsOf(parts: Parts): Layout | undefined {
  const { theme, names, lastTurn, t } = parts;
  const cases = parts.cases.filter(({ id, biter, victims }) => biter || victims.length > 0 || names.has(id));
  const { painter, colours: c } = theme;
  const isNamed = (each: Case): boolean => names.has(each.id) || each.victims.length > 0 || !each.biter;
  const xOf = (turn: number): number => ROWS.left + ((ROWS.right - ROWS.left) * turn) / lastTurn;
  const spots = new Map<Case, Spot>();
  let height = ROWS.axis;
  for (const each of cases) {
    const row = isNamed(each) ? ROWS.named : ROWS.bare;
    // One who bites in the turn of their own bite still stands to the left of their victim.
    const least = ((each.biter && spots.get(each.biter)?.x) ?? 0) + ROWS.indent;
    spots.set(each, { x: Math.max(least, xOf(each.turn)), y: height + row / 2 });
    height += row;
  }
  if (height > ROWS.axis + ROWS.most) return undefined;
  const add = (scene: Scene): void => {
    for (const turn of marksUpTo(lastTurn)) {
      scene.put(painter.block(2, height - ROWS.axis, c.skyline), Math.round(xOf(turn)) - 1, HEADER + ROWS.axis);
      centred(scene, [painter.text(t.number(turn), 21, c.muted)], xOf(turn), HEADER + 22);
    }
    scene.put(painter.text(t.picture.turnAxis, 21, c.muted), INSET, HEADER + 9);
    const tree = painter.draw(WIDTH, height, (pen) =>
      drawTree(pen, { ...parts, cases }, spots, 3, (biter, victim) => {
        const [from, to] = [spots.get(biter), spots.get(victim)];
        if (!from || !to) return;
        pen.moveTo(from.x, from.y);
        pen.arcTo(from.x, to.y, to.x, to.y, 12);
        pen.lineTo(to.x, to.y);
      }),
    );
    scene.put(tree, 0, HEADER);
    for (const [each, { x, y }] of spots) {
      const name = isNamed(each) && nameText(parts, each, 24, WIDTH - INSET - x - 22);
      if (name) scene.put(name, Math.round(x + 22), Math.round(HEADER + y - name.height / 2));
    }
  };
  return { height: height + 10, add };
}

/** The first zombies round a hub, and their victims further out the later they were bitten. */
function wheelOf(parts: Parts): Layout {
  const { theme, cases, lastTurn, t } = parts;
  const { painter, colours: c } = theme;
  const middle = { x: WIDTH / 2, y: WHEEL.height / 2 };
  const radiusOf = (turn: number): number => WHEEL.hub + (WHEEL.rim - WHEEL.hub) * (turn / lastTurn) ** 0.8;
  const at = (angle: number, radius: number): Spot => ({
    x: middle.x + radius * Math.sin(angle),
    y: middle.y - radius * Math.cos(angle),
  });
  // Those who bit nobody share out the circle, less a gap at the top for the turns. A biter is amid its victims.
  const ends = cases.filter(({ victims }) => victims.length === 0);
  const gap = 0.1;
  const angles = new Map(ends.map((each, at) => [each, gap + (2 * (Math.PI - gap) * (at + 0.5)) / ends.length]));
  const angleOf = (each: Case): number => angles.get(each) ?? 0;
  for (const each of cases.toReversed()) {
    const [first, last] = [each.victims[0], each.victims.at(-1)];
    if (first && last) angles.set(each, (angleOf(first) + angleOf(last)) / 2);
  }
  const spots = new Map(cases.map((each) => [each, at(angleOf(each), radiusOf(each.turn))]));
  const add = (scene: Scene): void => {
    const tree = painter.draw(WIDTH, WHEEL.height, (pen) => {
      pen.strokeStyle = c.card;
      pen.lineWidth = 1.5;
      for (const turn of [0, ...marksUpTo(lastTurn)]) {
        pen.beginPath();
        pen.arc(middle.x, middle.y, radiusOf(turn), 0, 2 * Math.PI);
        pen.stroke();
      }
      drawTree(pen, parts, spots, Math.max(1.8, Math.min(3.5, 30 / Math.sqrt(cases.length))), (biter, victim) => {
        for (let step = 0; step <= 24; step++) {
          const share = step / 24;
          const angle = angleOf(biter) + (angleOf(victim) - angleOf(biter)) * (1 - (1 - share) ** 3);
          const { x, y } = at(angle, radiusOf(biter.turn) + (radiusOf(victim.turn) - radiusOf(biter.turn)) * share);
          pen.lineTo(x, y);
        }
      });
    });
    scene.put(tree, 0, HEADER);
    centred(scene, [figure(theme, 'zombie', 72)], middle.x, HEADER + middle.y);
    const marks = marksUpTo(lastTurn);
    for (const turn of marks) {
      const label = painter.text(`${turn === marks.at(-1) ? `${t.picture.turnAxis} ` : ''}${turn}`, 19, c.muted);
      const tag = [painter.pill(label.width + 8, label.height, c.panel), label];
      centred(scene, tag, middle.x, HEADER + middle.y - radiusOf(turn));
    }
    const taken: Spot[] = [];
    for (const each of parts.biters.filter(({ id }) => parts.names.has(id))) {
      const { x, y } = spots.get(each) ?? middle;
      if (
        taken.length >= WHEEL.named ||
        taken.some((other) => Math.abs(other.x - x) < 130 && Math.abs(other.y - y) < 32)
      )
        continue;
      const name = nameText(parts, each, 23, 120);
      centred(scene, [painter.pill(name.width + 12, name.height, c.card), name], x, HEADER + y - 22);
      taken.push({ x, y });
    }
  };
  return { height: WHEEL.height, add };
}
