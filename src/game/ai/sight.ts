import { steps } from '../state/torus.js';
import { NOBODY, type World } from '../world.js';

/** Another agent, placed relative to the one who looks. */
export interface Sighting {
  readonly id: number;
  readonly dx: number;
  readonly dy: number;
  readonly distance: number;
}

/** The nearest agents of one kind within a radius, nearest first. The work is bounded by the radius. */
export function lookAround(world: World, id: number, zombies: boolean, radius: number, most: number): Sighting[] {
  const seen: Sighting[] = [];
  const notice = (other: number): void => {
    if (other === NOBODY || other === id || !world.isOnBoard(other) || world.isZombie(other) !== zombies) return;
    const { dx, dy } = world.offset(id, other);
    const distance = steps(dx, dy);
    if (distance <= radius) seen.push({ id: other, dx, dy, distance });
  };
  const width = Math.min(2 * radius + 1, world.xdim);
  const height = Math.min(2 * radius + 1, world.ydim);
  if (world.agentCount <= width * height) {
    for (let other = 0; other < world.agentCount; other++) notice(other);
  } else {
    const left = world.xOf(id) - (width >> 1);
    const top = world.yOf(id) - (height >> 1);
    for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) notice(world.idAt(x, y));
  }
  return seen.sort((a, b) => a.distance - b.distance || a.dx - b.dx || a.dy - b.dy).slice(0, most);
}

export function sightingOf(world: World, from: number, id: number): Sighting {
  const { dx, dy } = world.offset(from, id);
  return { id, dx, dy, distance: steps(dx, dy) };
}
