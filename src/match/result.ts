// Who won and who lost, as docs/playing.md has it under "Results".

import { hasSurvived, otherSide, type Side, type World } from '../game/world.js';
import type { Match, Person, Seat } from './match.js';
import { peopleIn, seatsOf } from './phase.js';
import type { Result } from './ports.js';

const MOVES_TO_COUNT = 3;

export function isBetweenPeople(match: Match): boolean {
  return peopleIn(match).length > 1;
}

/** A game between people counts once each has made three moves, unless somebody who is not playing ends it. */
export function counts(match: Match): boolean {
  if (!isBetweenPeople(match)) return true;
  const { reason = 'won', seat } = match.ending ?? {};
  const endedFromOutside = reason !== 'won' && reason !== 'idle' && seat === undefined;
  return !endedFromOutside && match.seats.every(({ moves }) => moves >= MOVES_TO_COUNT);
}

/** A zombie wins with its side. A human has to be there to see it. */
export function hasWon(world: World, seat: Seat): boolean {
  if (world.winner !== seat.side || seat.presence !== 'here') return false;
  return seat.side === 'zombies' || seat.agents.some((id) => hasSurvived(world, id));
}

/** When the last person on a side went. `Infinity` if it has somebody still, or never had anybody. */
function goneSince(match: Match, side: Side): number {
  const times = match.seats.flatMap((seat) => (seat.side === side ? (seat.absentSince ?? Infinity) : []));
  return times.length > 0 ? Math.max(...times) : Infinity;
}

/** Whoever is absent has resigned, unless all their opponents had gone before them. */
export function hasResigned(match: Match, seat: Seat): boolean {
  if (seat.absentSince === undefined) return false;
  return !counts(match) || seat.absentSince <= goneSince(match, otherSide(seat.side));
}

/** Whether a side's opponents have given up: all of them, or the one who stopped the game. */
function opponentsResigned(match: Match, side: Side): boolean {
  const stopper = match.seats[match.ending?.seat ?? -1];
  const conceded = stopper !== undefined && stopper.side !== side && hasResigned(match, stopper);
  return conceded || goneSince(match, otherSide(side)) < Infinity;
}

/** How a match went for one person. */
export function resultOf(match: Match, person: Person): Result {
  const seats = seatsOf(match, person);
  const world = match.game?.world;
  if (!match.ending) return 'open';
  if (seats.length === 0 || !world) return 'watched';
  if (isBetweenPeople(match) && counts(match)) {
    if (seats.some((seat) => hasResigned(match, seat))) return 'lost';
    if (seats.some(({ side }) => opponentsResigned(match, side))) return 'won';
  }
  if (match.ending.reason !== 'won') return 'unfinished';
  return seats.some((seat) => hasWon(world, seat)) ? 'won' : 'lost';
}

/** Whether a person would resign by leaving or stopping the match now. */
export function wouldResign(match: Match, person: Person): boolean {
  const atStake = match.game !== undefined && isBetweenPeople(match) && counts(match);
  return atStake && seatsOf(match, person).some(({ side }) => goneSince(match, otherSide(side)) === Infinity);
}
