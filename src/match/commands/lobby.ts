import { otherSide, SIDES, type Side } from '../../game/world.js';
import { type Match, newSeat, type Person, type Seat } from '../match.js';
import { seatsOf } from '../phase.js';
import { hasRoom, lineUp } from '../seating.js';
import type { Effect } from './command.js';
import { type Command, restartWait } from './command.js';

function inLobby(command: Command, onlyFor?: Person): Command {
  return (match, now) => {
    if (match.ending) return 'ended';
    if (match.game) return 'started';
    // A crowd has commands of its own.
    if (match.crowd) return 'stale';
    if (onlyFor && onlyFor.id !== match.host.id) return 'hostOnly';
    const effect = command(match, now);
    if (typeof effect !== 'string') match.activeAt = now;
    return effect;
  };
}

/** Seats some people in a new lobby, each once, and on the other side if theirs is full. */
export function openLobby(wanted: readonly Seat[]): Command {
  return (match) => {
    for (const seat of wanted) {
      const side = [seat.side, otherSide(seat.side)].find((one) => hasRoom(match, match.seats, one));
      if (side && seatsOf(match, seat.person).length === 0) match.seats.push({ ...seat, side });
    }
    return {};
  };
}

export function join(person: Person, side: Side): Command {
  return inLobby((match) => {
    if (seatsOf(match, person)[0]?.side === side) return 'already';
    const others = match.seats.filter((seat) => seat.person.id !== person.id);
    if (!hasRoom(match, others, side)) return hasRoom(match, others, otherSide(side)) ? 'sideFull' : 'lobbyFull';
    if (person.id === match.host.id) match.hostLeft = false;
    match.seats = [...others, newSeat(person, side)];
    return {};
  });
}

export function quit(person: Person): Command {
  return inLobby((match) => {
    const hosting = person.id === match.host.id && !match.hostLeft;
    if (seatsOf(match, person).length === 0 && !hosting) return 'notPlaying';
    match.hostLeft ||= hosting;
    match.seats = match.seats.filter((seat) => seat.person.id !== person.id);
    return {};
  });
}

export function giveEmptySide(person: Person, to: Match['emptySide']): Command {
  return inLobby((match) => {
    match.emptySide = to;
    return {};
  }, person);
}

export function setTurnTime(person: Person, turntime: number): Command {
  return inLobby((match) => {
    match.config = { ...match.config, turntime };
    return {};
  }, person);
}

export function begin(person: Person): Command {
  return inLobby((match, now) => {
    if (!mayBegin(match, person)) return 'hostOnly';
    return startGame(match, lineUp(match), now);
  });
}

export function startGame(match: Match, { seats, config }: Pick<Match, 'seats' | 'config'>, now: number): Effect {
  match.offered = { nzplayers: match.config.nzplayers, nhplayers: match.config.nhplayers };
  match.hostLeft = false;
  match.seats = seats;
  restartWait(match, now);
  return { open: config, play: {} };
}

/** A host who has taken no seat may have wandered off, so the players of a full lobby need not wait for them. */
function mayBegin(match: Match, person: Person): boolean {
  if (person.id === match.host.id) return true;
  const full = !SIDES.some((side) => hasRoom(match, match.seats, side));
  return full && seatsOf(match, match.host).length === 0 && seatsOf(match, person).length > 0;
}
