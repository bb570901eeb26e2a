// The rules, in the order of docs/rules.md. Play, preview and replay all come through here.
// Wrapping is in state/torus.ts, starting cells in setup.ts, labels in world.ts, and when players choose in game.ts.
import type { Config } from './config/config.js';
import { type Direction, STAY } from './direction.js';
import type { Position } from './state/position.js';
import type { Random } from './state/random.js';
import type { Tile } from './tiles.js';
import { NOBODY, type Outcome, type Side } from './world.js';

// The start

/** Ids count from 0, zombies first. The first of each side belong to players, and the last zombies are the runners. */
export function startingRole(
  { nzombies, nzplayers, nhplayers }: Config,
  id: number,
): { zombie: boolean; player: boolean } {
  const zombie = id < nzombies;
  return { zombie, player: zombie ? id < nzplayers : id - nzombies < nhplayers };
}

// A turn

/**
 * In each turn those on the board act in a fresh random order. With `humansfirst` all humans then go before the zombies,
 * and in a fixed order each side also goes by id. `last` is the order of the turn before, and may be changed.
 */
export function orderTurn(position: Position, last: Int32Array, random: Random): Int32Array {
  const order = last.length === position.onBoard ? last : last.filter((id) => position.isOnBoard(id));
  const rule = position.config.order ?? 'random';
  const bySide = (a: number, b: number): number => Number(position.isZombie(a)) - Number(position.isZombie(b));
  if (rule === 'fixed') return order.sort((a, b) => bySide(a, b) || a - b);
  random.shuffle(order);
  if (rule === 'humansfirst') order.sort(bySide);
  return order;
}

/** Every agent on the board acts once in a turn. */
function beginTurn(position: Position): void {
  position.turn++;
  position.yetToAct = position.onBoard;
}

// An action

/** What comes of heading for each tile. Nothing means that it depends on who stands there. */
const ENTERING: Readonly<Record<Tile, (position: Position, id: number, direction: Direction) => Outcome | undefined>> =
  {
    floor: () => undefined,
    supply: () => undefined,
    wall: () => 'bump',
    exit: (position, id) => (position.ground.exitsOpen && !position.isZombie(id) ? 'escape' : 'bump'),
    pit: (position, id) => (position.isZombie(id) && !position.isPlayer(id) ? 'fall' : 'bump'),
    crate(position, id, direction) {
      const beyond = position.ground.next(position.cellAhead(id, direction), direction);
      const gives = takesCrate(position.ground.tileOf(beyond), direction) && position.idOn(beyond) === NOBODY;
      return gives && !position.isZombie(id) ? 'push' : 'bump';
    },
  };

/** A crate goes north, east, south or west, onto bare floor or into a pit. */
export function takesCrate(beyond: Tile, { dx, dy }: Direction): boolean {
  return (dx === 0 || dy === 0) && (beyond === 'floor' || beyond === 'pit');
}

/** A crate that goes into a pit fills it. */
export function underCrate(beyond: Tile): Tile {
  return beyond === 'pit' ? 'floor' : 'crate';
}

/**
 * An agent stays, or heads in one of eight directions. Where the ground lets it, it moves if that cell is empty, and a
 * zombie infects a human there and stays put. Anything else is a bump. Beyond a closed edge, all is wall.
 */
export function outcomeOf(position: Position, id: number, direction: Direction): Outcome {
  if (direction === STAY) return 'stay';
  const onGround = position.featureless
    ? undefined
    : ENTERING[tileAhead(position, id, direction)](position, id, direction);
  if (onGround) return onGround;
  const target = position.agentAhead(id, direction);
  if (target === NOBODY) return 'move';
  return position.isZombie(id) && !position.isZombie(target) ? 'infect' : 'bump';
}

/** A human that moves onto a supply takes it for its side. Zombies leave it. */
export function takesSupply(position: Position, id: number, direction: Direction, outcome: Outcome): boolean {
  return outcome === 'move' && tileAhead(position, id, direction) === 'supply' && !position.isZombie(id);
}

function tileAhead(position: Position, id: number, direction: Direction): Tile {
  return position.ground.tileOf(position.cellAhead(id, direction));
}

/** Plays one action on the board as it stands. Whatever comes of it, the action is spent, but for a runner's first move. */
export function act(position: Position, id: number, direction: Direction): void {
  if (position.yetToAct === 0) beginTurn(position);
  const outcome = outcomeOf(position, id, direction);
  if (outcome === 'infect') infect(position, position.agentAhead(id, direction), id);
  else if (outcome !== 'stay' && outcome !== 'bump') {
    if (!position.featureless) changeGround(position, id, direction, outcome);
    position.move(id, direction);
    if (outcome === 'escape' || outcome === 'fall') position.remove(id, position.turn);
  }
  if (position.runners.length > 0)
    position.midStride = outcome === 'move' && position.isRunner(id) && !position.midStride;
  position.spendAction(id, direction, outcome);
}

/** A supply that is taken, a pit that is fallen into and a crate that is pushed all leave floor. */
function changeGround(position: Position, id: number, direction: Direction, outcome: Outcome): void {
  const { ground } = position;
  if (takesSupply(position, id, direction, outcome)) ground.taken++;
  else if (outcome !== 'fall' && outcome !== 'push') return;
  const ahead = position.cellAhead(id, direction);
  const beyond = ground.next(ahead, direction);
  ground.set(ahead, 'floor');
  if (outcome === 'push') ground.set(beyond, underCrate(ground.tileOf(beyond)));
}

/**
 * The infected are zombies at once, and act as such if their action in this turn is still to come. The AI takes
 * over a player's agent, unless `bitten` is `keep`.
 */
function infect(position: Position, human: number, zombie: number): void {
  if (position.config.bitten !== 'keep') position.handToAi(human);
  position.makeZombie(human);
  position.setInfection(human, position.turn, zombie);
}

// The end

/**
 * The game ends when no human is left on the board, or after turn `maxturns`. Either can be at turn 0. With an exit,
 * humans win if one has escaped. Without, they win if one is left.
 */
export function winnerOf(position: Position): Side | undefined {
  const left = position.count('human');
  if (left > 0 && (position.turn < position.maxturns || position.yetToAct > 0)) return undefined;
  return (position.ground.hasExit ? position.escaped : left) > 0 ? 'humans' : 'zombies';
}
