import { DIRECTIONS, type Direction, type Offset, STAY } from '../direction.js';
import { shortestOffset, steps } from '../state/torus.js';
import { NOBODY, type World } from '../world.js';
import { cheapest } from './cheapest.js';
import { lookAround, sightingOf } from './sight.js';

const SIGHT = 12;
const MOST_ZOMBIES = 40;
const MOST_HUMANS = 16;

// The weights were fitted by simulation. Only their ratios matter.

/** The risk of ending a move at each distance from a zombie. From two cells it needs two actions in a row. */
const RISK_AT = [50, 50, 1.2, 0.032, 0.032, 0.01];
const FAR_RISK = 0.022;
/** How much a zombie counts when another human is as near to it, or nearer. */
const INTEREST = { shared: 0.3, elsewhere: 0.075 };
/** A zombie on a diagonal has fewer ways to close in. */
const DIAGONAL_RELIEF = 0.6;
/** Another human is a zombie to come, an obstacle, and a shield if the zombies are nearer to it. */
const HERD = { infection: 0.42, delay: 0.55, obstacle: 0.045, shield: 0.038, company: 0.011, luring: 0.19 };
/** The risk of having no line of flight, and the reward for one that stays open for good. */
const FLIGHT = { trapped: 0.011, open: 0.0058, certain: 0.00067 };

/** Staying, and the diagonals: only a diagonal keeps a lead on both axes. */
const RUNS = DIRECTIONS.filter(({ dx, dy }) => (dx === 0) === (dy === 0));
const THREAT_AFTER = Array.from({ length: 4 * SIGHT }, (_, halfTurns) => Math.exp(-0.66 * halfTurns));

interface Neighbour extends Offset {
  /** How far it is from its nearest enemy, not counting the human who is choosing. */
  readonly lead: number;
}

/**
 * A smart human. It weighs every zombie nearby by how likely it is to come this way, keeps clear of humans
 * who are about to fall, and looks along each line of flight for the one on which it would be met last.
 */
export function flee(world: World, id: number): Direction {
  const nearest = world.nearestEnemy(id);
  if (nearest === NOBODY) return STAY;
  const closest = sightingOf(world, id, nearest);
  const seenHumans = lookAround(world, id, false, SIGHT, MOST_HUMANS);
  const seenZombies = closest.distance > SIGHT ? [closest] : lookAround(world, id, true, SIGHT, MOST_ZOMBIES);
  const zombies = seenZombies.map((zombie) => withLead(world, zombie, seenHumans));
  const humans = seenHumans.map((human) => withLead(world, human, seenZombies));
  const open = DIRECTIONS.filter((direction) => world.preview(id, direction) !== 'bump');
  return cheapest(open, (step) => zombieRisk(world, step, zombies) + herdRisk(world, step, humans, closest.distance));
}

function zombieRisk(world: World, step: Offset, zombies: readonly Neighbour[]): number {
  const threats = [0, 0, 0, 0, 0];
  let risk = 0;
  for (const zombie of zombies) {
    const dx = shortestOffset(step.dx, zombie.dx, world.xdim);
    const dy = shortestOffset(step.dy, zombie.dy, world.ydim);
    const distance = steps(dx, dy);
    const interest = distance < zombie.lead ? 1 : distance === zombie.lead ? INTEREST.shared : INTEREST.elsewhere;
    const relief = distance > 2 ? (DIAGONAL_RELIEF * Math.min(Math.abs(dx), Math.abs(dy))) / distance : 0;
    risk += interest * (1 - relief) * (RISK_AT[distance] ?? FAR_RISK / (distance - 3));
    for (let index = 0; index < RUNS.length; index++) {
      const run = RUNS[index] ?? STAY;
      const meeting = Math.max(halfTurnsToMeet(dx, run.dx), halfTurnsToMeet(dy, run.dy));
      threats[index] = (threats[index] ?? 0) + (THREAT_AFTER[meeting] ?? 0);
    }
  }
  const bestRun = Math.min(...threats);
  return risk + FLIGHT.trapped * bestRun + FLIGHT.open * Math.log(bestRun + FLIGHT.certain);
}

function herdRisk(world: World, step: Offset, humans: readonly Neighbour[], ownLead: number): number {
  let risk = 0;
  for (const human of humans) {
    const distance = Math.max(1, gap(world, step, human));
    const nearness = (2 / (distance + HERD.delay * human.lead)) ** 2;
    // A human with a zombie at its heels leads it away from those who are safe.
    const pull = human.lead <= ownLead ? HERD.shield : HERD.company - (ownLead <= 2 ? HERD.luring : 0);
    risk +=
      HERD.infection * nearness * nearness * nearness + (distance === 1 ? HERD.obstacle : 0) - pull / (distance + 0.5);
  }
  return risk;
}

function withLead(world: World, agent: Offset, enemies: readonly Offset[]): Neighbour {
  let lead = Infinity;
  for (const enemy of enemies) lead = Math.min(lead, gap(world, agent, enemy));
  return { dx: agent.dx, dy: agent.dy, lead };
}

function gap(world: World, from: Offset, to: Offset): number {
  return steps(shortestOffset(from.dx, to.dx, world.xdim), shortestOffset(from.dy, to.dy, world.ydim));
}

/** How soon a chaser draws level with a runner on one axis. One that is two cells behind never does. */
function halfTurnsToMeet(offset: number, run: number): number {
  if (run === 0) return 2 * Math.max(0, Math.abs(offset) - 1);
  const ahead = offset * run;
  return ahead <= -2 ? THREAT_AFTER.length : Math.max(0, ahead - 1);
}
