import { type Config, playerAgents } from '../game/config/config.js';
import { SIDES, type Side } from '../game/world.js';
import { type Match, newSeat, type Seat } from './match.js';
import { modeOf } from './modes/index.js';

export function seatsOn(seats: readonly Seat[], side: Side): Seat[] {
  return seats.filter((seat) => seat.side === side);
}

/** How many people a side has room for. */
export function places(match: Match, side: Side): number {
  return modeOf(match).seating.places(match.config, side);
}

/** Whether a side has room for one more, beside some seats. */
export function hasRoom(match: Match, seats: readonly Seat[], side: Side): boolean {
  return seats.length < modeOf(match).seating.mostPeople && seatsOn(seats, side).length < places(match, side);
}

/** The seats and the settings that the game would have if it began now. */
export function lineUp(match: Match): { seats: Seat[]; config: Config } {
  const empty = SIDES.filter((side) => places(match, side) > 0 && seatsOn(match.seats, side).length === 0);
  // A host who starts a lobby that nobody joined means to play.
  const hosted = match.emptySide === 'host' ? empty : empty.slice(0, match.seats.length === 0 ? 1 : 0);
  const seats = [...match.seats, ...hosted.map((side) => newSeat(match.host, side))];
  const config = modeOf(match).seating.fit(
    match.config,
    seatsOn(seats, 'humans').length,
    seatsOn(seats, 'zombies').length,
  );
  const dealt = seats.map((seat) => {
    const team = seatsOn(seats, seat.side);
    const place = team.indexOf(seat);
    return { ...seat, agents: playerAgents(config, seat.side).filter((_, index) => index % team.length === place) };
  });
  return { seats: dealt, config };
}
