import type { World } from '../game/world.js';
import { NOBODY } from '../game/world.js';
import type { Match, Seat } from './match.js';
import type { Result } from './ports.js';
import { wasPlayedOut } from './result.js';

// How a crowd's game goes for each person in it. Nobody resigns, and it counts however many dropped out.

const MOVES_TO_RANK = 3;

/** How many humans each player's agent infected while it was theirs. */
export function playersInfections({ seats }: Match, world: World): Map<number, number> {
  const since = new Map(seats.flatMap(({ agents, joinedAfter = 0 }) => agents.map((id) => [id, joinedAfter])));
  const counts = new Map<number, number>();
  for (const { infected } of world.agents())
    if (infected && infected.turn > (since.get(infected.by) ?? Infinity))
      counts.set(infected.by, (counts.get(infected.by) ?? 0) + 1);
  return counts;
}

/** A human wins by escaping, and somebody who began as a zombie by infecting anybody. */
export function crowdResult(match: Match, seat: Seat, infections: ReadonlyMap<number, number>): Result {
  const [agent = NOBODY] = seat.agents;
  const world = match.game?.world;
  if (!match.ending) return 'open';
  if (!world || seat.moves === 0) return 'watched';
  if (seat.side === 'humans' ? !world.isOnBoard(agent) : infections.has(agent)) return 'won';
  return wasPlayedOut(match) ? 'lost' : 'unfinished';
}

/** Whoever left most of their moves to the AI has a result, and no rank. */
export function playedEnough(world: World, seat: Seat): boolean {
  const turns = world.agent(seat.agents[0] ?? 0).escaped?.turn ?? world.turn;
  return seat.moves >= Math.min(turns, seat.side === 'humans' ? Math.max(MOVES_TO_RANK, turns / 2) : MOVES_TO_RANK);
}
