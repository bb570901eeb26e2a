import { type Config, playerAgents } from '../../game/config/config.js';
import { Game } from '../../game/game.js';
import { unsafeStart } from '../../game/setup.js';
import { SIDES, type Side } from '../../game/world.js';
import type { Match, Person, Seat } from '../match.js';
import { fitParty, PARTY } from '../modes/party.js';
import { seatsOf } from '../phase.js';
import { type Command, restartWait } from './command.js';

/** More names than this would not fit in a message. */
const MOST_PEOPLE = 24;

export function newSeat(person: Person, side: Side): Seat {
  return { person, side, agents: [], presence: 'here', misses: 0, relieved: false, lastMoveTurn: 0 };
}

function isParty({ mode }: Match): boolean {
  return mode.kind === 'preset' && mode.name === 'party';
}

/** How many people a side has room for. */
export function places(match: Match, side: Side): number {
  if (isParty(match)) return PARTY.places[side];
  return side === 'humans' ? match.config.nhplayers : match.config.nzplayers;
}

export function seatsOn(seats: readonly Seat[], side: Side): Seat[] {
  return seats.filter((seat) => seat.side === side);
}

export function hasRoom(match: Match, side: Side): boolean {
  const most = isParty(match) ? PARTY.people : MOST_PEOPLE;
  return match.seats.length < most && seatsOn(match.seats, side).length < places(match, side);
}

/** The seats and the settings that the game would have if it began now. */
export function lineUp(match: Match): { seats: Seat[]; config: Config } {
  const empty = SIDES.filter((side) => places(match, side) > 0 && seatsOn(match.seats, side).length === 0);
  // A host who starts a lobby that nobody joined means to play.
  const hosted = match.emptySide === 'host' ? empty : empty.slice(0, match.seats.length === 0 ? 1 : 0);
  const seats = [...match.seats, ...hosted.map((side) => newSeat(match.host, side))];
  const [humans, zombies] = [seatsOn(seats, 'humans').length, seatsOn(seats, 'zombies').length];
  const config = isParty(match)
    ? fitParty(match.config, humans, zombies)
    : { ...match.config, nhplayers: humans && match.config.nhplayers, nzplayers: zombies && match.config.nzplayers };
  const dealt = seats.map((seat) => {
    const team = seatsOn(seats, seat.side);
    const place = team.indexOf(seat);
    return { ...seat, agents: playerAgents(config, seat.side).filter((_, index) => index % team.length === place) };
  });
  return { seats: dealt, config };
}

function inLobby(command: Command, onlyFor?: Person): Command {
  return (match, now) => {
    if (match.ending) return 'ended';
    if (match.game) return 'started';
    if (onlyFor && onlyFor.id !== match.host.id) return 'hostOnly';
    match.activeAt = now;
    return command(match, now);
  };
}

export function join(person: Person, side: Side): Command {
  return inLobby((match) => {
    if (seatsOf(match, person)[0]?.side === side) return 'already';
    match.seats = match.seats.filter((seat) => seat.person.id !== person.id);
    if (!hasRoom(match, side)) return 'sideFull';
    match.seats.push(newSeat(person, side));
    return {};
  });
}

export function leaveLobby(person: Person): Command {
  return inLobby((match) => {
    if (seatsOf(match, person).length === 0) return 'notPlaying';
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
    match.config.turntime = turntime;
    return {};
  }, person);
}

export function begin(person: Person): Command {
  return inLobby((match, now) => {
    const { seats, config } = lineUp(match);
    match.game = Game.start(config);
    match.config = match.game.config;
    match.seats = seats;
    match.unsafeStart = unsafeStart(config, match.game.world);
    restartWait(match, now);
    return { play: {} };
  }, person);
}
