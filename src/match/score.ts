import type { World } from '../game/world.js';
import { crowdResult, playedEnough, playersInfections } from './crowd.js';
import type { Difficulty, Match, Person, Seat } from './match.js';
import { modeOf } from './modes/index.js';
import { peopleIn, seatsOf } from './phase.js';
import type { Participation } from './ports.js';
import { movesOf, ranks, starsOf } from './puzzle.js';
import { counts, hasResigned, hasWon, isBetweenPeople, resultOf } from './result.js';

const POINTS = {
  turnAlive: 10,
  infection: 30,
  supply: 30,
  win: 100,
  crowdWin: 300,
  turnToSpare: 10,
  star: 100,
} as const;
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
function seatScore(
  match: Match,
  world: World,
  seat: Seat,
  won = hasWon(match, seat),
  infections = infectionsBy(world),
): number {
  if (match.puzzle) return POINTS.star * starsOf(match);
  const earned = seat.agents.reduce((total, id) => {
    const own = world.isPlayer(id) ? (infections.get(id) ?? 0) : 0;
    // Where there is an exit, points for time on the board would pay for dawdling.
    const alive = world.ground.hasExit ? 0 : turnsAlive(world, id);
    const supplies = match.journal.carriers.filter((carrier) => carrier === id).length;
    return total + POINTS.turnAlive * alive + POINTS.infection * own + POINTS.supply * supplies;
  }, 0);
  const bonus = won
    ? POINTS[match.crowd ? 'crowdWin' : 'win'] +
      (match.crowd && seat.side === 'zombies' ? 0 : POINTS.turnToSpare * turnsToSpare(world, seat))
    : 0;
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

/** For all of a crowd at once, since there may be hundreds. */
function crowdParticipations(match: Match, seats: readonly Seat[]): Participation[] {
  const world = match.ending && match.game?.world;
  const infections = world ? playersInfections(match, world) : new Map<number, number>();
  return seats.map((seat) => {
    const result = crowdResult(match, seat, infections);
    const scored = world !== undefined && (result === 'won' || result === 'lost');
    return {
      user: seat.person.id,
      name: seat.person.name,
      result,
      counted: true,
      versus: false,
      stars: 0,
      moves: null,
      attempt: 0,
      score: scored ? Math.round(seatScore(match, world, seat, result === 'won', infections)) : 0,
      ranked: scored && match.ranked && playedEnough(world, seat),
    };
  });
}

export function participationOf(match: Match, person: Person): Participation {
  const seats = seatsOf(match, person);
  const [inCrowd] = match.crowd ? crowdParticipations(match, seats) : [];
  if (inCrowd) return inCrowd;
  const world = match.game?.world;
  const versus = !match.crowd && isBetweenPeople(match) && new Set(match.seats.map(({ side }) => side)).size > 1;
  const result = resultOf(match, person);
  const part = {
    ...{ user: person.id, name: person.name, result, score: 0, counted: counts(match), ranked: false, versus },
    stars: result === 'won' ? starsOf(match) : 0,
    moves: result === 'won' && match.puzzle ? movesOf(match).length : null,
    attempt: seats.length > 0 ? (match.attempt?.number ?? 0) : 0,
  };
  if (!world || (result !== 'won' && result !== 'lost')) return part;
  const eligible = ranks(match) && part.counted && seats.length === 1;
  // Unlike a rank, a rating is at stake even if the AI has had the seat, or leaving would be a way to dodge a loss.
  const ratedAs = eligible && versus && modeOf(match).rated ? seats[0]?.side : undefined;
  // Somebody who resigned a game with people has a ranked loss, and none of the points that the AI made for them.
  if (seats.some((seat) => hasResigned(match, seat)) && isBetweenPeople(match))
    return { ...part, ranked: eligible, ratedAs };
  const multiplier = modeOf(match).scoresByDifficulty ? MULTIPLIERS[match.difficulty ?? 'normal'] : 1;
  return {
    ...part,
    ratedAs,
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
  const known = new Map((match.crowd ? crowdParticipations(match, match.seats) : []).map((part) => [part.user, part]));
  return [...people.values()].map((person) => known.get(person.id) ?? participationOf(match, person));
}
