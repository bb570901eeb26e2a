// The generator's drafts: a street corner with a few structures, and who and what stands between them.
import { flood } from '../../game/state/flood.js';
import type { Random } from '../../game/state/random.js';
import { steps } from '../../game/state/torus.js';
import type { Point } from '../../game/world.js';

/** A structure, or one agent or goal. */
interface Thing {
  readonly mark: string;
  readonly cells: readonly Point[];
}

export interface Sketch {
  readonly width: number;
  readonly height: number;
  readonly things: readonly Thing[];
}

/** These are drawn as buildings, cars, fences and trees. A repeated shape is more common. */
const SHAPES = [
  ...['##/##', '##/##', '###/###', '###/###'],
  ...['##', '##', '#'],
  ...['###', '####', '##/#.', '###/#..', '###/#..', '###/#../#..', '###/#.#', '###/.#.'],
].map((shape) => shape.split('/').flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? { x, y } : []))));
const WALL_SHARE = { least: 0.2, most: 0.33 };
/** Pairs of marks that may not start side by side. Structures that touched would lose their shapes. */
const APART = new Set(
  ['##', 'Hz', 'Hr', 'OO', 'hz', '**', 'H*', 'h*', 'E*', 'HE', 'hE'].flatMap((pair) => [pair, `${pair[1]}${pair[0]}`]),
);

export function pick<Item>(items: readonly Item[], random: Random): Item {
  const item = items[random.below(items.length)];
  if (item === undefined) throw new RangeError('There is nothing to pick from.');
  return item;
}

/** `marks` has one for each agent and goal. */
export function newSketch(width: number, height: number, marks: string, random: Random): Sketch {
  for (;;) {
    let sketch: Sketch = { width, height, things: [] };
    const add = (mark: string): void => {
      sketch = withThing(sketch, newThing(sketch, mark, random)) ?? sketch;
    };
    for (let tries = 0; tries < 30 && wallShare(sketch) < WALL_SHARE.least + 0.03; tries++) add('#');
    const wanted = sketch.things.length + marks.length;
    for (const mark of marks) {
      const before = sketch;
      for (let tries = 0; tries < 30 && sketch === before; tries++) add(mark);
    }
    if (sketch.things.length === wanted && isSound(sketch)) return sketch;
  }
}

/** The sketch with one thing nudged, put elsewhere, or for a structure also added or taken away. */
export function varied(sketch: Sketch, random: Random): Sketch {
  for (;;) {
    const thing = pick(sketch.things, random);
    const rest = { ...sketch, things: sketch.things.filter((other) => other !== thing) };
    const choice = random.below(thing.mark === '#' ? 6 : 4);
    const [dx, dy] = [random.below(3) - 1, random.below(3) - 1];
    if (choice < 2 && dx === 0 && dy === 0) continue;
    const other = choice < 2 ? shifted(thing, dx, dy) : newThing(sketch, thing.mark, random);
    const next = choice === 5 ? rest : withThing(choice === 4 ? sketch : rest, other);
    if (next && isSound(next)) return next;
  }
}

export function mapOf(sketch: Sketch): string[] {
  const marks = marksOf(sketch).join('');
  return Array.from({ length: sketch.height }, (_, y) => marks.slice(y * sketch.width, (y + 1) * sketch.width));
}

function marksOf({ width, height, things }: Sketch): string[] {
  const marks = new Array<string>(width * height).fill('.');
  for (const { mark, cells } of things) for (const { x, y } of cells) marks[y * width + x] = mark;
  return marks;
}

function newThing({ width, height }: Sketch, mark: string, random: Random): Thing {
  let cells = mark === '#' ? pick(SHAPES, random) : [{ x: 0, y: 0 }];
  for (let turns = random.below(4); turns > 0; turns--) cells = cells.map(({ x, y }) => ({ x: 0 - y, y: x }));
  if (random.below(2) === 0) cells = cells.map(({ x, y }) => ({ x: y, y: x }));
  return shifted({ mark, cells }, random.below(width), random.below(height));
}

function shifted({ mark, cells }: Thing, dx: number, dy: number): Thing {
  return { mark, cells: cells.map(({ x, y }) => ({ x: x + dx, y: y + dy })) };
}

function withThing(sketch: Sketch, thing: Thing): Sketch | undefined {
  const { width, height, things } = sketch;
  for (const { x, y } of thing.cells) {
    const fromEdge = Math.min(x, y, width - 1 - x, height - 1 - y);
    if (fromEdge < 0 || (thing.mark === 'E' && fromEdge > 0)) return undefined;
  }
  for (const other of things) {
    const gap = APART.has(thing.mark + other.mark) ? 2 : 1;
    if (other.cells.some((a) => thing.cells.some((b) => steps(a.x - b.x, a.y - b.y) < gap))) return undefined;
  }
  return { width, height, things: [...things, thing] };
}

function wallShare({ width, height, things }: Sketch): number {
  return things.reduce((sum, { mark, cells }) => sum + (mark === '#' ? cells.length : 0), 0) / (width * height);
}

/** Enough walls, and every other cell is reached from the player's with no diagonal step, so none even looks sealed. */
function isSound(sketch: Sketch): boolean {
  const share = wallShare(sketch);
  if (share < WALL_SHARE.least || share > WALL_SHARE.most) return false;
  const { width } = sketch;
  const marks = marksOf(sketch);
  const sides = (cell: number): number[] => [
    ...[cell - width, cell + width],
    ...(cell % width > 0 ? [cell - 1] : []),
    ...(cell % width < width - 1 ? [cell + 1] : []),
  ];
  const reached = flood([marks.indexOf('H')], (cell) =>
    marks[cell] === 'E' ? [] : sides(cell).filter((next) => (marks[next] ?? '#') !== '#'),
  );
  return reached.size === marks.filter((mark) => mark !== '#').length;
}
