// Missing deadlines, leaving a table and coming back.

import { isPromptShown, seenSince, turnTime } from '../../clocks.js';
import type { Change, Command, Effect } from '../../command.js';
import type { Person, Seat } from '../../core.js';
import { HOUR } from '../../durations.js';
import { agentsOf, attended, awaited, isBetweenPeople, seatsOf } from '../../seats.js';
import { aiMovesFor, dropOut, markAbsent, note, retakeSeats } from '../../steps.js';
import { isDuel, isGivenUp, unlessGivenUp } from './duel.js';
import { atTable, quit } from './lobby.js';
import { phaseOf, type TableMatch } from './table.js';

const MISSES_ALLOWED = 3;
/** Where no clock ends a prompt, the others can hand a seat to the AI once it has kept them waiting this long. */
export const HAND_OVER_AFTER = HOUR;

export function hasMissedTooMany({ misses }: Seat): boolean {
  return misses >= MISSES_ALLOWED;
}

export function timeOut(match: TableMatch, now: number): Change {
  const late = awaited(match);
  // A deadline is missed by a person, whichever of their seats it was for.
  const missed = match.seats.filter(({ person }) => agentsOf(person, late).length > 0);
  for (const seat of missed) seat.misses++;
  for (const { person } of missed.filter(hasMissedTooMany)) markAbsent(match, person, 'away');
  const notes = late.map(({ seat }) => note(match, seat.presence === 'away' ? 'away' : 'timeout', seat));
  // If they were the last ones here, the move that they missed is still made.
  return unlessGivenUp(match, { notes, ...aiMovesFor(late) }, now);
}

/** Plays on, if nobody who is here still has to pick. */
function playingOn(match: TableMatch, effect: Effect): Effect {
  return phaseOf(match) === 'prompt' && awaited(match).length === 0 ? { ...effect, play: {} } : effect;
}

export function leaveTable(match: TableMatch, person: Person, now: number): Change {
  if (!match.game) return quit(person)(match, now);
  const change = dropOut(match, person);
  return typeof change === 'string' ? change : unlessGivenUp(match, playingOn(match, change), now);
}

/** Retakes seats, with a full turn's time for a move that is due. That ends a skip. */
export function returnToTable(match: TableMatch, person: Person, now: number): Change {
  if (isGivenUp(match)) return 'ended';
  const seats = seatsOf(match, person);
  const wasDeserted = attended(match).size === 0;
  // Once for each prompt, or leaving and coming back would hold the game up for ever.
  const firstReturn = seats.every((seat) => seat.returnedOn !== match.prompt);
  const change = retakeSeats(match, person, now);
  if (typeof change === 'string') return change;
  if (match.drive === 'skipping' && attended(match).size > 0) match.drive = 'playing';
  if (wasDeserted || (firstReturn && agentsOf(person, awaited(match)).length > 0)) match.since = now;
  return { notes: seats.slice(0, 1).map((seat) => note(match, 'back', seat)), play: {} };
}

/** From when the others need wait no longer for a prompt that is untimed, or whose clock keeps stopping. */
export function overdueAt(match: TableMatch): number | undefined {
  const waiting = phaseOf(match) === 'prompt' && isBetweenPeople(match) && isPromptShown(match);
  return waiting ? seenSince(match) + Math.max(HAND_OVER_AFTER, turnTime(match)) : undefined;
}

export function isOverdue(match: TableMatch): boolean {
  return match.found.at >= (overdueAt(match) ?? Infinity);
}

/** Gives the AI the seats that are overdue. In a duel that is one missed deadline. */
export function handOver(person: Person, prompt: number): Command {
  return atTable((match, now) => {
    if (!seatsOf(match, person).some(({ presence }) => presence === 'here')) return 'notPlaying';
    if (prompt !== match.prompt) return 'stale';
    const late = awaited(match).filter(({ seat }) => seat.person.id !== person.id);
    if (!isOverdue(match) || late.length === 0) return 'tooSoon';
    match.activeAt = now;
    if (isDuel(match)) return timeOut(match, now);
    for (const { seat } of late) markAbsent(match, seat.person, 'away');
    return playingOn(match, { notes: late.map(({ seat }) => note(match, 'handedOver', seat)) });
  });
}

/** When the host has gone, hosting passes to somebody who is seated and here, so that the match is not stranded. */
export function passHosting(match: TableMatch): void {
  const heir = match.seats.find(({ presence }) => presence === 'here');
  const seats = seatsOf(match, match.host);
  // A host without a seat may just be watching. That matters only once nobody else can move the game on.
  const gone =
    seats.length === 0
      ? match.hostLeft || phaseOf(match) === 'deserted'
      : seats.every(({ presence }) => presence !== 'here');
  if (match.ending || !heir || !gone) return;
  match.host = heir.person;
  match.hostLeft = false;
}
