import { DIRECTIONS, type Direction, STAY } from '../direction.js';
import { shortestOffset, steps } from '../torus.js';
import { NOBODY, type World } from '../world.js';
import { cheapest } from './cheapest.js';
import { lookAround, sightingOf } from './sight.js';

const SIGHT = 12;
const MOST_ZOMBIES = 24;
const HERD = { sight: 4, most: 6 };

/** The risk of ending a move at each distance from a zombie. From two cells it needs two actions in a row. */
const RISK = [6, 6, 0.36, 0.027, 0.009, 0.004, 0.0022, 0.0016, 0.0005];
/** A zombie that has somebody else to chase counts for less. */
const BUSY_ZOMBIE = 0.45;
const TRAP_RISK = 0.012;
/** Staying, and the diagonals: only a diagonal keeps a lead on both axes. */
const RUNS = DIRECTIONS.filter(({ dx, dy }) => (dx === 0) === (dy === 0));
const FADING = Array.from({ length: 4 * SIGHT }, (_, halfTurns) => Math.exp(-halfTurns / 2));

/**
 * A smart human. It weighs every zombie nearby, keeps clear of humans who are about to become one, and
 * looks along each line of flight for the one on which it would be met last.
 */
export function flee(world: World, id: number): Direction {
  const nearest = world.nearestEnemy(id);
  if (nearest === NOBODY) return STAY;
  const seen = lookAround(world, id, true, SIGHT, MOST_ZOMBIES);
  const zombies = (seen.length > 0 ? seen : [sightingOf(world, id, nearest)]).map((zombie) => ({
    dx: zombie.dx,
    dy: zombie.dy,
    weight: zombie.distance < RISK.length && world.nearestEnemy(zombie.id) !== id ? BUSY_ZOMBIE : 1,
  }));
  const herd = lookAround(world, id, false, HERD.sight, HERD.most).map((human) => ({
    dx: human.dx,
    dy: human.dy,
    lead: sightingOf(world, human.id, world.nearestEnemy(human.id)).distance,
  }));

  const open = DIRECTIONS.filter((direction) => world.preview(id, direction) !== 'bump');
  return cheapest(open, (step) => {
    const traps = RUNS.map(() => 0);
    let risk = 0;
    for (const zombie of zombies) {
      const dx = shortestOffset(step.dx, zombie.dx, world.xdim);
      const dy = shortestOffset(step.dy, zombie.dy, world.ydim);
      const distance = steps(dx, dy);
      risk += zombie.weight * (RISK[distance] ?? 0.001 / distance);
      for (let index = 0; index < RUNS.length; index++) {
        const run = RUNS[index] ?? STAY;
        traps[index] =
          (traps[index] ?? 0) + (FADING[Math.max(halfTurnsToMeet(dx, run.dx), halfTurnsToMeet(dy, run.dy))] ?? 0);
      }
    }
    for (const human of herd)
      risk += 0.2 * (2 / (steps(human.dx - step.dx, human.dy - step.dy) + 0.75 * human.lead)) ** 5;
    return risk + TRAP_RISK * Math.min(...traps);
  });
}

/** How soon a chaser draws level with a runner on one axis. One that is two cells behind never does. */
function halfTurnsToMeet(offset: number, run: number): number {
  if (run === 0) return 2 * Math.max(0, Math.abs(offset) - 1);
  const ahead = offset * run;
  return ahead <= -2 ? FADING.length : Math.max(0, ahead - 1);
}
