// The smart AI for a crowd in a large town, where there is no time for each agent to plan by itself.

import { DIRECTIONS, type Direction, STAY } from '../direction.js';
import { Streets } from '../state/streets.js';
import { steps } from '../state/torus.js';
import { type Ground, NOBODY, type World } from '../world.js';
import { cheapest } from './cheapest.js';
import { classicAi } from './classic.js';

// Costs are in steps, by the distance from a zombie. They were fitted by simulation.
/** For planning a way through a cell. */
const TOLLS = [6, 4, 1];
/** For stepping onto it now. */
const DANGERS = [0, 12, 1];
const MOST_TOLL = 40;
/** By the turns that are left. Waiting for a safe way loses the game just as a bite does. */
const CAUTION = { fullFrom: 32, leastFrom: 8 };
/** A zombie plans its way for so many steps towards a distant human, which gets it round any building. */
const STRIDE = 6;
const MOST_SEARCHED = 1500;
/** It aims so many steps ahead of a human, but keeping between the human and an open exit comes first. */
const MOST_LEAD = 3;
const EXIT_WEIGHT = 100;

/** A human takes the way to the nearest supply or open exit that keeps furthest from the zombies. */
export function fleeInCrowd(world: World, id: number): Direction {
  const wayOut = DIRECTIONS.find((direction) => world.preview(id, direction) === 'escape');
  if (wayOut) return wayOut;
  const { ground } = world;
  const costs = sharedCosts(world);
  const moves = DIRECTIONS.filter((direction) => direction === STAY || world.preview(id, direction) === 'move');
  const reach = DANGERS.length;
  const zombies: { dx: number; dy: number; pace: number }[] = [];
  for (let dy = -reach; dy <= reach; dy++) {
    for (let dx = -reach; dx <= reach; dx++) {
      const other = world.idAt(world.xOf(id) + dx, world.yOf(id) + dy);
      if (other !== NOBODY && world.isZombie(other)) zombies.push({ dx, dy, pace: world.isRunner(other) ? 2 : 1 });
    }
  }
  return cheapest(moves, (move) => {
    const danger = zombies.reduce(
      (sum, { dx, dy, pace }) => sum + (DANGERS[Math.ceil(steps(dx - move.dx, dy - move.dy) / pace)] ?? 0),
      0,
    );
    // Of equal ways the straightest is taken, and with none to take it stays.
    const bend = (Math.abs(move.dx) + Math.abs(move.dy)) / 10;
    return (costs[ground.next(world.cellOf(id), move)] ?? 0) + cautionOf(world) * danger + bend;
  });
}

/** A zombie takes the shortest way to a human, and of equal ways the one that heads it off. */
export function huntInCrowd(world: World, id: number): Direction {
  const prey = world.nearestEnemy(id);
  if (prey === NOBODY) return STAY;
  const { ground } = world;
  const target = world.cellOf(prey);
  const nearer = ground.gap(world.cellOf(id), target) - STRIDE;
  const isGoal = (cell: number): boolean =>
    nearer > 0
      ? ground.gap(cell, target) <= nearer && ground.isWalkable(cell)
      : world.idOn(cell) !== NOBODY && !world.isZombie(world.idOn(cell));
  const way = Streets.of(world).search(id, isGoal, MOST_SEARCHED);
  if (!way) return classicAi(world, id);
  const { dx, dy } = world.offset(id, prey);
  const firsts = DIRECTIONS.filter(({ index }) => way.firsts & (1 << index));
  const heading = world.agent(prey).last?.direction ?? STAY;
  const lead = Math.min(MOST_LEAD, way.steps - 1);
  const [x, y] = [dx + lead * heading.dx, dy + lead * heading.dy];
  const toExit = (step: Direction): number =>
    ground.exitsOpen ? (exitDistances(world)[ground.next(world.cellOf(id), step)] ?? 0) : 0;
  return cheapest(firsts, (step) => EXIT_WEIGHT * toExit(step) + (x - step.dx) ** 2 + (y - step.dy) ** 2);
}

const toExits = new WeakMap<Ground, { revision: number; distances: Int32Array }>();

function exitDistances(world: World): Int32Array {
  const { ground, xdim, ydim } = world;
  const known = toExits.get(ground);
  if (known?.revision === ground.revision) return known.distances;
  const distances = Streets.of(world).costsTo(ground.cellsOf('exit'), new Uint8Array(xdim * ydim));
  toExits.set(ground, { revision: ground.revision, distances });
  return distances;
}

const latest = new WeakMap<Ground, { moment: string; costs: Int32Array }>();

/** What the way to a goal costs from each cell. It holds for all humans, until the turn ends or the ground changes. */
function sharedCosts(world: World): Int32Array {
  const { ground, nextTurn: turn } = world;
  const moment = `${turn} ${Math.min(ground.taken, ground.needed)} ${ground.revision}`;
  const known = latest.get(ground);
  if (known?.moment === moment) return known.costs;
  const costs = Streets.of(world).costsTo(ground.cellsOf(ground.exitsOpen ? 'exit' : 'supply'), tollsOf(world));
  latest.set(ground, { moment, costs });
  return costs;
}

/** It goes by where the zombies began the turn, so a game that is saved and loaded within one plays on the same. */
function tollsOf(world: World): Uint8Array {
  const { ground } = world;
  const tolls = new Uint8Array(world.xdim * world.ydim);
  const reach = TOLLS.length - 1;
  for (let id = 0; id < world.agentCount; id++) {
    if (!world.isZombie(id) || !world.isOnBoard(id)) continue;
    const { x, y, last, infected } = world.agent(id);
    // Where a runner began is not known, so it counts only as a danger to step near.
    if (infected?.turn === world.nextTurn || world.isRunner(id)) continue;
    const step = world.hasActed(id) && last?.outcome === 'move' ? last.direction : STAY;
    for (let dy = -reach; dy <= reach; dy++) {
      for (let dx = -reach; dx <= reach; dx++) {
        const cell = ground.cellAt(x - step.dx + dx, y - step.dy + dy);
        if (cell >= 0) tolls[cell] = Math.min(MOST_TOLL, (tolls[cell] ?? 0) + (TOLLS[steps(dx, dy)] ?? 0));
      }
    }
  }
  const caution = cautionOf(world);
  for (let cell = 0; cell < tolls.length; cell++) tolls[cell] = Math.round(caution * (tolls[cell] ?? 0));
  return tolls;
}

function cautionOf({ maxturns, nextTurn }: World): number {
  const { fullFrom, leastFrom } = CAUTION;
  const share = (maxturns - nextTurn - leastFrom) / (fullFrom - leastFrom);
  return Math.min(1, Math.max(0.1, share)) ** 2;
}
