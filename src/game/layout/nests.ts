import { cheapest } from '../ai/cheapest.js';
import type { Config } from '../config/config.js';
import type { Random } from '../state/random.js';
import type { Terrain } from '../state/terrain.js';
import { floorCells } from './safe-start.js';
import { Zone } from './zone.js';

const ZOMBIES_PER_NEST = 3;
/** Each nest is the furthest from the others of so many tries. */
const TRIES = 6;

/**
 * Everybody's starting cell by id, for a crowd, which would leave no room for zombies if it were scattered first.
 * The zombies start in small nests, and all humans at least `gap` from them. Without room for that, there is no answer.
 */
export function nestedStart(ground: Terrain, config: Config, gap: number, random: Random): number[] | undefined {
  const { nzombies, nhumans } = config;
  const floor = floorCells(ground);
  random.shuffle(floor);
  const anyFloor = (): number => floor[random.below(floor.length)] ?? 0;
  const zombies = new Set<number>();
  const nests: number[] = [];
  for (let left = Math.ceil(nzombies / ZOMBIES_PER_NEST); left > 0; left--) {
    const latest = nests.slice(-24);
    const room = (cell: number): number => Math.min(...latest.map((nest) => ground.gap(cell, nest)));
    const nest = cheapest(Array.from({ length: TRIES }, anyFloor), (cell) => -room(cell));
    nests.push(nest);
    const full = zombies.size + Math.ceil((nzombies - zombies.size) / left);
    const near = new Set([nest]);
    for (const cell of near) {
      if (ground.tileOf(cell) === 'floor' && zombies.add(cell).size === full) break;
      for (const next of ground.neighbours(cell)) near.add(next);
    }
  }

  const unsafe = new Zone(ground);
  unsafe.startAt(zombies);
  for (let rings = Math.min(gap - 1, Math.max(ground.xdim, ground.ydim)); rings > 0; rings--) unsafe.grow();
  const safe = unsafe.without(floor);
  if (zombies.size < nzombies || safe.length < nhumans) return undefined;
  // Players have the first ids, and should not all share a nest.
  const mixed = Int32Array.from(zombies);
  random.shuffle(mixed);
  return [...mixed, ...safe.subarray(0, nhumans)];
}
