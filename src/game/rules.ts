// The rules, in the order of docs/rules.md. Play, preview and replay all come through here.
// Wrapping is in state/torus.ts, starting cells in setup.ts, labels in world.ts, and when players choose in game.ts.
import type { Config } from './config/config.js';
import { type Direction, STAY } from './direction.js';
import type { Position } from './state/position.js';
import type { Random } from './state/random.js';
import { NOBODY, type Outcome, type Side } from './world.js';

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

/** In each turn the agents act in a fresh random order. */
export function orderTurn(order: Int32Array, random: Random): void {
  random.shuffle(order);
}

/** Every agent acts once in a turn. */
function beginTurn(position: Position): void {
  position.turn++;
  position.yetToAct = position.agentCount;
}

// An action

/**
 * An agent stays, or heads in one of eight directions. It moves if that cell is empty, and a zombie infects a
 * human there and stays put. Anything else is a bump.
 */
export function outcomeOf(position: Position, id: number, direction: Direction): Outcome {
  if (direction === STAY) return 'stay';
  const target = position.agentAhead(id, direction);
  if (target === NOBODY) return 'move';
  return position.isZombie(id) && !position.isZombie(target) ? 'infect' : 'bump';
}

/** Plays one action, on the board as it stands. Whatever comes of it, the action is spent. */
export function act(position: Position, id: number, direction: Direction): void {
  if (position.yetToAct === 0) beginTurn(position);
  const outcome = outcomeOf(position, id, direction);
  if (outcome === 'move') position.move(id, direction);
  if (outcome === 'infect') infect(position, position.agentAhead(id, direction), id);
  position.setLastAction(id, direction, outcome);
  position.actions++;
  position.yetToAct--;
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

/** Zombies win as the last human falls. Humans win if one is left after turn `maxturns`. Either can be at turn 0. */
export function winnerOf(position: Position): Side | undefined {
  if (position.count('human') === 0) return 'zombies';
  return position.turn >= position.maxturns && position.yetToAct === 0 ? 'humans' : undefined;
}
