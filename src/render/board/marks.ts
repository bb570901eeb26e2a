// The marks on the cells that those who are to act can head for.

import { DIRECTIONS, type Direction, STAY } from '../../game/direction.js';
import { NOBODY, type Risk, type World } from '../../game/world.js';
import { SMALLEST_FIGURE } from '../art/figures.js';
import { sketched, star } from '../art/sketch.js';
import type { Colours, Theme } from '../art/themes.js';
import type { Graphic } from '../scene/graphic.js';
import type { Scene } from '../scene/scene.js';
import type { Camera } from './camera.js';

/** A human's risk, or a zombie's step or bite. */
type Sign = Risk | 'step' | 'bite';

/** On a cell that several can head for, the later of these is shown. */
const RANKS: readonly Sign[] = ['step', 'bite', 'none', 'some', 'high'];

export interface Mark {
  readonly cell: number;
  readonly sign: Sign;
  /** The step that leads here, or `STAY` if there are several. */
  readonly direction: Direction;
}

/** Walls and shut exits get no mark: a bump into one has the risk of staying, which is on the agent's own cell. */
export function marksOf(world: World, acting: readonly number[]): Mark[] {
  const marks = new Map<number, Mark>();
  for (const id of acting) {
    for (const direction of world.isOnBoard(id) ? DIRECTIONS : []) {
      const cell = world.ground.next(world.cellOf(id), direction);
      const sign = signOf(world, id, direction, cell);
      // Several agents' steps would run into one carpet, so then only the danger is shown.
      if (!sign || (acting.length > 1 && sign !== 'some' && sign !== 'high')) continue;
      const other = marks.get(cell);
      const worse = other && RANKS.indexOf(other.sign) > RANKS.indexOf(sign) ? other.sign : sign;
      marks.set(cell, { cell, sign: worse, direction: other ? STAY : direction });
    }
  }
  return [...marks.values()];
}

function signOf(world: World, id: number, direction: Direction, cell: number): Sign | undefined {
  const outcome = world.preview(id, direction);
  if (world.isZombie(id)) return outcome === 'move' ? 'step' : outcome === 'infect' ? 'bite' : undefined;
  if (outcome !== 'bump') return world.risk(id, direction);
  const risk = world.ground.isWalkable(cell) ? world.risk(id, direction) : 'none';
  return risk === 'none' ? undefined : risk;
}

/** The coloured tiles, which lie under goals and agents. */
export function addTiles(scene: Scene, theme: Theme, world: World, camera: Camera, marks: readonly Mark[]): void {
  for (const { cell, sign } of marks) {
    const { x, y } = world.ground.pointOf(cell);
    if (camera.shows(x, y)) scene.add({ graphics: [tile(theme, Math.ceil(camera.cell), sign)], ...camera.place(x, y) });
  }
}

/** The symbols, which lie over everything: in the middle of a bare cell, and in the corner of any other. */
export function addSymbols(scene: Scene, theme: Theme, world: World, camera: Camera, marks: readonly Mark[]): void {
  const { ground } = world;
  for (const mark of camera.cell >= SMALLEST_FIGURE ? marks : []) {
    const { x, y } = ground.pointOf(mark.cell);
    if (!camera.shows(x, y)) continue;
    if (ground.tileOf(mark.cell) === 'floor' && world.idOn(mark.cell) === NOBODY) {
      const size = Math.round(camera.cell * (mark.sign === 'some' ? 0.54 : 0.6));
      scene.add({ graphics: [symbol(theme, size, mark)], ...camera.place(x, y, size) });
    } else if (mark.sign !== 'none' && mark.sign !== 'step') {
      const [size, corner] = [Math.round(camera.cell * 0.48), camera.place(x, y)];
      const across = mark.sign === 'bite' ? -(size >> 2) : camera.cell - size + (size >> 2);
      scene.put(symbol(theme, size, mark), corner.x + across, corner.y - (size >> 2));
    }
  }
}

function coloursOf(c: Colours, sign: Sign): readonly [rim: string, fill: string] {
  if (sign === 'high') return [c.danger, c.dangerFloor];
  if (sign === 'some') return [c.caution, c.cautionFloor];
  if (sign === 'bite') return [c.text, c.zombieText];
  return sign === 'none' ? [c.step, c.stepFloor] : [c.zombieText, c.zombieFloor];
}

function tile(theme: Theme, size: number, sign: Sign): Graphic {
  const [rim, fill] = coloursOf(theme.colours, sign);
  if (size < 8) return theme.painter.block(size, size, sign === 'none' || sign === 'step' ? fill : rim);
  return sketched(theme, `tile ${sign}`, size, (sketch) => {
    const inner = sign === 'none' || sign === 'step' ? 6.5 : 9;
    sketch.box(rim, 3, 3, 94, 94, 14, false);
    sketch.box(fill, inner, inner, 100 - 2 * inner, 100 - 2 * inner, 17 - inner, false);
  });
}

/** A cross in a disc, a warning triangle, fangs, or the arrow of the button that leads there. */
function symbol(theme: Theme, size: number, { sign, direction }: Mark): Graphic {
  const c = theme.colours;
  const [colour] = coloursOf(c, sign);
  const free = sign === 'none' || sign === 'step';
  return sketched(theme, `symbol ${sign} ${free && direction.name}`, size, (sketch) => {
    sketch.pen.lineWidth = 7;
    if (sign === 'high') {
      sketch.disc(colour, 50, 50, 44);
      sketch.line(c.white, 14, 33, 33, 67, 67);
      sketch.line(c.white, 14, 67, 33, 33, 67);
    } else if (sign === 'some') {
      sketch.polygon(colour, [
        [50, 4],
        [97, 88],
        [3, 88],
      ]);
      sketch.line(c.outline, 12, 50, 36, 50, 56);
      sketch.disc(c.outline, 50, 74, 7, false);
    } else if (sign === 'bite') {
      sketch.polygon(c.white, star(8, 50, 36));
      sketch.disc(c.outline, 50, 50, 29, false);
      sketch.polygon(
        c.white,
        [
          [27, 32],
          [73, 32],
          [63, 66],
          [54, 42],
          [46, 42],
          [37, 66],
        ],
        false,
      );
    } else if (direction === STAY) {
      sketch.disc(colour, 50, 50, 16, false);
    } else {
      sketch.face(direction.dx, direction.dy);
      sketch.line(colour, 13, 22, 50, 76, 50);
      sketch.line(colour, 13, 54, 26, 78, 50, 54, 74);
    }
  });
}
