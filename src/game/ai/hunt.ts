import { DIRECTIONS, type Direction, type Offset, STAY, towards } from '../direction.js';
import { shortestOffset, steps, wrap } from '../state/torus.js';
import { NOBODY, type World } from '../world.js';
import { cheapest } from './cheapest.js';
import { lookAround, type Sighting, sightingOf } from './sight.js';

const SIGHT = 10;
const MOST_SEEN = 6;
/** How many steps of a human's flight are foreseen. */
const FORESIGHT = 12;

// Costs are in turns.
const RIVAL_COST = 5;
const CROWDING_COST = 1.5;

interface Plan extends Offset {
  readonly cost: number;
}

/**
 * A smart zombie. A chase from behind never closes on a board that wraps, so only the nearest zombie
 * drives a human, and the others make for where it will run. They keep apart, to cover more ground.
 */
export function hunt(world: World, id: number): Direction {
  const nearest = world.nearestEnemy(id);
  if (nearest === NOBODY) return STAY;
  const closest = sightingOf(world, id, nearest);
  if (closest.distance === 1) return towards(closest.dx, closest.dy);

  const pack = lookAround(world, id, true, SIGHT, MOST_SEEN);
  const prey = closest.distance > SIGHT ? [closest] : lookAround(world, id, false, SIGHT, MOST_SEEN);
  const aim = cheapest(
    prey.map((human) => planFor(world, id, human, pack)),
    ({ cost }) => cost,
  );
  const open = DIRECTIONS.filter((direction) => world.preview(id, direction) !== 'bump');
  return cheapest(open, ({ dx, dy }) => {
    const crowding = pack.reduce((sum, other) => sum + 1 / Math.max(1, beeline(other.dx - dx, other.dy - dy)), 0);
    return steps(aim.dx - dx, aim.dy - dy) + beeline(aim.dx - dx, aim.dy - dy) / 10 + CROWDING_COST * crowding;
  });
}

function planFor(world: World, id: number, human: Sighting, pack: readonly Sighting[]): Plan {
  const driver = world.nearestEnemy(human.id);
  if (driver === id) return { dx: human.dx, dy: human.dy, cost: human.distance + 1 };
  const lead = world.offset(driver, human.id);
  const meeting = intercept(world, id, human, towards(lead.dx, lead.dy), 0);
  const plan = meeting
    ? { ...meeting, cost: meeting.cost + steps(lead.dx, lead.dy) / 2 }
    : { dx: human.dx, dy: human.dy, cost: human.distance + 2 };
  const rivals = pack.filter(
    (other) => other.id !== driver && steps(other.dx - plan.dx, other.dy - plan.dy) < steps(plan.dx, plan.dy),
  );
  return { ...plan, cost: plan.cost + RIVAL_COST * rivals.length };
}

/** The first point of a human's flight that the zombie can be next to in time. */
function intercept(world: World, id: number, human: Offset, flight: Direction, turns: number): Plan | undefined {
  const [x, y] = [world.xOf(id), world.yOf(id)];
  const dx = shortestOffset(x, wrap(x + human.dx + turns * flight.dx, world.xdim), world.xdim);
  const dy = shortestOffset(y, wrap(y + human.dy + turns * flight.dy, world.ydim), world.ydim);
  if (steps(dx, dy) <= turns + 1) return { dx, dy, cost: turns };
  return turns < FORESIGHT ? intercept(world, id, human, flight, turns + 1) : undefined;
}

function beeline(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}
