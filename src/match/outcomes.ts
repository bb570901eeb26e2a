// What becomes of each seat, as docs/playing.md has it under "Results".
import { hasSurvived, type World } from '../game/world.js';
import type { Match, Participation, Person, Seat, SeatOutcome } from './match.js';

/** Whether a match ended because nothing was left to play for. */
export function wasPlayedOut({ ending }: Pick<Match, 'ending'>): boolean {
  return ending?.reason === 'won' || ending?.reason === 'out';
}

/** How many humans each agent infected. */
export function infectionsBy(world: World): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { infected } of world.agents()) if (infected) counts.set(infected.by, (counts.get(infected.by) ?? 0) + 1);
  return counts;
}

/** A zombie wins with its side, which it can't once a human has escaped. In a crowd, one bite is enough. */
function zombiesOutcome(world: World, { agents }: Seat, bites?: ReadonlyMap<number, number>): SeatOutcome | undefined {
  if (bites) return agents.some((id) => bites.has(id)) ? 'won' : undefined;
  if (world.escaped > 0) return 'lost';
  return world.winner === 'zombies' ? 'won' : undefined;
}

function humansOutcome(world: World, { agents }: Seat): SeatOutcome | undefined {
  if (agents.some((id) => hasSurvived(world, id))) return 'won';
  return agents.every((id) => world.isZombie(id)) ? 'lost' : undefined;
}

/** Gives an outcome to each seat that has just earned one. What the AI does for somebody is no win and no loss. */
export function recordOutcomes(match: Match, wasThere = (seat: Seat): boolean => seat.presence === 'here'): void {
  const world = match.game?.world;
  if (!world) return;
  const bites = match.crowd && infectionsBy(world);
  const atTheEnd = match.ending && (wasPlayedOut(match) ? 'lost' : 'unfinished');
  for (const seat of match.seats.filter(({ outcome }) => !outcome)) {
    const earned =
      (seat.side === 'humans' ? humansOutcome(world, seat) : zombiesOutcome(world, seat, bites)) ?? atTheEnd;
    if (earned) seat.outcome = wasThere(seat) ? earned : 'unfinished';
  }
}

/** A person's row in a match that has ended. */
export function resultOf({ results }: Match, { id }: Person): Participation | undefined {
  return results.find(({ user }) => user === id);
}
