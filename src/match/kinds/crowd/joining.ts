import { playerAgents } from '../../../game/config/config.js';
import { Random, randomSeed } from '../../../game/state/random.js';
import { SIDES, type World } from '../../../game/world.js';
import type { Change, Command, Effect } from '../../command.js';
import { newSeat, type Person } from '../../core.js';
import { infectionsBy } from '../../outcomes.js';
import { seatsOf } from '../../seats.js';
import { dropOut, end, isHost, startGame } from '../../steps.js';
import { type CrowdMatch, MOST_IN_CROWD } from './crowd.js';
import { fitCrowd } from './town.js';

function inCrowd(command: Command<CrowdMatch>): Command {
  return (match, now) => (match.kind !== 'crowd' ? 'stale' : match.ending ? 'ended' : command(match, now));
}

/** Joins the lobby, or once the game has begun, takes over one of the AI's zombies. */
export function joinCrowd(person: Person): Command {
  return inCrowd((match, now) => {
    if (seatsOf(match, person).length > 0) return 'already';
    if (match.seats.length >= MOST_IN_CROWD) return 'lobbyFull';
    const { game } = match;
    const agent = game && freeZombie(game.world);
    if (game && agent === undefined) return 'noZombieFree';
    if (agent !== undefined) game?.takeOver(agent);
    match.seats.push(
      agent === undefined
        ? newSeat(person, 'humans')
        : { ...newSeat(person, 'zombies'), agents: [agent], joinedAfter: game?.world.turn },
    );
    match.activeAt = now;
    return {};
  });
}

/** The nearest to a human of those that have bitten nobody, so that all of its bites will be its player's. */
function freeZombie(world: World): number | undefined {
  const bites = infectionsBy(world);
  const gap = (id: number): number => world.ground.gap(world.cellOf(id), world.cellOf(world.nearestEnemy(id)));
  const free = world
    .agents()
    .flatMap(({ id, kind, player, fell }) =>
      kind === 'zombie' && !player && !fell && !bites.has(id) ? { id, gap: gap(id) } : [],
    );
  return free.sort((a, b) => a.gap - b.gap)[0]?.id;
}

export function leaveCrowd(match: CrowdMatch, person: Person): Change {
  if (match.game) return dropOut(match, person);
  if (seatsOf(match, person).length === 0) return 'notJoined';
  match.seats = match.seats.filter((seat) => seat.person.id !== person.id);
  return {};
}

/** Begins before the countdown is over. */
export function hurryCrowd(person: Person, moderator: boolean): Command {
  return inCrowd((match, now) => {
    if (match.game) return 'started';
    if (!moderator && !isHost(match, person)) return match.host.id ? 'hostOnly' : 'scheduled';
    return match.seats.length === 0 ? 'nobodyJoined' : beginCrowd(match, now);
  });
}

/** Sizes the town to those who came, and draws the first zombies from among them. */
export function beginCrowd(match: CrowdMatch, now: number): Effect {
  if (match.seats.length === 0) return end(match, 'unused', now);
  const config = fitCrowd(match.config, match.seats.length);
  const places = SIDES.flatMap((side) => playerAgents(config, side).map((agent) => ({ side, agents: [agent] })));
  const order = Int32Array.from(places.keys());
  Random.fromSeed(config.seed ?? randomSeed(), 0).shuffle(order);
  const seats = match.seats.map((seat, index) => ({ ...seat, ...places[order[index] ?? 0] }));
  return startGame(match, seats, config, now);
}
