import type { World } from '../game/world.js';
import type { Match, Person, Seat } from './match.js';
import { seatsOf } from './phase.js';
import type { Result } from './ports.js';

/** A zombie wins with its side. A human has to be there to see it. */
export function hasWon(world: World, seat: Seat): boolean {
  if (world.winner !== seat.side || seat.presence !== 'here') return false;
  return seat.side === 'zombies' || seat.agents.some((id) => !world.isZombie(id));
}

/** How a match went for one person. */
export function resultOf(match: Match, person: Person): Result {
  const seats = seatsOf(match, person);
  const world = match.game?.world;
  if (!match.ending) return 'open';
  if (seats.length === 0 || !world) return 'watched';
  if (match.ending.reason !== 'won') return 'unfinished';
  return seats.some((seat) => hasWon(world, seat)) ? 'won' : 'lost';
}
