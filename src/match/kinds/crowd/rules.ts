import { isFreeForAll } from '../../../game/config/config.js';
import { isSlow, turnTime } from '../../clocks.js';
import type { Effect, Rules } from '../../command.js';
import { NOBODY } from '../../core.js';
import { recordOutcomes } from '../../outcomes.js';
import { scorer, speedBonus } from '../../score.js';
import { awaited, livingAgents, seatsOf } from '../../seats.js';
import { aiMovesFor, choose, deadline, end, expiry, isHost, retakeSeats, stopFor } from '../../steps.js';
import { storageRefusal } from '../../storage.js';
import { type CrowdMatch, startsAt } from './crowd.js';
import { beginCrowd, leaveCrowd } from './joining.js';

/** After this many missed deadlines in a row, a turn no longer waits for somebody. */
const MISSES_ALLOWED = 2;
/** Up to this many people are a circle of friends. Anybody can host a crowd, so a larger one is the moderators' to run. */
const SMALL_CROWD = 12;
const WIN = 300;

/** Plays the turn. The AI moves for whoever has not picked. */
function endTurn(match: CrowdMatch, now: number): Effect {
  const late = awaited(match);
  for (const { seat } of late) if (++seat.misses >= MISSES_ALLOWED) seat.presence = 'away';
  // A turn that a clock ends is no sign of neglect, however long the turns are.
  match.activeAt = now;
  return aiMovesFor(late);
}

/** The absent only flee, and might do so until the last turn. */
function waitsOnlyForAbsent({ game, seats }: CrowdMatch): boolean {
  const present = seats.filter(({ side, presence }) => side === 'humans' && presence === 'here');
  const isOut = (id: number): boolean => game !== undefined && (game.world.isZombie(id) || !game.world.isOnBoard(id));
  return game !== undefined && present.length > 0 && present.every(({ agents }) => agents.every(isOut));
}

export const CROWD: Rules<CrowdMatch> = {
  start(match, seats) {
    match.seats = [...seats];
    return storageRefusal(match, false) ?? {};
  },
  /** A pick also brings its player back. */
  move(match, { person, prompt, direction }, now) {
    const [seat] = seatsOf(match, person);
    if (!seat) return 'notJoined';
    if (!match.game || prompt !== match.prompt) return 'stale';
    const [agent] = livingAgents(match, seat);
    if (agent === undefined) return 'escaped';
    seat.presence = 'here';
    return choose(match, person, agent, direction, now).play ? endTurn(match, now) : {};
  },
  leave: leaveCrowd,
  comeBack: retakeSeats,
  stop: stopFor,
  mayStop: (match, person) => isHost(match, person) && match.seats.length <= SMALL_CROWD,
  // A crowd needs no host, and a stranger must not come to be able to stop it.
  replaceHost(match) {
    match.host = NOBODY;
  },
  alarms(match) {
    const ring = (now: number): Effect => (match.game ? endTurn : beginCrowd)(match, now);
    if (!match.game) return [{ at: startsAt(match), needs: 'board', ring }, expiry(match)];
    // The last who was awaited has left.
    if (match.picks.length > 0 && awaited(match).length === 0) return [{ at: 0, needs: 'nothing', ring }];
    return [expiry(match), ...deadline(match, ring)];
  },
  reminders: (match) => (isSlow(match) ? [turnTime(match) * 0.75] : []),
  isPrivate: () => false,
  endsWithItsPlayers: () => true,
  settle(match, since, now) {
    if (isFreeForAll(match.config) && !match.ending && waitsOnlyForAbsent(match)) end(match, 'out', now);
    // In a crowd with a random order, one bite of their own wins for a zombie.
    const bites = match.game?.world
      .agents()
      .flatMap(({ infected }) => (infected && infected.turn > since ? infected : []));
    recordOutcomes(match, (_, { agents, presence, joinedAfter = 0 }) =>
      presence === 'here' && bites?.some(({ by, turn }) => agents.includes(by) && turn > joinedAfter)
        ? 'won'
        : undefined,
    );
  },
  worth(match) {
    const score = scorer(match, (world, seat) => WIN + (seat.side === 'humans' ? speedBonus(world, seat) : 0));
    return (seat) => ({ score: score(seat), ranked: match.ranked });
  },
  isRated: () => false,
};
