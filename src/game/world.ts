import type { Direction, Offset } from './direction.js';

export const SIDES = ['humans', 'zombies'] as const;
/** One of the two teams. */
export type Side = (typeof SIDES)[number];

export const KINDS = ['zombie', 'human'] as const;
/** What an agent is now. */
export type Kind = (typeof KINDS)[number];

export const OUTCOMES = ['stay', 'move', 'bump', 'infect'] as const;
/** What comes of heading in a direction. */
export type Outcome = (typeof OUTCOMES)[number];

/** The id that stands for no agent. */
export const NOBODY = -1;

/** Who an agent was at some moment. */
export interface Identity {
  readonly id: number;
  readonly kind: Kind;
  readonly player: boolean;
}

/** An agent as it stands. */
export interface Agent extends Identity {
  readonly x: number;
  readonly y: number;
  /** Its latest action, once it has acted. */
  readonly last: { readonly direction: Direction; readonly outcome: Outcome } | undefined;
  /** Set for a zombie that began as a human. */
  readonly infected: { readonly turn: number; readonly by: number } | undefined;
}

/** One action, with both agents as they were just before it. */
export interface Action extends Offset {
  readonly type: Outcome;
  readonly turn: number;
  readonly agent: Identity;
  /** Who was infected or bumped. */
  readonly target?: Identity | undefined;
}

/** The board as AIs and views see it: read-only, and without the order of play or the random state. */
export interface World {
  readonly xdim: number;
  readonly ydim: number;
  readonly maxturns: number;
  readonly agentCount: number;
  /** How many actions have been played. */
  readonly actions: number;
  /** The turn of the latest action, or 0 before the first. */
  readonly turn: number;
  /** The turn that the next action belongs to. */
  readonly nextTurn: number;
  /** Set once the game is over. */
  readonly winner: Side | undefined;
  count(kind: Kind): number;
  playerCount(kind: Kind): number;
  agent(id: number): Agent;
  agents(): Agent[];
  xOf(id: number): number;
  yOf(id: number): number;
  isZombie(id: number): boolean;
  isPlayer(id: number): boolean;
  /** The id of the agent on a cell, or `NOBODY`. Coordinates wrap. */
  idAt(x: number, y: number): number;
  /** Bits 0–1: 0 none, 1 human, 2 zombie. Bit 2: a player's agent. From bit 3: the id. */
  packedCell(x: number, y: number): number;
  /** The shortest way from one agent to another. */
  offset(from: number, to: number): Offset;
  /** The enemy with the least (distance, dx, dy), or `NOBODY`. */
  nearestEnemy(id: number): number;
  /** What would happen if the agent headed that way now. */
  preview(id: number, direction: Offset): Outcome;
}

/** Chooses an agent's action. Only the signs of `dx` and `dy` count. */
export type Ai = (world: World, id: number) => Offset;

/** An AI that answers with one of the nine directions, as the built-in ones do. */
export type DirectionAi = (world: World, id: number) => Direction;

/** `z` or `h` and the id in hex, with a capital for a player's agent: `z0A`, `H19`. */
export function label({ id, kind, player }: Identity): string {
  const letter = kind === 'zombie' ? 'z' : 'h';
  return (player ? letter.toUpperCase() : letter) + id.toString(16).toUpperCase().padStart(2, '0');
}

export function hasPlayers(world: World): boolean {
  return world.playerCount('human') + world.playerCount('zombie') > 0;
}

export function otherSide(side: Side): Side {
  return side === 'humans' ? 'zombies' : 'humans';
}
