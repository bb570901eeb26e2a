// A town is cut by streets into lots, and each lot may hold one structure.

import type { Random } from '../state/random.js';
import { OUTSIDE } from '../state/terrain.js';
import type { Ground, Point } from '../world.js';

export interface Lot extends Point {
  readonly width: number;
  readonly height: number;
}

const LOT_SIDE = { least: 2, most: 5 };
/** A district of this many cells across is cut by an avenue, which is two cells wide. */
const AVENUE_FROM = 20;

/** Cuts a district in two by a street, again and again, until only lots are left. */
export function cutIntoLots(district: Lot, random: Random, lots: Lot[] = []): Lot[] {
  const { x, y, width, height } = district;
  const across = width > height || (width === height && random.below(2) === 0);
  const length = across ? width : height;
  if (length <= LOT_SIDE.most) {
    lots.push(district);
    return lots;
  }
  const street = length >= AVENUE_FROM ? 2 : 1;
  const least = Math.max(LOT_SIDE.least, Math.floor(length / 3));
  const first = least + random.below(length - street - 2 * least + 1);
  const rest = length - street - first;
  cutIntoLots(across ? { x, y, width: first, height } : { x, y, width, height: first }, random, lots);
  const second = across
    ? { x: x + first + street, y, width: rest, height }
    : { x, y: y + first + street, width, height: rest };
  return cutIntoLots(second, random, lots);
}

export function pointsIn({ x, y, width, height }: Lot): Point[] {
  const points: Point[] = [];
  for (let dy = 0; dy < height; dy++) for (let dx = 0; dx < width; dx++) points.push({ x: x + dx, y: y + dy });
  return points;
}

/** The walls of some structures that would suit a lot. The first is the likeliest, and the last the smallest. */
export function structuresFor(lot: Lot, ground: Ground, random: Random): Point[][] {
  const sizes = (): [number, number] => (random.below(2) === 0 ? [2, 2 + random.below(2)] : [3, 2 + random.below(2)]);
  const building = pointsIn(partOf(lot, ...sizes(), random));
  const car = pointsIn(random.below(2) === 0 ? partOf(lot, 2, 1, random) : partOf(lot, 1, 2, random));
  const roomy = Math.min(lot.width, lot.height) >= 4;
  const long = Math.max(lot.width, lot.height) >= 3;
  const roll = random.below(10);
  if (roomy && roll < 7) return [yard(frontsOf(lot, ground), random), building, car];
  if (long && roll < 3) return [fence(frontsOf(lot, ground), random), car];
  return roll < 8 ? [building, car] : [car];
}

function partOf(lot: Lot, mostWidth: number, mostHeight: number, random: Random): Lot {
  const [width, height] = [Math.min(lot.width, mostWidth), Math.min(lot.height, mostHeight)];
  return {
    x: lot.x + random.below(lot.width - width + 1),
    y: lot.y + random.below(lot.height - height + 1),
    width,
    height,
  };
}

/** The sides of a lot that face a street, clockwise. A closed edge needs no fence along it. */
function frontsOf(lot: Lot, ground: Ground): Point[][] {
  const { x, y, width, height } = lot;
  const sides = [
    { side: { x, y, width, height: 1 }, facing: ground.cellAt(x, y - 1) },
    { side: { x: x + width - 1, y, width: 1, height }, facing: ground.cellAt(x + width, y) },
    { side: { x, y: y + height - 1, width, height: 1 }, facing: ground.cellAt(x, y + height) },
    { side: { x, y, width: 1, height }, facing: ground.cellAt(x - 1, y) },
  ];
  return sides.filter(({ facing }) => facing !== OUTSIDE).map(({ side }) => pointsIn(side));
}

/** A yard or a room, with two gates so that it is no trap. */
function yard(fronts: readonly Point[][], random: Random): Point[] {
  const first = random.below(Math.max(1, fronts.length));
  const gated = [first, (first + Math.ceil(fronts.length / 2)) % fronts.length];
  return fronts.flatMap((side, index) => {
    const gate = gated.includes(index) ? 1 + random.below(side.length - 2) : -1;
    return side.filter((_, place) => place !== gate);
  });
}

/** Along one side, and round the corner if the next is long enough. */
function fence(fronts: readonly Point[][], random: Random): Point[] {
  const long = fronts.filter(({ length }) => length >= 3);
  const first = random.below(Math.max(1, long.length));
  return long.slice(first, first + 2).flat();
}
