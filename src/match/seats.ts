// Who sits in a match, and whom it waits for.

import { hasPlayers } from '../game/world.js';
import type { Core, Person, Seat } from './core.js';

/** The agents of a seat that the AI has not taken for good. */
export function livingAgents(match: Core, seat: Seat): number[] {
  return seat.agents.filter((id) => match.game?.world.isPlayer(id));
}

/** Whether a seat has won by an exit, and has no agent left to play. */
export function hasEscaped(match: Core, seat: Seat): boolean {
  const escaped = seat.agents.some((id) => match.game?.world.isOnBoard(id) === false);
  return escaped && seat.outcome === 'won' && livingAgents(match, seat).length === 0;
}

/** The agents that somebody is here to play. */
export function attended(match: Core): Set<number> {
  return new Set(match.seats.flatMap((seat) => (seat.presence === 'here' ? livingAgents(match, seat) : [])));
}

/** Whether the game stands before a turn in which a player's agent acts. */
export function isPrompting({ game, ending }: Core): boolean {
  return game !== undefined && !ending && hasPlayers(game.world);
}

export interface Asked {
  readonly seat: Seat;
  readonly agents: number[];
}

/** The seats that this prompt asks for a move, whether or not they have picked one. */
export function asked(match: Core): Asked[] {
  const due = new Set(isPrompting(match) ? match.game?.due() : []);
  return match.seats
    .map((seat) => ({ seat, agents: seat.agents.filter((id) => due.has(id)) }))
    .filter(({ seat, agents }) => seat.presence === 'here' && agents.length > 0);
}

/** The seats that the game is waiting for. */
export function awaited(match: Core): Asked[] {
  const picks = new Map(match.picks);
  return asked(match)
    .map(({ seat, agents }) => ({ seat, agents: agents.filter((id) => !picks.has(id)) }))
    .filter(({ agents }) => agents.length > 0);
}

/** The agents that a person has among some seats. */
export function agentsOf(person: Person, seats: readonly Asked[]): number[] {
  return seats.flatMap(({ seat, agents }) => (seat.person.id === person.id ? agents : []));
}

export function seatsOf(match: Core, person: Person): Seat[] {
  return match.seats.filter((seat) => seat.person.id === person.id);
}

/** Everyone with a seat, once each. */
export function peopleIn(match: Core): Person[] {
  return [...new Map(match.seats.map(({ person }, index) => [person.id || index, person])).values()];
}

export function isSolo(match: Core): boolean {
  return peopleIn(match).length === 1;
}

export function isBetweenPeople(match: Core): boolean {
  return peopleIn(match).length > 1;
}

export function takesPart(match: Core, person: Person): boolean {
  return person.id === match.host.id || seatsOf(match, person).length > 0;
}
