import type { World } from '../world.js';
import type { Area, Goal } from './area.js';
import { cheapest } from './cheapest.js';

// Costs are in steps.
const CLAIMED_COST = 9;
const SHUT_EXIT_COST = 5;

/**
 * Where a human should go. Each supply is left to the nearest human that has no nearer one, and whoever is
 * not needed for the supplies makes for an exit.
 */
export function errandsOf(world: World, area: Area, id: number): Goal[] {
  const { ground } = world;
  const exits = ground.cellsOf('exit');
  const toExits = (cost: number): Goal[] => exits.flatMap((exit) => area.beside(exit).map((spot) => ({ spot, cost })));
  const wanted = ground.exitsOpen ? exits : ground.cellsOf('supply');
  const goals = ground.exitsOpen ? toExits(0) : shareOut(world, area, id, toExits(SHUT_EXIT_COST));
  if (goals.length > 0 || wanted.length === 0) return goals;
  return area.waysTo(cheapest(wanted, (cell) => ground.gap(world.cellOf(id), cell)));
}

function shareOut(world: World, area: Area, me: number, exits: readonly Goal[]): Goal[] {
  const { ground } = world;
  const supplies = area.spotsOf(ground.cellsOf('supply'));
  const humans = area.agents(world, false);
  const trips = supplies.flatMap((supply) =>
    humans.map(({ id, spot }) => ({ id, supply, way: area.from(supply)[spot] ?? 0 })),
  );
  const claims = new Map<number, number>();
  const busy = new Set<number>();
  for (const { id, supply } of trips.sort((a, b) => a.way - b.way)) {
    if (claims.has(supply) || busy.has(id)) continue;
    claims.set(supply, id);
    busy.add(id);
  }
  const goals = supplies.map((spot) => ({ spot, cost: (claims.get(spot) ?? me) === me ? 0 : CLAIMED_COST }));
  const needed = [...claims.values()].slice(0, ground.needed - ground.taken);
  return needed.length === ground.needed - ground.taken && !needed.includes(me) ? [...goals, ...exits] : goals;
}
