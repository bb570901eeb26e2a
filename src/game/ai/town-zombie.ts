import { DIRECTIONS, type Direction, STAY } from '../direction.js';
import { NOBODY, type World } from '../world.js';
import { Area, FAR, roomFor } from './area.js';
import { cheapest } from './cheapest.js';
import { classicAi } from './classic.js';

// Costs are in steps. They were fitted by simulation.
const COST = { rival: 1.5, room: 2, late: 0.6 };
const MOST_PREY = 4;

/**
 * A smart zombie on a map. It picks a human that few others are after, and closes in by the step that leaves it the
 * least room. So a pack comes from several sides, and gets between the human and its goal where there is time.
 */
export function huntInTown(world: World, id: number): Direction {
  const bite = DIRECTIONS.find((direction) => world.preview(id, direction) === 'infect');
  if (bite) return bite;
  const nearest = world.nearestEnemy(id);
  if (nearest === NOBODY) return STAY;
  const area = Area.around(world.ground, world.cellOf(id));
  const moves = area.moves(world, id);
  const humans = area.agents(world, false);
  if (humans.length === 0) {
    if (area.border.length === 0) return classicAi(world, id);
    const costs = area.costsTo(area.waysTo(world.cellOf(nearest)), new Float64Array(area.cells.length).fill(1));
    return cheapest(moves, ({ spot }) => costs[spot] ?? FAR).direction;
  }

  const here = area.spotOf(world.cellOf(id));
  const pack = area.agents(world, true).flatMap((other) => (other.id === id ? [] : other.spot));
  const mine = area.from(here);
  const closest = humans.sort((a, b) => (mine[a.spot] ?? 0) - (mine[b.spot] ?? 0)).slice(0, MOST_PREY);
  const target = cheapest(closest, ({ spot }) => {
    const way = mine[spot] ?? 0;
    return way + COST.rival * pack.filter((other) => (area.from(spot)[other] ?? 0) < way).length;
  });
  const prey = area.from(target.spot);
  const others = area.fromAny(pack);
  const goal = goalOf(world, area, prey);
  return cheapest(moves, ({ spot }) => {
    const from = area.from(spot);
    const late = goal === undefined ? 0 : Math.max(0, (from[goal] ?? 0) - (prey[goal] ?? 0) + 1);
    return (prey[spot] ?? 0) + COST.room * Math.log(1 + roomFor(prey, others, from)) + COST.late * late;
  }).direction;
}

/** The spot that a human is likeliest to be making for. */
function goalOf({ ground }: World, area: Area, human: Int16Array): number | undefined {
  const goals = ground.exitsOpen
    ? ground.cellsOf('exit').flatMap((exit) => area.beside(exit))
    : area.spotsOf(ground.cellsOf('supply'));
  return goals.length > 0 ? cheapest(goals, (spot) => human[spot] ?? FAR) : undefined;
}
