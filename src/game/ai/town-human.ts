import { DIRECTIONS, type Direction } from '../direction.js';
import type { Risk, World } from '../world.js';
import { Area, FAR, roomFor } from './area.js';
import { cheapest } from './cheapest.js';
import { errandsOf } from './errands.js';
import { CHANCES, Outlook } from './outlook.js';
import { firstPush } from './pushes.js';

// Costs are in steps. They were fitted by simulation.
const RISK_COST: Readonly<Record<Risk, number>> = { none: 0, some: 30, high: 120 };
const COST = { doom: 30, cramped: 3, closeness: 6, lateStep: 40 };
const TOLL = { near: 8, contested: 3 };
/** The look ahead grows threefold with each turn. */
const LOOK_AHEAD = { turns: 5, zombies: 4 };

/**
 * A smart human on a map. It takes the way to its errand that the zombies can least get across, keeps off marked
 * cells and out of dead ends, and grows bolder as the night runs out. With no exit it only keeps its freedom.
 */
export function fleeInTown(world: World, id: number): Direction {
  const wayOut = DIRECTIONS.find((direction) => world.preview(id, direction) === 'escape');
  if (wayOut) return wayOut;
  const area = Area.around(world.ground, world.cellOf(id));
  const pack = area.agents(world, true).map(({ spot }) => spot);
  const zombies = area.fromAny(pack);
  const walks = world.ground.hasExit ? errandsOf(world, area, id) : [];
  const push = walks.length === 0 && world.ground.hasExit ? firstPush(world, id) : undefined;
  const canPush = push?.from === world.cellOf(id) && world.preview(id, push.direction) === 'push';
  if (canPush && world.risk(id, push.direction) !== 'high') return push.direction;
  const errands = push ? area.spotsOf([push.from]).map((spot) => ({ spot, cost: 0 })) : walks;
  const mine = area.from(area.spotOf(world.cellOf(id)));
  const costs = area.costsTo(errands, tollsOf(mine, zombies));
  const shortest = Math.min(FAR, ...errands.map(({ spot }) => mine[spot] ?? FAR));
  // With no turn to spare, being careful loses the game just as a bite does.
  const spare = world.maxturns - world.nextTurn - shortest;
  const caution = errands.length === 0 || spare < 0 || !world.ground.exitsOpen ? 1 : Math.min(1, (spare / 4) ** 2);

  const chasers = pack.sort((a, b) => (mine[a] ?? 0) - (mine[b] ?? 0)).slice(0, LOOK_AHEAD.zombies);
  const waysOut = new Set(world.ground.exitsOpen ? walks.map(({ spot }) => spot) : []);
  const paces = chasers.map((spot) => (world.isRunner(world.idOn(area.cells[spot] ?? 0)) ? 2 : 1));
  const outlook = new Outlook(area, CHANCES[world.fixedOrder ? 'fixed' : 'random'], waysOut, paces);
  const turns = Math.min(LOOK_AHEAD.turns, world.maxturns - world.nextTurn + 1);
  const best = cheapest(area.moves(world, id), ({ direction, spot }) => {
    const lead = zombies[spot] ?? FAR;
    const cramped = -COST.cramped * Math.log(1 + roomFor(area.from(spot), zombies));
    const danger =
      COST.doom * (1 - outlook.chanceFrom(spot, chasers, turns)) +
      RISK_COST[world.risk(id, direction)] +
      COST.closeness / lead +
      (errands.length > 0 ? cramped / lead : cramped);
    if (errands.length === 0) return danger;
    const way = Math.min(...errands.map((goal) => area.from(spot)[goal.spot] ?? FAR));
    return caution * (danger + (costs[spot] ?? 0)) + (1 - caution) * (COST.lateStep * way + danger / 10);
  }).direction;
  // A crate may give way, or keep off a zombie, where no step is safe.
  const isRescue = (step: Direction): boolean => world.preview(id, step) === 'push' && world.risk(id, step) !== 'high';
  return (world.risk(id, best) === 'high' && DIRECTIONS.find(isRescue)) || best;
}

/** A spot is dear if a zombie is near it now, or could be there as soon as the human. */
function tollsOf(mine: Int16Array, zombies: Int16Array): Float64Array {
  const tolls = new Float64Array(mine.length);
  for (let spot = 0; spot < tolls.length; spot++) {
    const lead = zombies[spot] ?? FAR;
    const way = mine[spot] ?? 0;
    tolls[spot] = 1 + TOLL.near / (1 + lead * lead) + (lead <= way + 1 ? TOLL.contested / (1 + way / 4) : 0);
  }
  return tolls;
}
