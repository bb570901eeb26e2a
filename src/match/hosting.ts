import { isDuellist } from './duel.js';
import type { Match, Person } from './match.js';
import { phaseOf, seatsOf } from './phase.js';

/** When the host has gone, hosting passes to somebody who is seated and here, so that the match is not stranded. */
export function passHosting(match: Match): void {
  const heir = match.seats.find(({ presence }) => presence === 'here');
  // A crowd needs no host, and a stranger must not come to be able to stop it.
  if (match.ending || match.crowd || !heir || !isHostGone(match)) return;
  match.host = heir.person;
  match.hostLeft = false;
}

function isHostGone(match: Match): boolean {
  const seats = seatsOf(match, match.host);
  // A host without a seat may just be watching. That matters only once nobody else can move the game on.
  if (seats.length === 0) return match.hostLeft || phaseOf(match) === 'deserted';
  return seats.every(({ presence }) => presence !== 'here');
}

/** Up to this many people are a circle of friends. Anybody can host a crowd, so a larger one is the moderators' to run. */
const SMALL_CROWD = 12;

/** Whether somebody may stop a match, or move a crowd's board. */
export function mayRun(match: Match, person: Person, moderator: boolean): boolean {
  const large = match.crowd && match.game && match.seats.length > SMALL_CROWD;
  return moderator || isDuellist(match, person) || (person.id === match.host.id && !large);
}
