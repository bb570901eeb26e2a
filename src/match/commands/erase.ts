import type { Person } from '../match.js';
import { NO_HOST } from '../match.js';
import { type Command, close } from './command.js';
import { leave } from './people.js';

const FORGOTTEN: Person = { id: '', name: '' };

/** Leaves the match, and takes the person's id and name out of it. */
export function erase(person: Person): Command {
  return (match, now) => {
    const left = leave(person)(match, now);
    for (const seat of match.seats) if (seat.person.id === person.id) seat.person = FORGOTTEN;
    if (match.ending?.by?.id === person.id) match.ending = { ...match.ending, by: FORGOTTEN };
    if (match.host.id === person.id && match.crowd) match.host = NO_HOST;
    if (match.host.id === person.id) match.hostLeft = false;
    if (match.host.id === person.id) match.host = match.seats.find((seat) => seat.person.id)?.person ?? FORGOTTEN;
    const erased = person.id;
    match.results = match.results.filter(({ user }) => user !== erased);
    if (match.host === FORGOTTEN) close('stopped')(match, now);
    return typeof left === 'string' || match.ending ? { erased } : { ...left, erased };
  };
}
