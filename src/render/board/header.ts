import { scramble } from '../../game/state/random.js';
import { KINDS } from '../../game/world.js';
import { figure } from '../art/figures.js';
import type { Theme } from '../art/themes.js';
import { drawable } from '../scene/fonts.js';
import type { Graphic } from '../scene/graphic.js';
import { blend } from '../scene/palette.js';
import type { Scene } from '../scene/scene.js';
import { escapesOf, headlineOf, lessonOf, type Picture, scoreOf, taskOf } from '../subject.js';
import { door, supplyBox } from './goals.js';

const TOP = 96;
const ROW = 54;
const INSET = 16;
const LESSON = 48;

/** How tall the header is. `corner` is the width that the small map takes of it, if there is one. */
export function headerHeight(picture: Picture, corner: number): number {
  return statusHeight(picture, corner) + (lessonOf(picture) ? LESSON : 0);
}

function statusHeight({ world, par }: Picture, corner: number): number {
  const goal = Number(world.ground.hasExit && par === undefined);
  return Math.max(corner + 18, TOP + 6 * Number(par !== undefined) + ROW * (Number(corner > 0) + goal) + 6 * goal);
}

/** What to do or how it ended, the title and the turn, the counts, and the goal's progress. A puzzle has its score in place of the last three. */
export function addHeader(
  scene: Scene,
  theme: Theme,
  picture: Picture,
  corner: number,
  scaled: (pixels: number) => number,
): void {
  const { painter, colours: c } = theme;
  const { world, config, t } = picture;
  const score = scoreOf(picture);
  const goal = world.ground.hasExit && !score;
  const bottom = statusHeight(picture, corner);
  if (corner === 0 && goal) addSkyline(scene, theme, scaled(bottom - 10), scaled);
  addLesson(scene, theme, lessonOf(picture), scaled(bottom + 12), scaled);
  const width = scene.width - scaled(2 * INSET + corner);
  const counts = score
    ? [painter.text(` ${score.moves} `, scaled(29), c.humanText)]
    : KINDS.flatMap((kind) => [
        figure(theme, kind, scaled(48)),
        painter.text(`${world.count(kind)} `, scaled(34), c[`${kind}Text`]),
      ]);
  const countsWidth = widthOf(counts, scaled(4));
  if (corner > 0) putRow(scene, counts, scaled(INSET), scaled(TOP + 18), scaled(4));
  else putRow(scene, counts, scene.width - scaled(8) - countsWidth, scaled(score ? 62 : 46), scaled(4));
  const left = painter.text(score?.left ?? '', scaled(23), c.muted);
  if (score?.left) {
    if (corner > 0) putRow(scene, [left], scaled(2 * INSET) + countsWidth, scaled(TOP + 18), 0);
    else scene.put(left, scene.width - scaled(INSET) - left.width, scaled(9));
  }

  const room = corner > 0 ? width : width - countsWidth;
  const title = drawable(picture.title ?? config.title ?? '') ?? t.game.name;
  const [task, headline] = [taskOf(picture), headlineOf(picture)];
  const above = task && (!score || picture.headline) ? `${headline} • ${title}` : title;
  // A puzzle's score is on the second line, so its title shares the first with the turns left alone.
  const titleRoom = score && corner === 0 ? width - left.width - scaled(INSET) : room;
  scene.put(painter.text(painter.cut(above, scaled(23), titleRoom), scaled(23), c.muted), scaled(INSET), scaled(9));
  const words = task ?? headline;
  const size = [38, 31].map(scaled).find((fit) => painter.cut(words, fit, room) === words) ?? scaled(24);
  putRow(scene, [painter.text(painter.cut(words, size, room), size, c.text)], scaled(INSET), scaled(60), 0);

  if (!goal) return;
  const middle = scaled(TOP + 18 + (corner > 0 ? ROW : 0));
  const fit = (chips: Graphic[][]): boolean =>
    chips.reduce((sum, chip) => sum + widthOf(chip, scaled(6)) + scaled(28), 0) <= width;
  const sized = (pixels: number): Graphic[][] => progress(theme, picture, scaled(40), scaled(pixels));
  let x = scaled(INSET - 4);
  for (const chip of sized([27, 22, 18].find((pixels) => fit(sized(pixels))) ?? 14)) {
    const long = widthOf(chip, scaled(6)) + scaled(20);
    putRow(scene, [painter.pill(long, scaled(48), c.card, scaled(12))], x, middle, 0);
    putRow(scene, chip, x + scaled(8), middle, scaled(6));
    x += long + scaled(8);
  }
}

function addLesson(
  scene: Scene,
  { painter, colours: c }: Theme,
  lesson: string | undefined,
  middle: number,
  scaled: (pixels: number) => number,
): void {
  if (!lesson) return;
  const room = scene.width - scaled(2 * INSET + 8);
  const size = [27, 24].map(scaled).find((fit) => painter.cut(lesson, fit, room) === lesson) ?? scaled(21);
  const words = painter.text(lesson, size, c.text);
  putRow(scene, [painter.pill(room + scaled(16), scaled(42), c.zombieBand, scaled(12))], scaled(INSET - 4), middle, 0);
  putRow(scene, [words], (scene.width - words.width) >> 1, middle, 0);
}

/** The rest of the town, far off behind the goal's progress. */
function addSkyline(
  scene: Scene,
  { painter, colours: c }: Theme,
  horizon: number,
  scaled: (pixels: number) => number,
): void {
  const pane = painter.block(scaled(4), scaled(6), blend(c.skyline, c.lamp, 0.6));
  for (let x = scaled(300), house = 1; x < scene.width; house++) {
    const luck = scramble(house) >>> 4;
    const [columns, floors] = [2 + (luck % 3), 1 + ((luck >> 4) % 4)];
    const [width, height] = [scaled(10 * columns + 6), scaled(12 * floors + 6)];
    scene.put(painter.block(width, height, c.skyline), x, horizon - height);
    for (let index = 0; index < columns * floors; index++) {
      if (scramble(luck + index) % 4 !== 0) continue;
      scene.put(
        pane,
        x + scaled(6 + 10 * (index % columns)),
        horizon - height + scaled(6 + 12 * Math.floor(index / columns)),
      );
    }
    x += width + scaled(2 * (luck % 2));
  }
}

/** An icon and a few words for each step of the goal. */
function progress(theme: Theme, picture: Picture, icon: number, size: number): Graphic[][] {
  const { painter, colours: c } = theme;
  const { needed, taken, exitsOpen } = picture.world.ground;
  const escapes = escapesOf(picture);
  const say = (words: string): Graphic => painter.text(words, size, c.text);
  return [
    ...(needed > 0 ? [[supplyBox(theme, icon, false), say(`${Math.min(taken, needed)}/${needed}`)]] : []),
    [door(theme, icon, exitsOpen), say(picture.t.picture.exit[exitsOpen ? 'open' : 'shut'])],
    ...(escapes ? [[figure(theme, 'human', icon, 1), say(escapes)]] : []),
  ];
}

function widthOf(graphics: readonly Graphic[], gap: number): number {
  return graphics.reduce((sum, { width }) => sum + width + gap, -gap);
}

function putRow(scene: Scene, graphics: readonly Graphic[], left: number, middle: number, gap: number): void {
  let x = left;
  for (const graphic of graphics) {
    scene.put(graphic, x, middle - (graphic.height >> 1));
    x += graphic.width + gap;
  }
}
