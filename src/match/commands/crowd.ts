import { playerAgents } from '../../game/config/config.js';
import { Random, randomSeed } from '../../game/state/random.js';
import type { World } from '../../game/world.js';
import { SIDES } from '../../game/world.js';
import type { CrowdPick, Match, Person, Refusal } from '../match.js';
import { newSeat } from '../match.js';
import { modeOf } from '../modes/index.js';
import { infectionsBy } from '../outcomes.js';
import { awaited, livingAgents, phaseOf, seatsOf } from '../phase.js';
import { countdownOf } from '../timers.js';
import type { Alarm, Command } from './command.js';
import { close } from './command.js';
import { startGame } from './lobby.js';
import type { Move } from './moves.js';
import { aiMovesFor } from './moves.js';

/** After this many missed deadlines in a row, a turn no longer waits for somebody. */
const MISSES_ALLOWED = 2;

/** Joins the lobby, or once the game has begun, takes over one of the AI's zombies. */
export function joinCrowd(person: Person): Command {
  return (match, now) => {
    if (!match.crowd) return 'stale';
    if (match.ending) return 'ended';
    if (seatsOf(match, person).length > 0) return 'already';
    if (match.seats.length >= modeOf(match).seating.mostPeople) return 'lobbyFull';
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
    return { seated: true };
  };
}

export function quitCrowd(person: Person): Command {
  return (match) => {
    if (match.ending || match.game) return match.ending ? 'ended' : 'started';
    if (seatsOf(match, person).length === 0) return 'notJoined';
    match.seats = match.seats.filter((seat) => seat.person.id !== person.id);
    return {};
  };
}

/** The nearest to a human of those that have bitten nobody, so that all of its bites will be its player's. */
function freeZombie(world: World): number | undefined {
  const bites = infectionsBy(world);
  const gap = (id: number): number => world.ground.gap(world.cellOf(id), world.cellOf(world.nearestEnemy(id)));
  const free = world
    .agents()
    .flatMap(({ id, kind, player }) => (kind === 'zombie' && !player && !bites.has(id) ? { id, gap: gap(id) } : []));
  return free.sort((a, b) => a.gap - b.gap)[0]?.id;
}

/** Begins before the countdown is over. */
export function hurryCrowd(person: Person, moderator: boolean): Command {
  return (match, now) => {
    if (!match.crowd) return 'stale';
    if (match.ending || match.game) return match.ending ? 'ended' : 'started';
    if (!moderator && person.id !== match.host.id) return 'hostOnly';
    return match.seats.length === 0 ? 'nobodyJoined' : beginCrowd(match, now);
  };
}

/** Sizes the town to those who came, and draws the first zombies from among them. */
const beginCrowd: Command = (match, now) => {
  if (match.seats.length === 0) return close('unused')(match, now);
  const config = modeOf(match).seating.fit(match.config, match.seats.length, 0);
  const places = SIDES.flatMap((side) => playerAgents(config, side).map((agent) => ({ side, agents: [agent] })));
  const order = Int32Array.from(places.keys());
  Random.fromSeed(config.seed ?? randomSeed(), 0).shuffle(order);
  const seats = match.seats.map((seat, index) => ({ ...seat, ...places[order[index] ?? 0] }));
  match.activeAt = now;
  return startGame(match, { seats, config }, now);
};

/** A person's move as a pick, or why it is none. It changes nothing. */
export function checkPick(match: Match, { person, prompt, direction }: Move): CrowdPick | Refusal {
  const index = match.seats.findIndex((seat) => seat.person.id === person.id);
  const seat = match.seats[index];
  if (match.ending) return 'ended';
  if (!seat) return 'notJoined';
  if (!match.game || prompt !== match.prompt) return 'stale';
  return livingAgents(match, seat).length === 0 ? 'escaped' : { prompt, seat: index, direction: direction.index };
}

/** Makes picks part of a match. To do so again changes nothing. A first pick also brings its player back. */
export function addPicks(match: Match, picks: readonly CrowdPick[]): void {
  const chosen = new Map(match.picks);
  for (const { prompt, seat: index, direction } of picks) {
    const seat = match.seats[index];
    const agent = seat?.agents[0];
    if (!seat || agent === undefined || prompt !== match.prompt) continue;
    if (!chosen.has(agent)) {
      seat.moves++;
      seat.misses = 0;
      seat.lastMoveTurn = match.game?.world.nextTurn ?? 0;
      seat.presence = seat.person.id ? 'here' : seat.presence;
    }
    chosen.set(agent, direction);
  }
  match.picks = [...chosen];
}

export function allHavePicked(match: Match): boolean {
  return match.picks.length > 0 && phaseOf(match) === 'prompt' && awaited(match).length === 0;
}

export function crowdAlarm(match: Match): Alarm | undefined {
  if (!match.game) return { at: countdownOf(match), command: beginCrowd };
  // A crash can come between the last pick and the turn that it ends. Whoever has picked has seen the prompt.
  return allHavePicked(match) ? { at: match.since, command: endCrowdTurn, evenUnseen: true } : undefined;
}

/** Plays the turn. The AI moves for whoever has not picked. */
export const endCrowdTurn: Command = (match, now) => {
  const late = awaited(match);
  for (const { seat } of late) if (++seat.misses >= MISSES_ALLOWED) seat.presence = 'away';
  // A turn that a clock ends is no sign of neglect, however long the turns are.
  match.activeAt = now;
  return aiMovesFor(late);
};
