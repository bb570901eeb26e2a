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

/** A zombie wins with its side, which it can't once a human has escaped. */
function zombiesOutcome(world: World): SeatOutcome | undefined {
  if (world.escaped > 0) return 'lost';
  return world.winner === 'zombies' ? 'won' : undefined;
}

function humansOutcome(world: World, { agents }: Seat): SeatOutcome | undefined {
  if (agents.some((id) => hasSurvived(world, id))) return 'won';
  return agents.every((id) => world.isZombie(id)) ? 'lost' : undefined;
}

/**
 * Gives an outcome to each seat that has earned one since a turn. What the AI does for somebody is no win and no loss.
 * In a crowd, one bite of their own wins for a zombie.
 */
export function recordOutcomes(
  match: Match,
  since: number,
  wasThere = (seat: Seat): boolean => seat.presence === 'here',
): void {
  const world = match.game?.world;
  if (!world) return;
  const bites =
    match.crowd && world.agents().flatMap(({ infected }) => (infected && infected.turn > since ? infected : []));
  const atTheEnd = match.ending && (wasPlayedOut(match) ? 'lost' : 'unfinished');
  for (const seat of match.seats.filter(({ outcome }) => !outcome)) {
    const { side, agents, moves, joinedAfter = 0 } = seat;
    const hasBitten = wasThere(seat) && bites?.some(({ by, turn }) => agents.includes(by) && turn > joinedAfter);
    const asZombie = bites ? (hasBitten ? 'won' : undefined) : zombiesOutcome(world);
    const earned = (side === 'humans' ? humansOutcome(world, seat) : asZombie) ?? atTheEnd;
    if (!earned) continue;
    seat.outcome = wasThere(seat) ? earned : 'unfinished';
    // The last turn may have ended before they moved.
    seat.carried = 2 * moves + 1 < world.turn - joinedAfter;
  }
}

/** Whether nothing more can happen to a seat. A zombie, or somebody who plays on as one, may still score until then. */
export function isSettled({ ending, game }: Match, { outcome, agents }: Seat): boolean {
  return outcome !== undefined && (ending !== undefined || !agents.some((id) => game?.world.isPlayer(id)));
}

/** A person's row in a match that has ended. */
export function resultOf({ results }: Match, { id }: Person): Participation | undefined {
  return results.find(({ user }) => user === id);
}
