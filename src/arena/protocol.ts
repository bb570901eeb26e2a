// What a program is asked, and what it may answer. docs/arena.md describes it for students.
import { type Direction, towards } from '../game/direction.js';
import { TILE_TABLE } from '../game/tiles.js';
import { markOf, NOBODY, type World } from '../game/world.js';

export function questionFor(world: World, id: number): string {
  const { xdim, ydim, ground } = world;
  const left = world.maxturns - world.nextTurn + 1;
  const needed = Math.max(0, ground.needed - ground.taken);
  let text = `${world.xOf(id)} ${world.yOf(id)} ${xdim} ${ydim} ${Number(!ground.closed)} ${left} ${needed}\n`;
  for (let cell = 0; cell < xdim * ydim; cell++) {
    const other = world.idOn(cell);
    text += other === NOBODY ? TILE_TABLE[ground.tileOf(cell)].mark : markOf({ ...world.agent(other), player: false });
    if ((cell + 1) % xdim === 0) text += '\n';
  }
  return text;
}

export function answerIn(line: string): Direction | undefined {
  const [, dx, dy] = /^([+-]?[01])\s+([+-]?[01])$/.exec(line.trim()) ?? [];
  return dy === undefined ? undefined : towards(Number(dx), Number(dy));
}
