import { DIRECTIONS, type Direction, STAY } from '../direction.js';
import { wayToGoal } from '../way.js';
import { NOBODY, type Risk, type World } from '../world.js';
import { classicAi } from './classic.js';
import { smartAi } from './smart.js';

/** `gamble` and `cornered` are for a marked step, with and without a less risky one. The rest hold no risk. */
export type Reason =
  | 'infect'
  | 'chase'
  | 'cutOff'
  | 'escape'
  | 'cornered'
  | 'gamble'
  | 'supply'
  | 'toSupply'
  | 'exit'
  | 'toExit'
  | 'room'
  | 'push'
  | 'wait';

const RANKS: Readonly<Record<Risk, number>> = { none: 0, some: 1, high: 2 };

/** The smart AI's move, and what it is for. It is never a red step while there is another. */
export function hintFor(world: World, id: number): { direction: Direction; reason: Reason } {
  const smart = smartAi(world, id);
  if (world.isZombie(id)) return { direction: smart, reason: zombieReason(world, id, smart) };
  const rankOf = (step: Direction): number => RANKS[world.risk(id, step)];
  const least = Math.min(...DIRECTIONS.map(rankOf));
  const [nearest = smart] = DIRECTIONS.filter((step) => rankOf(step) === least).sort(
    (a, b) => detour(world, id, a, smart) - detour(world, id, b, smart),
  );
  const direction = rankOf(smart) === RANKS.high ? nearest : smart;
  const rank = rankOf(direction);
  return { direction, reason: rank > least ? 'gamble' : rank > 0 ? 'cornered' : safeReason(world, id, direction) };
}

/** How unlike the wanted step another is. A bump comes last. */
function detour(world: World, id: number, step: Direction, wanted: Direction): number {
  if (step === wanted) return 0;
  return world.preview(id, step) === 'bump' ? 9 : Math.abs(step.dx - wanted.dx) + Math.abs(step.dy - wanted.dy);
}

function zombieReason(world: World, id: number, direction: Direction): Reason {
  const outcome = world.preview(id, direction);
  if (outcome === 'infect') return 'infect';
  if (outcome !== 'move' || world.nearestEnemy(id) === NOBODY) return 'wait';
  const straight = world.ground.empty ? [classicAi(world, id)] : wayToGoal(world, id)?.directions;
  return straight?.includes(direction) ? 'chase' : 'cutOff';
}

function safeReason(world: World, id: number, direction: Direction): Reason {
  const outcome = world.preview(id, direction);
  if (outcome === 'escape') return 'exit';
  if (outcome === 'push') return 'push';
  if (outcome !== 'move') return 'wait';
  const way = wayToGoal(world, id);
  if (way?.directions.includes(direction))
    return way.goal === 'exit' ? 'toExit' : way.steps === 1 ? 'supply' : 'toSupply';
  return world.risk(id, STAY) === 'none' ? 'room' : 'escape';
}
