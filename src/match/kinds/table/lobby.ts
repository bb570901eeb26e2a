import { otherSide, SIDES, type Side } from '../../../game/world.js';
import type { Change, Command } from '../../command.js';
import { newSeat, type Person, type Seat } from '../../core.js';
import { seatsOf } from '../../seats.js';
import { isHost, startGame } from '../../steps.js';
import { storageRefusal } from '../../storage.js';
import { hasRoom, lineUp } from './seating.js';
import type { TableMatch } from './table.js';

/** A command that only a table takes. */
export function atTable(command: Command<TableMatch>): Command {
  return (match, now) => (match.ending ? 'ended' : match.kind === 'table' ? command(match, now) : 'stale');
}

function inLobby(command: Command<TableMatch>, onlyFor?: Person): Command {
  return atTable((match, now) => {
    if (match.game) return 'started';
    if (onlyFor && (!isHost(match, onlyFor) || match.hostLeft)) return 'hostOnly';
    const change = command(match, now);
    if (typeof change !== 'string') match.activeAt = now;
    return change;
  });
}

/** Begins a game for one at once. Otherwise it seats some people, each once, and on the other side if theirs is full. */
export function openTable(match: TableMatch, wanted: readonly Seat[], now: number): Change {
  const players = match.config.nhplayers + match.config.nzplayers;
  const noRoom = storageRefusal(match, players === 0);
  if (noRoom || players <= 1) return noRoom ?? begin(match.host)(match, now);
  for (const seat of wanted) {
    const side = [seat.side, otherSide(seat.side)].find((one) => hasRoom(match, match.seats, one));
    if (side && seatsOf(match, seat.person).length === 0) match.seats.push({ ...seat, side });
  }
  return {};
}

export function join(person: Person, side: Side): Command {
  return inLobby((match) => {
    if (seatsOf(match, person)[0]?.side === side) return 'already';
    const others = match.seats.filter((seat) => seat.person.id !== person.id);
    if (!hasRoom(match, others, side)) return hasRoom(match, others, otherSide(side)) ? 'sideFull' : 'lobbyFull';
    if (isHost(match, person)) match.hostLeft = false;
    match.seats = [...others, newSeat(person, side)];
    return {};
  });
}

export function quit(person: Person): Command {
  return inLobby((match) => {
    const hosting = isHost(match, person) && !match.hostLeft;
    if (seatsOf(match, person).length === 0 && !hosting) return 'notPlaying';
    match.hostLeft ||= hosting;
    match.seats = match.seats.filter((seat) => seat.person.id !== person.id);
    return {};
  });
}

export function giveEmptySide(person: Person, to: TableMatch['emptySide']): Command {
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
    if (!mayBegin(match, person)) return match.hostLeft ? 'nobodyJoined' : 'hostOnly';
    const { seats, config } = lineUp(match);
    match.offered = { nzplayers: match.config.nzplayers, nhplayers: match.config.nhplayers };
    match.hostLeft = false;
    return startGame(match, seats, config, now);
  });
}

/** A host who has taken no seat may have wandered off, so the players of a full lobby need not wait for them. */
function mayBegin(match: TableMatch, person: Person): boolean {
  if (isHost(match, person)) return !match.hostLeft;
  const full = !SIDES.some((side) => hasRoom(match, match.seats, side));
  return full && seatsOf(match, match.host).length === 0 && seatsOf(match, person).length > 0;
}
