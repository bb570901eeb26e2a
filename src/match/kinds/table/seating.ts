import { type Config, playerAgents } from '../../../game/config/config.js';
import { SIDES, type Side } from '../../../game/world.js';
import { newSeat, type Seat } from '../../core.js';
import { tableModeOf } from '../../modes/table/tables.js';
import { seatsOf } from '../../seats.js';
import type { TableMatch } from './table.js';

export function seatsOn(seats: readonly Seat[], side: Side): Seat[] {
  return seats.filter((seat) => seat.side === side);
}

/** How many people a side has room for. */
export function places(match: TableMatch, side: Side): number {
  return tableModeOf(match).seating.places(match.config, side);
}

/** Whether a side has room for one more, beside some seats. */
export function hasRoom(match: TableMatch, seats: readonly Seat[], side: Side): boolean {
  return seats.length < tableModeOf(match).seating.mostPeople && seatsOn(seats, side).length < places(match, side);
}

/** Where the host sits if the game begins now, besides any seat that they took. */
function sidesForHost(match: TableMatch): Side[] {
  const count = (side: Side): number => seatsOn(match.seats, side).length;
  const empty = SIDES.filter((side) => places(match, side) > 0 && count(side) === 0);
  if (match.emptySide === 'host' && empty.length > 0) return empty;
  if (seatsOf(match, match.host).length > 0) return [];
  // A host who starts without joining means to play: beside the fewest others, and on the AI's side only as a last resort.
  const crowding = (side: Side): number => count(side) || match.seats.length + 1;
  const open = SIDES.filter((side) => hasRoom(match, match.seats, side));
  return open.sort((a, b) => crowding(a) - crowding(b)).slice(0, 1);
}

/** The seats and the settings that the game would have if it began now. */
export function lineUp(match: TableMatch): { seats: Seat[]; config: Config } {
  const hosted = sidesForHost(match);
  const seats = [...match.seats, ...hosted.map((side) => newSeat(match.host, side))];
  const config = tableModeOf(match).seating.fit(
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
