import { hasPlayers } from '../game/world.js';
import type { Match, Person, Seat } from './match.js';

/** `deserted`: players' agents are alive, but none of their owners is here. */
export type Phase = 'lobby' | 'prompt' | 'automatic' | 'deserted' | 'ended';

export function phaseOf(match: Match): Phase {
  if (match.ending) return 'ended';
  const world = match.game?.world;
  if (!world) return 'lobby';
  if (match.drive === 'skipping' || !hasPlayers(world)) return 'automatic';
  // A crowd's clock goes on, even if the AI has every seat just now.
  const isAttended = ({ presence, agents }: Seat): boolean =>
    presence === 'here' && agents.some((id) => world.isPlayer(id));
  return match.crowd || match.seats.some(isAttended) ? 'prompt' : 'deserted';
}

/** The agents of a seat that the AI has not taken for good. */
export function livingAgents(match: Match, seat: Seat): number[] {
  return seat.agents.filter((id) => match.game?.world.isPlayer(id));
}

/** Whether a seat has won by an exit, and has no agent left to play. */
export function hasEscaped(match: Match, seat: Seat): boolean {
  const escaped = seat.agents.some((id) => match.game?.world.isOnBoard(id) === false);
  return escaped && seat.outcome === 'won' && livingAgents(match, seat).length === 0;
}

/** The agents that somebody is here to play. */
export function attended(match: Match): Set<number> {
  if (match.drive === 'skipping') return new Set();
  const agents = new Set<number>();
  for (const seat of match.seats)
    if (seat.presence === 'here') for (const id of livingAgents(match, seat)) agents.add(id);
  return agents;
}

export interface Due {
  readonly seat: Seat;
  readonly agents: number[];
}

/** The seats that this prompt asks for a move, whether or not they have picked one. */
export function asked(match: Match): Due[] {
  const due = new Set(phaseOf(match) === 'prompt' ? match.game?.due() : []);
  return match.seats
    .map((seat) => ({ seat, agents: seat.agents.filter((id) => due.has(id)) }))
    .filter(({ seat, agents }) => seat.presence === 'here' && agents.length > 0);
}

/** The seats that the game is waiting for. */
export function awaited(match: Match): Due[] {
  const picks = new Map(match.picks);
  return asked(match)
    .map(({ seat, agents }) => ({ seat, agents: agents.filter((id) => !picks.has(id)) }))
    .filter(({ agents }) => agents.length > 0);
}

/** The agents that a person has among some due seats. */
export function agentsOf(person: Person, seats: readonly Due[]): number[] {
  return seats.flatMap(({ seat, agents }) => (seat.person.id === person.id ? agents : []));
}

export function seatsOf(match: Match, person: Person): Seat[] {
  return match.seats.filter((seat) => seat.person.id === person.id);
}

/** Everyone with a seat, once each. */
export function peopleIn(match: Match): Person[] {
  return [...new Map(match.seats.map(({ person }, index) => [person.id || index, person])).values()];
}

export function isSolo(match: Match): boolean {
  return peopleIn(match).length === 1;
}

export function isBetweenPeople(match: Match): boolean {
  return peopleIn(match).length > 1;
}

export function takesPart(match: Match, person: Person): boolean {
  return person.id === match.host.id || seatsOf(match, person).length > 0;
}
