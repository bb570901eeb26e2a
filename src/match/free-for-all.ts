// Party and Crowd, where each person scores for themselves, as a human and as a zombie.
import { isFreeForAll } from '../game/config/config.js';
import type { World } from '../game/world.js';
import { hasSurvived } from '../game/world.js';
import type { Core, Seat, SeatOutcome } from './core.js';
import { livingAgents } from './seats.js';

export const FEAT_POINTS = { supplies: 100, bites: 300, escapes: 400 } as const;
export type Feats = Readonly<Record<keyof typeof FEAT_POINTS, number>>;

export function featsOf({ game, journal }: Core, { agents }: Seat): Feats {
  const own = (ids: readonly number[] = []): number => ids.filter((id) => agents.includes(id)).length;
  const escapes = agents.filter((id) => game && hasSurvived(game.world, id)).length;
  return { supplies: own(journal.carriers), bites: own(journal.biters), escapes };
}

/** With several agents it is their average. */
export function pointsForFeats(match: Core, seat: Seat): number {
  const { supplies, bites, escapes } = featsOf(match, seat);
  const points = FEAT_POINTS.supplies * supplies + FEAT_POINTS.bites * bites + FEAT_POINTS.escapes * escapes;
  return points / Math.max(1, seat.agents.length);
}

/** To escape or to bite a person is to win. */
export function outcomeOfFeats(match: Core, seat: Seat): SeatOutcome | undefined {
  const { bites, escapes } = featsOf(match, seat);
  if (bites + escapes > 0) return 'won';
  return livingAgents(match, seat).length === 0 ? 'lost' : undefined;
}

export interface Placing {
  readonly seat: Seat;
  readonly rank: number;
  readonly score: number;
}

/** The turn in which a seat's one human was bitten while its player was picking for it. */
export function fellInPlay(world: World, { agents, lastMoveTurn }: Seat): number | undefined {
  const turn = agents.length === 1 ? world.agent(agents[0] ?? 0).infected?.turn : undefined;
  return turn !== undefined && turn <= lastMoveTurn ? turn : undefined;
}

/** Those who played a finished game themselves: the winners first, and then by points. Ties share a rank. */
export function placings(match: Core): Placing[] {
  const stored = new Map(match.results.map(({ user, score }) => [user, score]));
  // Somebody who is forgotten loses their row, and keeps their place.
  const scoreOf = (seat: Seat): number =>
    isFreeForAll(match.config) ? Math.round(pointsForFeats(match, seat)) : (stored.get(seat.person.id) ?? 0);
  const order = (a: Omit<Placing, 'rank'>, b: Omit<Placing, 'rank'>): number =>
    Number(b.seat.outcome === 'won') - Number(a.seat.outcome === 'won') || b.score - a.score;
  return match.seats
    .filter(({ outcome, carried }) => outcome !== 'unfinished' && !carried)
    .map((seat) => ({ seat, score: scoreOf(seat) }))
    .sort(order)
    .map((one, _, all) => ({ ...one, rank: 1 + all.findIndex((other) => order(one, other) === 0) }));
}
