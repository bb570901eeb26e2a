// A crowd's whole town, with everybody as a token, under the counts.

import type { Kind, World } from '../../game/world.js';
import { burst } from '../art/figures.js';
import { sketched, star } from '../art/sketch.js';
import type { Theme } from '../art/themes.js';
import { drawable } from '../scene/fonts.js';
import { type Graphic, tiles } from '../scene/graphic.js';
import { Scene } from '../scene/scene.js';
import { headlineOf, type Picture } from '../subject.js';
import { journeysOf } from './agents.js';
import { Camera } from './camera.js';
import { addEdges } from './edges.js';
import { door, supplyBox } from './goals.js';
import { addGround } from './ground.js';
import { addPieces } from './pieces.js';
import { Survey } from './walls.js';

/** The measures below are for this width. */
const WIDTH = 720;
const MARGIN = 12;
export const COUNTS_HEIGHT = 176;
const COUNTS = { top: 62, height: 80, gap: 8 };
const BAR = { top: 150, height: 10 };
/** The least sizes at which things can be made out on a phone. */
const LEAST = { token: 12, supply: 10, exit: 30, bite: 28 };
/** In a larger town, drawn buildings would hide the people among them. */
const LARGEST_WITH_SCENERY = 31;
/** In an animated turn, the moment at which the infected change. */
const BITE = 0.5;

type Scale = (pixels: number) => number;

function isLarge({ xdim, ydim }: World): boolean {
  return Math.max(xdim, ydim) > LARGEST_WITH_SCENERY;
}

/** A large town gets more pixels, for those who zoom in. */
export function showWidth(world: World): number {
  return isLarge(world) ? 1.5 * WIDTH : WIDTH;
}

export function showCamera(world: World, width: number): Camera {
  const scale = width / WIDTH;
  const margin = Math.round(MARGIN * scale);
  return new Camera(world, {}, margin, Math.round(COUNTS_HEIGHT * scale), width - 2 * margin);
}

export function showScene(theme: Theme, picture: Picture, width: number): Scene {
  const { world } = picture;
  const scaled: Scale = (pixels) => Math.round((pixels * width) / WIDTH);
  const camera = showCamera(world, width);
  const scene = new Scene(width, camera.box.y + camera.box.height + scaled(MARGIN), theme.painter.palette);
  scene.put(theme.painter.block(width, scene.height, theme.colours.panel), 0, 0);
  addCounts(scene, theme, picture, scaled);
  if (isLarge(world)) addPlan(scene, theme, world, camera);
  else addGround(scene, theme, world, camera);
  addEdges(scene, theme, world, camera, scaled(isLarge(world) ? 3 : 8));
  addPieces(scene, theme, camera, picture);
  addTown(scene, theme, picture, camera, scaled);
  return scene;
}

/** The town as a street plan, in colours that stay in the background. */
export function addPlan(
  scene: Scene,
  { painter, colours: c }: Theme,
  { ground, xdim, ydim }: World,
  { box }: Camera,
): void {
  const survey = new Survey(ground);
  const roofs = [c.farRoof0, c.farRoof1, c.farRoof2].map((colour) => painter.ink(colour));
  const inks = new Uint8Array(xdim * ydim).fill(painter.ink(c.street));
  for (const cell of ground.cellsOf('wall'))
    inks[cell] =
      (survey.isBlock(cell) ? roofs[survey.styleOf(cell) % roofs.length] : undefined) ?? painter.ink(c.farWall);
  scene.put(tiles(box.width, box.height, xdim, inks), box.x, box.y);
}

export function addTown(
  scene: Scene,
  theme: Theme,
  { world, animate = [] }: Picture,
  camera: Camera,
  scaled: Scale,
): void {
  const { ground } = world;
  const sized = (least: number, cells: number): number => Math.max(scaled(least), Math.round(camera.cell * cells));
  const place = (cell: number, { width }: Graphic): { x: number; y: number } => {
    const { x, y } = ground.pointOf(cell);
    return camera.place(x, y, width);
  };
  const put = (cell: number, graphic: Graphic, enters?: number, exits?: number): void => {
    scene.add({ graphics: [graphic], ...place(cell, graphic), enters, exits });
  };
  const agents = world.agents();
  const isFresh = (event: { turn: number } | undefined): boolean => event?.turn === world.turn;

  // Once the exits are open, the supplies that are left open nothing.
  const box = supply(theme, world, Math.round(sized(LEAST.supply, 1) * (ground.exitsOpen ? 0.6 : 1)));
  for (const cell of ground.cellsOf('supply')) put(cell, box);
  for (const { agent } of animate.filter((action) => action.supply)) put(world.cellOf(agent.id), box, 0, 1);
  const used = new Set(agents.filter(({ escaped }) => isFresh(escaped)).map(({ id }) => world.cellOf(id)));
  const exit = door(theme, sized(LEAST.exit, 1.5), ground.exitsOpen);
  for (const cell of ground.cellsOf('exit')) {
    if (used.has(cell)) put(cell, burst(theme, Math.round(exit.width * 1.7), theme.colours.humanDot), 1);
    // At the edge of the town it leans in, to stay whole.
    const { x, y } = place(cell, exit);
    const within = (at: number, length: number): number => Math.max(0, Math.min(length - exit.width, at));
    scene.put(exit, within(x, scene.width), within(y, scene.height));
  }
  const bite = burst(theme, sized(LEAST.bite, 2.2), theme.colours.danger);
  for (const { id } of agents.filter(({ infected }) => isFresh(infected))) put(world.cellOf(id), bite, BITE);

  const size = sized(LEAST.token, 1.2);
  const tokens = { zombie: token(theme, 'zombie', size), human: token(theme, 'human', size) };
  const moves = journeysOf(animate);
  for (const { id, kind, infected, escaped, fell } of agents) {
    const move = moves.get(id);
    if ((escaped || fell) && !move) continue;
    const glide = move && { dx: move.dx * camera.cell, dy: move.dy * camera.cell };
    const sprite = { ...place(world.cellOf(id), tokens[kind]), glide };
    const turns = isFresh(infected) ? BITE : 0;
    if (turns) scene.add({ ...sprite, graphics: [tokens.human], exits: turns });
    scene.add({ ...sprite, graphics: [tokens[kind]], enters: turns, exits: (escaped ?? fell) && 1 });
  }
}

