// What becomes of each seat, as docs/playing.md has it under "Results".

import { isFreeForAll } from '../game/config/config.js';
import { hasSurvived, type World } from '../game/world.js';
import type { Core, Participation, Person, Seat, SeatOutcome } from './core.js';
import { fellInPlay, outcomeOfFeats } from './free-for-all.js';
import { peopleIn } from './seats.js';

/** Whether a match ended because nothing was left to play for. */
export function wasPlayedOut({ ending }: Pick<Core, 'ending'>): boolean {
  return ending?.reason === 'won' || ending?.reason === 'out';
}

/** How many humans each agent infected. */
export function infectionsBy(world: World): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { infected } of world.agents()) if (infected) counts.set(infected.by, (counts.get(infected.by) ?? 0) + 1);
  return counts;
}

/** A zombie wins with its side, which it can't once a human has escaped. */
function zombiesOutcome(world: World, _: Seat): SeatOutcome | undefined {
  if (world.escaped > 0) return 'lost';
  return world.winner === 'zombies' ? 'won' : undefined;
}

function humansOutcome(world: World, { agents }: Seat): SeatOutcome | undefined {
  if (agents.some((id) => hasSurvived(world, id))) return 'won';
  return agents.every((id) => world.isZombie(id)) ? 'lost' : undefined;
}

/** Gives an outcome to each seat that has earned one. What the AI does for somebody is no win and no loss. */
export function recordOutcomes(match: Core, asZombie = zombiesOutcome): void {
  const world = match.game?.world;
  if (!world) return;
  const atTheEnd = match.ending && (wasPlayedOut(match) ? 'lost' : 'unfinished');
  for (const seat of match.seats.filter(({ outcome }) => !outcome)) {
    const bySide = seat.side === 'humans' ? humansOutcome : asZombie;
    const earned = (isFreeForAll(match.config) ? outcomeOfFeats(match, seat) : bySide(world, seat)) ?? atTheEnd;
    if (!earned) continue;
    // To stop playing after a bite keeps the points, and does not undo the loss.
    const fell = isFreeForAll(match.config) && earned === 'lost' ? fellInPlay(world, seat) : undefined;
    seat.outcome = seat.presence === 'here' || (fell && wasPlayedOut(match)) ? earned : 'unfinished';
    // The last turn may have ended before they moved.
    seat.carried = 2 * seat.moves + 1 < (fell ?? world.turn) - (seat.joinedAfter ?? 0);
  }
}

/** Whether nothing more can happen to a seat. A zombie, or somebody who plays on as one, may still score until then. */
export function isSettled({ ending, game }: Core, { outcome, agents }: Seat): boolean {
  return outcome !== undefined && (ending !== undefined || !agents.some((id) => game?.world.isPlayer(id)));
}

/** A person's row in a match that has ended. */
export function resultOf({ results }: Core, { id }: Person): Participation | undefined {
  return results.find(({ user }) => user === id);
}

/** What a seat's win or loss is worth. Of this, a seat that has neither keeps only `versus` and `attempt`. */
export type Worth = Pick<Participation, 'score' | 'ranked'> &
  Partial<Pick<Participation, 'versus' | 'stars' | 'moves' | 'attempt'>>;

/** Everybody whom the match names has one, which is how they are found if they ask to be forgotten. */
export function participations(match: Core, worthOf: (seat: Seat) => Worth): Participation[] {
  const { ending, host } = match;
  const users = new Set([ending?.by ?? host, host, ...peopleIn(match)].map(({ id }) => id).filter(Boolean));
  return [...users].map((user) => {
    const own = match.seats.filter(({ person }) => person.id === user);
    const seat = own.find(({ outcome }) => outcome === 'won') ?? own[0];
    const result =
      seat?.outcome && own.every((one) => isSettled(match, one)) ? seat.outcome : ending ? 'watched' : 'open';
    const worth = seat && worthOf(seat);
    const { versus = false, attempt = 0 } = worth ?? {};
    const row = { user, result, versus, attempt, score: 0, ranked: false, stars: 0, moves: null } as const;
    if (!worth || (result !== 'won' && result !== 'lost')) return row;
    // Playing both sides is no feat.
    return {
      ...row,
      ...worth,
      score: Math.round(worth.score),
      ranked: worth.ranked && own.length === 1 && !seat.carried,
    };
  });
}
