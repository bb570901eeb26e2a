// Steps that the commands of more than one kind are made of.

import type { Config } from '../game/config/config.js';
import type { Direction } from '../game/direction.js';
import { clockStart, expiryOf, turnTime } from './clocks.js';
import type { Alarm, Change, Effect, Move } from './command.js';
import type { Core, EndReason, Note, Person, Seat } from './core.js';
import { type Asked, agentsOf, asked, awaited, livingAgents, seatsOf } from './seats.js';

export function note(match: Core, type: Note['type'], seat: Seat): Note {
  return { type, turn: match.game?.world.nextTurn ?? 0, seat: match.seats.indexOf(seat) };
}

export function end(match: Core, reason: EndReason, at: number, by?: Person): Effect {
  match.ending = { reason, at, by };
  return {};
}

export function stopFor(match: Core, person: Person, now: number): Effect {
  return end(match, 'stopped', now, person);
}

export function isHost(match: Core, person: Person): boolean {
  return person.id === match.host.id;
}

/** Closes an unused lobby or a forgotten game. */
export function expiry(match: Core): Alarm {
  return { at: expiryOf(match), needs: 'nothing', ring: (now) => end(match, match.game ? 'idle' : 'unused', now) };
}

/** Ends a prompt whose time has run out, if it has a time. */
export function deadline(match: Core, ring: Alarm['ring']): Alarm[] {
  return turnTime(match) > 0 ? [{ at: clockStart(match) + turnTime(match), needs: 'prompt', ring }] : [];
}

export function startGame(match: Core, seats: Seat[], config: Config, now: number): Effect {
  match.seats = seats;
  match.since = match.activeAt = now;
  return { open: config, play: {} };
}

/** Notes a person's choice for an agent, and plays once nobody else is awaited. */
export function choose(match: Core, person: Person, agent: number, direction: Direction, now: number): Effect {
  const picks = new Map(match.picks);
  const seats = seatsOf(match, person);
  const first = !seats.some(({ agents }) => agents.some((id) => picks.has(id)));
  match.picks = [...picks.set(agent, direction.index)];
  match.activeAt = now;
  for (const seat of seats) {
    if (first) seat.moves++;
    seat.misses = 0;
    seat.lastMoveTurn = match.game?.world.nextTurn ?? 0;
  }
  return awaited(match).length === 0 ? { play: {} } : {};
}

/** A move that only somebody who is here and is asked for one may make. */
export function moveInTurn(match: Core, { person, prompt, direction, agent }: Move, now: number): Change {
  const seats = seatsOf(match, person);
  const mine = agentsOf(person, asked(match));
  if (prompt !== match.prompt && seats.some((seat) => seat.misses > 0)) return 'late';
  if (seats.some((seat) => seat.presence !== 'here')) return 'absent';
  if (seats.length === 0) return 'notPlaying';
  if (prompt !== match.prompt) return 'stale';
  const id = agent ?? mine[0];
  if (id === undefined || !mine.includes(id)) return 'notYourMove';
  return new Map(match.picks).get(id) === direction.index ? 'picked' : choose(match, person, id, direction, now);
}

/** Has the AI make the moves that some seats owe, and plays on. */
export function aiMovesFor(late: readonly Asked[]): Effect {
  return { play: { picks: new Map(late.flatMap(({ agents }) => agents.map((id) => [id, 'ai']))), actions: 1 } };
}

/** Gives a person's seat to the AI, or both if they play both sides. */
export function markAbsent(match: Core, person: Person, presence: 'away' | 'left'): void {
  for (const seat of seatsOf(match, person)) seat.presence = presence;
}

/** Gives a person's seats to the AI, and leaves the prompt as it is. */
export function dropOut(match: Core, person: Person): Change {
  const seats = seatsOf(match, person);
  if (seats.every(({ presence }) => presence === 'left')) return 'notPlaying';
  const playing = seats.find((seat) => livingAgents(match, seat).length > 0);
  markAbsent(match, person, 'left');
  return { notes: playing ? [note(match, 'left', playing)] : [] };
}

/** Takes a person's seats back from the AI, and leaves the prompt as it is. */
export function retakeSeats(match: Core, person: Person, now: number): Change {
  const seats = seatsOf(match, person);
  if (seats.length === 0) return 'notPlaying';
  if (seats.every((seat) => seat.presence === 'here')) return 'already';
  for (const seat of seats) {
    seat.presence = 'here';
    seat.returnedOn = match.prompt;
    seat.misses = 0;
  }
  match.activeAt = now;
  return {};
}
