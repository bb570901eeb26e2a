// The rules, in the order of docs/rules.md. Play, preview and replay all come through here.
// Wrapping is in state/torus.ts, starting cells in setup.ts, labels in world.ts, and when players choose in game.ts.
import type { Config } from './config/config.js';
import { type Direction, STAY } from './direction.js';
import type { Position } from './state/position.js';
import type { Random } from './state/random.js';
import { NOBODY, type Outcome, type Side, type Tile } from './world.js';

// The start

/** Ids count from 0, zombies first, and the first of each side belong to players. */
export function startingRole(
  { nzombies, nzplayers, nhplayers }: Config,
  id: number,
): { zombie: boolean; player: boolean } {
  const zombie = id < nzombies;
  return { zombie, player: zombie ? id < nzplayers : id - nzombies < nhplayers };
}

// A turn

/**
 * In each turn those on the board act in a fresh random order. In a fixed order the humans act by id, and then the
 * zombies by id. `last` is the order of the turn before, and may be changed.
 */
export function orderTurn(position: Position, last: Int32Array, random: Random): Int32Array {
  const order = last.length === onBoard(position) ? last : last.filter((id) => position.isOnBoard(id));
  if (position.config.order === 'fixed')
    order.sort((a, b) => Number(position.isZombie(a)) - Number(position.isZombie(b)) || a - b);
  else random.shuffle(order);
  return order;
}

/** Every agent on the board acts once in a turn. */
function beginTurn(position: Position): void {
  position.turn++;
  position.yetToAct = onBoard(position);
}

function onBoard(position: Position): number {
  return position.agentCount - position.escaped;
}

// An action

/**
 * An agent stays, or heads in one of eight directions. It moves if that cell is empty, and a zombie infects a
 * human there and stays put. A human escapes by an open exit. Anything else is a bump, walls and closed edges too.
 */
export function outcomeOf(position: Position, id: number, direction: Direction): Outcome {
  if (direction === STAY) return 'stay';
  if (!position.featureless) {
    const tile = tileAhead(position, id, direction);
    if (tile === 'wall') return 'bump';
    if (tile === 'exit') return position.ground.exitsOpen && !position.isZombie(id) ? 'escape' : 'bump';
  }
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

/** Plays one action, on the board as it stands. Whatever comes of it, the action is spent. */
export function act(position: Position, id: number, direction: Direction): void {
  if (position.yetToAct === 0) beginTurn(position);
  const outcome = outcomeOf(position, id, direction);
  if (!position.featureless && takesSupply(position, id, direction, outcome))
    position.ground.take(position.cellAhead(id, direction));
  if (outcome === 'move' || outcome === 'escape') position.move(id, direction);
  if (outcome === 'escape') position.remove(id, position.turn);
  if (outcome === 'infect') infect(position, position.agentAhead(id, direction), id);
  position.spendAction(id, direction, outcome);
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
