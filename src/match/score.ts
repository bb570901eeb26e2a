import type { World } from '../game/world.js';
import type { Difficulty, Match, Person, Seat } from './match.js';
import { modeOf } from './modes/index.js';
import { peopleIn, seatsOf } from './phase.js';
import type { Participation } from './ports.js';
import { movesOf, ranks, starsOf } from './puzzle.js';
import { counts, hasResigned, hasWon, isBetweenPeople, resultOf } from './result.js';

const POINTS = { turnAlive: 10, infection: 30, supply: 30, win: 100, turnToSpare: 10, star: 100 } as const;
/** Beyond this turn, no time is to spare for an escape. */
const LONGEST_ESCAPE = 1000;
const MULTIPLIERS: Readonly<Record<Difficulty, number>> = { easy: 0.5, normal: 1, hard: 1.5 };

/** The turns that an agent got through as a human. */
export function turnsAlive(world: World, id: number): number {
  const { kind, infected, escaped } = world.agent(id);
  if (kind === 'human') return escaped?.turn ?? world.turn;
  return infected ? infected.turn - 1 : 0;
}

/** How many humans each agent infected. */
export function infectionsBy(world: World): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { infected } of world.agents()) if (infected) counts.set(infected.by, (counts.get(infected.by) ?? 0) + 1);
  return counts;
}

/** A seat scores the average of its agents, so that having more of them is no advantage. */
function seatScore(match: Match, world: World, seat: Seat): number {
  if (match.puzzle) return POINTS.star * starsOf(match);
  const infections = infectionsBy(world);
  const earned = seat.agents.reduce((total, id) => {
    const own = world.isPlayer(id) ? (infections.get(id) ?? 0) : 0;
    // Where there is an exit, points for time on the board would pay for dawdling.
    const alive = world.ground.hasExit ? 0 : turnsAlive(world, id);
    const supplies = match.journal.carriers.filter((carrier) => carrier === id).length;
    return total + POINTS.turnAlive * alive + POINTS.infection * own + POINTS.supply * supplies;
  }, 0);
  const bonus = hasWon(match, seat) ? POINTS.win + POINTS.turnToSpare * turnsToSpare(world, seat) : 0;
  return earned / Math.max(1, seat.agents.length) + bonus;
}

/** The turn on which the first of a seat's agents escaped, if one has. */
function escapeTurn(world: World, { agents }: Seat): number | undefined {
  const turns = agents.flatMap((id) => world.agent(id).escaped?.turn ?? []);
  return turns.length > 0 ? Math.min(...turns) : undefined;
}

function turnsToSpare(world: World, seat: Seat): number {
  const escaped = escapeTurn(world, seat);
  if (escaped === undefined) return Math.min(world.maxturns - world.turn, world.turn);
  return Math.max(0, Math.min(world.maxturns, LONGEST_ESCAPE) - escaped);
}

export function participationOf(match: Match, person: Person): Participation {
  const seats = seatsOf(match, person);
  const world = match.game?.world;
  const versus = isBetweenPeople(match) && new Set(match.seats.map(({ side }) => side)).size > 1;
  const result = resultOf(match, person);
  const part = {
    ...{ user: person.id, name: person.name, result, score: 0, counted: counts(match), ranked: false, versus },
    stars: result === 'won' ? starsOf(match) : 0,
    moves: result === 'won' && match.puzzle ? movesOf(match).length : null,
    attempt: seats.length > 0 ? (match.attempt?.number ?? 0) : 0,
  };
  if (!world || (result !== 'won' && result !== 'lost')) return part;
  const eligible = ranks(match) && part.counted && seats.length === 1;
  // Somebody who resigned a game with people has a ranked loss, and none of the points that the AI made for them.
  if (seats.some((seat) => hasResigned(match, seat)) && isBetweenPeople(match)) return { ...part, ranked: eligible };
  const multiplier = modeOf(match).scoresByDifficulty ? MULTIPLIERS[match.difficulty ?? 'normal'] : 1;
  return {
    ...part,
    score: Math.round(Math.max(...seats.map((seat) => seatScore(match, world, seat))) * multiplier),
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
