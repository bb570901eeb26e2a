// Who won and who lost, as docs/playing.md has it under "Results".

import { hasSurvived, otherSide, type Side } from '../game/world.js';
import type { Match, Person, Seat } from './match.js';
import { hasEscaped, livingAgents, peopleIn, seatsOf } from './phase.js';
import type { Result } from './ports.js';

const MOVES_TO_COUNT = 3;

export function isBetweenPeople(match: Match): boolean {
  return peopleIn(match).length > 1;
}

/** Whether a match ended because nothing was left to play for. */
export function wasPlayedOut({ ending }: Match): boolean {
  return ending?.reason === 'won' || ending?.reason === 'out';
}

/** A game between people counts once each has made three moves or escaped, unless somebody who is not playing ends it. */
export function counts(match: Match): boolean {
  if (!isBetweenPeople(match)) return true;
  const { ending } = match;
  const endedFromOutside = ending && !wasPlayedOut(match) && ending.reason !== 'idle' && ending.seat === undefined;
  return !endedFromOutside && match.seats.every((seat) => seat.moves >= MOVES_TO_COUNT || hasEscaped(match, seat));
}

/** A zombie wins with its side. A human has to escape, or where there is no exit, be there to see it. */
export function hasWon(match: Match, seat: Seat): boolean {
  const world = match.game?.world;
  if (hasEscaped(match, seat)) return true;
  if (world?.winner !== seat.side || seat.presence !== 'here') return false;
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
  const won = seats.some((seat) => hasWon(match, seat));
  return wasPlayedOut(match) ? (won ? 'won' : 'lost') : won && counts(match) ? 'won' : 'unfinished';
}

/** Whether a person would resign by stopping the match now, or by leaving it. */
export function wouldResign(match: Match, person: Person, by: 'stopping' | 'leaving' = 'stopping'): boolean {
  const atStake = match.game !== undefined && !match.crowd && isBetweenPeople(match) && counts(match);
  const seats = seatsOf(match, person).filter((seat) =>
    by === 'leaving' ? livingAgents(match, seat).length > 0 : !hasEscaped(match, seat),
  );
  return atStake && seats.some(({ side }) => goneSince(match, otherSide(side)) === Infinity);
}
