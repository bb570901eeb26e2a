import { isSlow, turnTime } from '../../clocks.js';
import type { Command, Rules } from '../../command.js';
import { NOBODY, type Person, type Seat } from '../../core.js';
import { SECOND } from '../../durations.js';
import { tableModeOf } from '../../modes/table/tables.js';
import { recordOutcomes } from '../../outcomes.js';
import { multiplierOf, POINTS, scorer, speedBonus } from '../../score.js';
import { agentsOf, awaited, isBetweenPeople, isSolo } from '../../seats.js';
import { deadline, end, expiry, isHost, markAbsent, moveInTurn, stopFor } from '../../steps.js';
import { HAND_OVER_AFTER, leaveTable, passHosting, returnToTable, timeOut } from './absence.js';
import { isDuel, isDuellist, isGivenUp, unlessGivenUp } from './duel.js';
import { atTable, openTable } from './lobby.js';
import { phaseOf, type TableMatch } from './table.js';
import { nextStep } from './watching.js';

const FIRST_REMINDER = 30 * SECOND;

export const TABLE: Rules<TableMatch> = {
  start: openTable,
  move: moveInTurn,
  leave: leaveTable,
  comeBack: returnToTable,
  /** A duellist gives it up, and unlike one who left, keeps their place in a rematch. */
  stop(match, person, now) {
    if (!isDuellist(match, person)) return stopFor(match, person, now);
    markAbsent(match, person, 'away');
    return unlessGivenUp(match, {}, now);
  },
  mayStop: (match, person) => isHost(match, person) || isDuellist(match, person),
  replaceHost(match, now) {
    match.hostLeft = false;
    match.host = match.seats.find(({ person }) => person.id)?.person ?? NOBODY;
    if (match.host === NOBODY && !match.ending) end(match, 'stopped', now);
  },
  alarms(match) {
    const phase = phaseOf(match);
    if (isGivenUp(match)) return [{ at: 0, needs: 'nothing', ring: (now) => unlessGivenUp(match, {}, now) }];
    if (phase === 'prompt') return [expiry(match), ...deadline(match, (now) => timeOut(match, now))];
    return [expiry(match), ...(phase === 'automatic' ? nextStep(match) : [])];
  },
  reminders(match) {
    const time = turnTime(match);
    if (time === 0) return isSolo(match) ? [] : [FIRST_REMINDER, HAND_OVER_AFTER];
    const first = Math.min(time / 2, FIRST_REMINDER);
    return isSlow(match) ? [first, time * 0.75] : [first];
  },
  isPrivate: () => false,
  endsWithItsPlayers: (match) => !tableModeOf(match).playsOn && match.seats.length > 0,
  settle(match) {
    recordOutcomes(match);
    passHosting(match);
  },
  worth(match) {
    const { ending, seats, ranked } = match;
    const versus = isBetweenPeople(match) && new Set(seats.map(({ side }) => side)).size > 1;
    const factor = tableModeOf(match).evenSides ? 1 : multiplierOf(match);
    const score =
      ending?.reason === 'resigned'
        ? ({ outcome }: Seat): number => (outcome === 'won' ? POINTS.win : 0)
        : scorer(match, (world, seat) => POINTS.win + speedBonus(world, seat));
    return (seat) => ({ score: factor * score(seat), ranked, versus });
  },
  isRated: (match) => match.ranked && isDuel(match),
};

/** Takes the game off the leaderboard. The hint itself is the caller's to show, once this is saved. */
export function takeHint(person: Person): Command {
  return atTable((match) => {
    if (!isSolo(match)) return 'soloOnly';
    if (agentsOf(person, awaited(match)).length === 0) return 'notYourMove';
    match.ranked = false;
    return {};
  });
}
