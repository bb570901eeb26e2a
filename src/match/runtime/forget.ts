import { type Command, close } from '../commands/command.js';
import { leaveLobby } from '../commands/lobby.js';
import { leave } from '../commands/moves.js';
import type { Person } from '../match.js';
import { dayOf } from '../modes/daily.js';
import type { MatchStore } from '../ports.js';
import type { Matches } from './matches.js';

const FORGOTTEN: Person = { id: '', name: '' };

/** Leaves the match, and takes the person's id and name out of it. */
function erase(person: Person): Command {
  return (match, now) => {
    const left = (match.game ? leave : leaveLobby)(person)(match, now);
    for (const seat of match.seats) if (seat.person.id === person.id) seat.person = FORGOTTEN;
    if (match.host.id === person.id) match.host = match.seats.find((seat) => seat.person.id)?.person ?? FORGOTTEN;
    if (match.host === FORGOTTEN && !match.ending) return close('stopped')(match, now);
    return typeof left === 'string' ? {} : left;
  };
}

/** Erases a person from every match, which stays whole for the others. Returns how many there were. */
export async function forget(matches: Matches, store: MatchStore, user: string, now: number): Promise<number> {
  const ids = store.matchesOf(user);
  store.eraseDirectMessages(user);
  store.markDailyTries(user, dayOf(now));
  for (const id of ids) {
    const { refused } = await matches.changeInBulk(id, erase({ id: user, name: '' }));
    // A damaged match can't be edited, and may hold the name.
    if (refused === 'damaged') store.remove(id);
  }
  store.erasePerson(user);
  return ids.length;
}
