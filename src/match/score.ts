import type { World } from '../game/world.js';
import type { Difficulty, Match, Person, Seat } from './match.js';
import { modeOf } from './modes/index.js';
import { peopleIn, seatsOf } from './phase.js';
import type { Participation } from './ports.js';
import { counts, hasResigned, hasWon, isBetweenPeople, resultOf } from './result.js';

const POINTS = { turnAlive: 10, infection: 30, win: 100, turnToSpare: 10 } as const;
const MULTIPLIERS: Readonly<Record<Difficulty, number>> = { easy: 0.5, normal: 1, hard: 1.5 };

/** The turns that an agent got through as a human. */
export function turnsAlive(world: World, id: number): number {
  const { kind, infected } = world.agent(id);
  if (kind === 'human') return world.turn;
  return infected ? infected.turn - 1 : 0;
}

/** How many humans each agent infected. */
export function infectionsBy(world: World): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { infected } of world.agents()) if (infected) counts.set(infected.by, (counts.get(infected.by) ?? 0) + 1);
  return counts;
}

/** A seat scores the average of its agents, so that having more of them is no advantage. */
function seatScore(world: World, seat: Seat): number {
  const infections = infectionsBy(world);
  const earned = seat.agents.reduce((total, id) => {
    const own = world.isPlayer(id) ? (infections.get(id) ?? 0) : 0;
    return total + POINTS.turnAlive * turnsAlive(world, id) + POINTS.infection * own;
  }, 0);
  const spare = Math.min(world.maxturns - world.turn, world.turn);
  return earned / Math.max(1, seat.agents.length) + (hasWon(world, seat) ? POINTS.win + POINTS.turnToSpare * spare : 0);
}

export function participationOf(match: Match, person: Person): Participation {
  const seats = seatsOf(match, person);
  const world = match.game?.world;
  const versus = isBetweenPeople(match) && new Set(match.seats.map(({ side }) => side)).size > 1;
  const result = resultOf(match, person);
  const part = { user: person.id, name: person.name, result, score: 0, counted: counts(match), ranked: false, versus };
  if (!world || (result !== 'won' && result !== 'lost')) return part;
  const eligible = match.ranked && part.counted && seats.length === 1;
  // Somebody who resigned a game with people has a ranked loss, and none of the points that the AI made for them.
  if (seats.some((seat) => hasResigned(match, seat)) && isBetweenPeople(match)) return { ...part, ranked: eligible };
  const multiplier = modeOf(match).scoresByDifficulty ? MULTIPLIERS[match.difficulty ?? 'normal'] : 1;
  return {
    ...part,
    score: Math.round(Math.max(...seats.map((seat) => seatScore(world, seat))) * multiplier),
    // Playing both sides, or leaving it to the AI, is no feat.
    ranked: eligible && seats.every((seat) => !seat.relieved && !hasResigned(match, seat)),
  };
}

/** Everybody whom the match names has one, which is how they are found if they ask to be forgotten. */
export function participations(match: Match): Participation[] {
  const people = new Map(
    [match.ending?.by ?? match.host, match.host, ...peopleIn(match)].map((person) => [person.id, person]),
  );
  people.delete('');
  return [...people.values()].map((person) => participationOf(match, person));
}
