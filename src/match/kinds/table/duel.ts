// A duel is the one game that a player can give up, and the one that is rated.

import type { Change } from '../../command.js';
import type { Core, Person } from '../../core.js';
import { isBetweenPeople, seatsOf } from '../../seats.js';

const DUEL = 'preset:duel';
const MOVES_TO_COUNT = 3;

/** With one person, it is a game against the AI like any other. */
export function isDuel(match: Core): boolean {
  return match.mode === DUEL && match.game !== undefined && isBetweenPeople(match);
}

export function isDuellist(match: Core, person: Person): boolean {
  return isDuel(match) && seatsOf(match, person).length > 0;
}

/** Whether to give up now is to resign. Before both have made three moves, it aborts the duel. */
export function isUnderWay({ seats }: Core): boolean {
  return seats.every(({ moves }) => moves >= MOVES_TO_COUNT);
}

export function isGivenUp(match: Core): boolean {
  return !match.ending && isDuel(match) && match.seats.some(({ presence }) => presence !== 'here');
}

/** Ends a duel if one of its players has gone, and gives what then becomes of a change. */
export function unlessGivenUp(match: Core, change: Change, at: number): Change {
  if (typeof change === 'string' || !isGivenUp(match)) return change;
  const seat = match.seats.findIndex(({ presence }) => presence !== 'here');
  const resigned = isUnderWay(match);
  match.ending = { reason: resigned ? 'resigned' : 'aborted', at, seat };
  for (const [index, one] of match.seats.entries())
    one.outcome = !resigned ? 'unfinished' : index === seat ? 'lost' : 'won';
  return {};
}
