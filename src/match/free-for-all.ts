// Party and Crowd, where each person scores for themselves, as a human and as a zombie.
import { hasSurvived } from '../game/world.js';
import type { Core, Seat, SeatOutcome } from './core.js';
import { livingAgents } from './seats.js';

export const FEAT_POINTS = { supplies: 50, bites: 150, escapes: 200 } as const;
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

/** Those who played a finished game themselves, the best first. Ties share a rank. */
export function placings({ seats, results }: Core): Placing[] {
  const scores = new Map(results.map(({ user, score }) => [user, score]));
  return seats
    .filter(({ person, outcome, carried }) => scores.has(person.id) && outcome !== 'unfinished' && !carried)
    .map((seat) => ({ seat, score: scores.get(seat.person.id) ?? 0 }))
    .sort((a, b) => b.score - a.score)
    .map((one, _, all) => ({ ...one, rank: 1 + all.findIndex(({ score }) => score === one.score) }));
}
