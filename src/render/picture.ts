import type { Config } from '../game/config/config.js';
import { KINDS, type World } from '../game/world.js';
import type { Catalogue } from '../text/index.js';
import { type AgentLayer, addAgents } from './agents.js';
import { Camera, type Framing, needsZoom } from './camera.js';
import { figure, ring } from './figures.js';
import { addGround } from './ground.js';
import { drawable } from './scene/fonts.js';
import { encodePng } from './scene/png.js';
import { Scene } from './scene/scene.js';
import { type Theme, themeOf } from './themes.js';

/** Twice the width at which Discord shows a picture on a phone. */
const WIDTH = 720;
const MARGIN = 12;
const HEADER = 92;
const MAP = 160;

/** Everything that a picture of the board shows. */
export interface Picture extends AgentLayer, Framing {
  readonly config: Config;
  readonly t: Catalogue;
  readonly title?: string | undefined;
  /** Takes the place of the turn. */
  readonly headline?: string | undefined;
}

/** Lays out a picture. `width` scales all of it. */
export function boardScene(picture: Picture, width = WIDTH): Scene {
  const { world, config, centre, strip } = picture;
  const theme = themeOf(config);
  const scaled = (pixels: number): number => Math.round((pixels * width) / WIDTH);
  const zoom = picture.zoom === true && centre !== undefined && needsZoom(world);
  const header = scaled(strip ? MARGIN : zoom ? MAP + 2 * MARGIN : HEADER);
  const camera = new Camera(world, { centre, zoom, strip }, scaled(MARGIN), header, width - 2 * scaled(MARGIN));
  const scene = new Scene(width, header + camera.box.height + scaled(MARGIN), theme.painter.palette);

  scene.put(theme.painter.block(scene.width, scene.height, theme.colours.panel), 0, 0);
  if (!strip) addHeader(scene, theme, picture, zoom, scaled);
  if (zoom) addMap(scene, theme, world, centre, camera);
  addGround(scene, theme, world, camera, (picture.acting?.length ?? 0) > 0);
  addAgents(scene, theme, camera, picture);
  return scene;
}

export function drawBoard(picture: Picture): Buffer {
  return encodePng(boardScene(picture));
}

/** What a picture shows, for those who can't see it. */
export function altText({ world, t, ...picture }: Picture): string {
  return t.picture.alt(
    world.xdim,
    world.ydim,
    headline({ world, t, ...picture }),
    world.count('zombie'),
    world.count('human'),
  );
}

function headline({ world, acting, t, headline }: Picture): string {
  if (headline) return headline;
  if (world.winner) return t.picture.wins[world.winner](world.turn);
  return t.game.turnOf(acting?.length ? world.nextTurn : world.turn, world.maxturns);
}

/** The title and the turn, and the counts: beside them, or below them when a map takes that corner. */
function addHeader(
  scene: Scene,
  theme: Theme,
  picture: Picture,
  stacked: boolean,
  scaled: (pixels: number) => number,
): void {
  const { painter, colours: c } = theme;
  const { world, config, t } = picture;
  const icon = scaled(stacked ? 60 : 54);
  const counts = KINDS.map((kind) => ({
    icon: figure(theme, kind, icon),
    number: painter.text(String(world.count(kind)), scaled(stacked ? 42 : 36), c[`${kind}Text`]),
  }));
  const widths = counts.map(({ number }) => icon + scaled(22) + number.width);
  const total = widths.reduce((sum, width) => sum + width);
  let x = stacked ? scaled(16) : scene.width - total;
  const y = scaled(stacked ? 106 : 19);
  for (const [index, { icon: graphic, number }] of counts.entries()) {
    scene.put(graphic, x, y);
    scene.put(number, x + icon + scaled(4), y + ((icon - number.height) >> 1));
    x += widths[index] ?? 0;
  }

  const room = scene.width - scaled(32) - (stacked ? scaled(MAP + MARGIN) : total);
  const title = drawable(picture.title ?? config.title ?? '') ?? t.game.name;
  scene.put(painter.text(painter.cut(title, scaled(22), room), scaled(22), c.muted), scaled(18), scaled(12));
  const words = headline(picture);
  const size = [36, 30].map(scaled).find((fit) => painter.cut(words, fit, room) === words) ?? scaled(24);
  scene.put(
    painter.text(painter.cut(words, size, room), size, c.text),
    scaled(18),
    scaled(60) - Math.round(size * 0.62),
  );
}

/** The whole board in small, centred like the close-up, with a frame round the part that it shows. */
function addMap(scene: Scene, theme: Theme, world: World, centre: number, closeUp: Camera): void {
  const { painter, colours: c } = theme;
  const camera = new Camera(world, { centre }, scene.width - MARGIN - MAP, MARGIN, MAP);
  const { box, cell } = camera;
  addGround(scene, theme, world, camera, false);
  const corner = camera.place(closeUp.left, closeUp.top);
  const [width, height] = [Math.round(closeUp.columns * cell), Math.round(closeUp.rows * cell)];
  for (const y of [corner.y, corner.y + height - 2]) scene.put(painter.block(width, 2, c.text), corner.x, y, box);
  for (const x of [corner.x, corner.x + width - 2]) scene.put(painter.block(2, height, c.text), x, corner.y, box);
  const size = Math.max(1, Math.min(12, Math.round(cell)));
  const dots = { zombie: figure(theme, 'zombie', size), human: figure(theme, 'human', size) };
  for (let id = 0; id < world.agentCount; id++) {
    const { x, y } = camera.place(world.xOf(id), world.yOf(id), size);
    scene.put(world.isZombie(id) ? dots.zombie : dots.human, x, y, box);
  }
  scene.add({ graphics: [ring(theme, size + 12)], ...camera.place(world.xOf(centre), world.yOf(centre), size + 12) });
}