/** A head: square for a zombie and round for a human, with a face where there is room. */
function token(theme: Theme, kind: Kind, size: number): Graphic {
  const c = theme.colours;
  const face = size >= 20;
  return sketched(theme, `token ${kind}`, size, (sketch) => {
    sketch.pen.lineWidth = face ? 7 : 10;
    if (kind === 'zombie') {
      sketch.box(c.zombie, 7, 7, 86, 86, 6);
      if (!face) return;
      sketch.disc(c.white, 66, 38, 15, false);
      sketch.disc(c.white, 32, 42, 10, false);
      sketch.disc(c.outline, 68, 39, 7, false);
      sketch.disc(c.outline, 33, 42, 5, false);
      sketch.box(c.outline, 28, 65, 46, 13, 3, false);
      return;
    }
    sketch.disc(c.human, 50, 50, 45);
    if (!face) return sketch.disc(c.white, 50, 50, 17, false);
    sketch.oval(c.skin, 50, 60, 29, 23);
    for (const x of [38, 62]) sketch.oval(c.outline, x, 57, 5, 7);
  });
}

/** A supply. In a large town it is a plain diamond. */
function supply(theme: Theme, world: World, size: number): Graphic {
  if (!isLarge(world)) return supplyBox(theme, size, false);
  return sketched(theme, 'supply', size, (sketch) => {
    sketch.pen.lineWidth = 8;
    sketch.polygon(theme.colours.caution, star(2, 48, 48));
  });
}

/** The turn, the counts with their tokens as a key, and a bar of how the crowd has fared. */
export function addCounts(scene: Scene, theme: Theme, picture: Picture, scaled: Scale): void {
  const { painter, colours: c } = theme;
  const { world, config, t } = picture;
  const { needed, taken, exitsOpen } = world.ground;
  const words = t.picture.crowd;
  const [left, width] = [scaled(MARGIN), scene.width - 2 * scaled(MARGIN)];
  const fitted = (text: string, sizes: readonly number[], room: number, colour: string): Graphic => {
    const size = sizes.map(scaled).find((each) => painter.cut(text, each, room) === text) ?? scaled(Math.min(...sizes));
    return painter.text(painter.cut(text, size, room), size, colour);
  };
  const headline = fitted(headlineOf(picture), [36, 30], width, c.text);
  scene.put(headline, left + scaled(4), scaled(31) - (headline.height >> 1));
  const room = width - headline.width - scaled(32);
  if (room > scaled(100)) {
    const title = fitted(drawable(picture.title ?? config.title ?? '') ?? t.game.name, [23], room, c.muted);
    scene.put(title, left + width - title.width - scaled(4), scaled(20));
  }

  const icon = scaled(36);
  const people = [
    { icon: token(theme, 'human', icon), count: world.count('human'), label: words.humans, colour: c.human },
    { icon: token(theme, 'zombie', icon), count: world.count('zombie'), label: words.zombies, colour: c.zombie },
    { icon: door(theme, icon, exitsOpen), count: world.escaped, label: words.escaped, colour: c.text },
  ];
  const cards = [
    ...people.map((each) => ({ ...each, count: t.number(each.count), share: 0.22 })),
    {
      icon: supply(theme, world, icon),
      count: `${Math.min(taken, needed)}/${needed}`,
      label: words[exitsOpen ? 'open' : 'supplies'],
      share: 0.34,
    },
  ];
  let x = left;
  for (const card of cards) {
    const long = Math.round(card.share * (width - 3 * scaled(COUNTS.gap)));
    const top = scaled(COUNTS.top);
    scene.put(painter.pill(long, scaled(COUNTS.height), c.skyline, scaled(12)), x, top);
    scene.put(card.icon, x + scaled(10), top + scaled(9));
    const count = fitted(card.count, [38, 30], long - scaled(58), c.text);
    scene.put(count, x + scaled(54), top + scaled(27) - (count.height >> 1));
    scene.put(fitted(card.label, [22, 19], long - scaled(16), c.text), x + scaled(10), top + scaled(48));
    x += long + scaled(COUNTS.gap);
  }
  let before = 0;
  for (const { count, colour } of people) {
    const [from = 0, to = 0] = [before, before + count].map((n) => Math.round((width * n) / (world.agentCount || 1)));
    scene.put(painter.block(to - from - scaled(2), scaled(BAR.height), colour), left + from, scaled(BAR.top));
    before += count;
  }
}
