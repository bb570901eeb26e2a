import type { Direction, Offset } from './direction.js';
import type { Feature, Tile } from './tiles.js';

export const SIDES = ['humans', 'zombies'] as const;
/** One of the two teams. */
export type Side = (typeof SIDES)[number];

export const KINDS = ['zombie', 'human'] as const;
/** What an agent is now. */
export type Kind = (typeof KINDS)[number];

/** An outcome's place here is its stored code, so a new one goes last. */
export const OUTCOMES = ['stay', 'move', 'bump', 'infect', 'escape', 'fall', 'push'] as const;
/** What comes of heading in a direction. */
export type Outcome = (typeof OUTCOMES)[number];

/** What may happen to a human before its next choice: no bite at all, a bite by bad luck, or a zombie within reach. */
export type Risk = 'none' | 'some' | 'high';

/** A cell's coordinates. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The walls, goals and edges of a board. Cells are numbered `y * xdim + x`, and all beyond a closed edge is -1. */
export interface Ground {
  readonly closed: boolean;
  /** It has never had anything but floor. */
  readonly empty: boolean;
  /** It goes up whenever a cell opens or closes to walkers. */
  readonly revision: number;
  readonly hasExit: boolean;
  readonly exitsOpen: boolean;
  /** How many supplies open the exits. */
  readonly needed: number;
  /** How many supplies the humans have taken. */
  readonly taken: number;
  /** Coordinates wrap. Beyond a closed edge, all is wall. */
  tileAt(x: number, y: number): Tile;
  tileOf(cell: number): Tile;
  /** In reading order. A supply that was taken is floor. */
  cellsOf(tile: Feature): number[];
  cellAt(x: number, y: number): number;
  pointOf(cell: number): Point;
  /** The cell that lies at an offset from another. */
  next(cell: number, offset: Offset): number;
  /** How many steps two cells would be apart with no walls. */
  gap(from: number, to: number): number;
  /** Whether an agent could stand there. */
  isWalkable(cell: number): boolean;
  /** The cells one step away that are walkable, or that pass another test. */
  neighbours(cell: number, test?: (cell: number) => boolean): number[];
}

/** The id that stands for no agent. */
export const NOBODY = -1;

/** Who an agent was at some moment. */
export interface Identity {
  readonly id: number;
  readonly kind: Kind;
  readonly player: boolean;
  /** Set for a zombie that takes two steps. */
  readonly runner?: true | undefined;
}

/** An agent as it stands. */
export interface Agent extends Identity {
  readonly x: number;
  readonly y: number;
  /** Its latest action, once it has acted. */
  readonly last: { readonly direction: Direction; readonly outcome: Outcome } | undefined;
  /** Set for a zombie that began as a human. */
  readonly infected: { readonly turn: number; readonly by: number } | undefined;
  /** Set for a human that has left the board. `x` and `y` are then its exit, and it is no player's any more. */
  readonly escaped?: { readonly turn: number };
  /** Set for a zombie that has left the board. `x` and `y` are then where its pit was. */
  readonly fell?: { readonly turn: number };
}

/** One action or one step of a runner's, with both agents as they were just before it. */
export interface Action extends Offset {
  readonly type: Outcome;
  readonly turn: number;
  readonly agent: Identity;
  /** Who was infected or bumped. A bump into the ground has none. */
  readonly target?: Identity | undefined;
  /** Set for a move that takes a supply. */
  readonly supply?: true | undefined;
}

/** The board as AIs and views see it: read-only, and without the order of play or the random state. */
export interface World {
  readonly xdim: number;
  readonly ydim: number;
  readonly maxturns: number;
  /** How many agents the game began with. Their ids count from 0. */
  readonly agentCount: number;
  /** How many humans have escaped. */
  readonly escaped: number;
  readonly ground: Ground;
  /** Whether all humans act before the zombies, as against in a random order. */
  readonly fixedOrder: boolean;
  /** How many actions have been played. */
  readonly actions: number;
  /** The turn of the latest action, or 0 before the first. */
  readonly turn: number;
  /** The turn that the next action belongs to. */
  readonly nextTurn: number;
  /** Set once the game is over. */
  readonly winner: Side | undefined;
  /** How many are on the board. */
  count(kind: Kind): number;
  playerCount(kind: Kind): number;
  agent(id: number): Agent;
  /** All of them, by id, with those who have escaped or fallen. */
  agents(): Agent[];
  isOnBoard(id: number): boolean;
  /** Whether it has acted in the turn that the next action belongs to. */
  hasActed(id: number): boolean;
  /** Its cell, as the ground numbers it. */
  cellOf(id: number): number;
  xOf(id: number): number;
  yOf(id: number): number;
  isZombie(id: number): boolean;
  isPlayer(id: number): boolean;
  isRunner(id: number): boolean;
  /** The id of the agent on a cell, or `NOBODY`. Coordinates wrap, unless the edges are closed. */
  idAt(x: number, y: number): number;
  idOn(cell: number): number;
  /** Bits 0–1: 0 none, 1 human, 2 zombie. Bit 2: a player's agent. From bit 3: the id. */
  packedCell(x: number, y: number): number;
  /** The shortest way from one agent to another, walls aside. */
  offset(from: number, to: number): Offset;
  /** The direction made of the signs of that offset. */
  bearing(from: number, to: number): Direction;
  /** The enemy with the least (distance, dx, dy), or `NOBODY`. */
  nearestEnemy(id: number): number;
  /** What would happen if the agent headed that way now. */
  preview(id: number, direction: Offset): Outcome;
  /** What may happen to a human that heads that way now, before it next chooses. For a zombie it is `none`. */
  risk(id: number, direction: Offset): Risk;
}

/** Chooses an agent's action. Only the signs of `dx` and `dy` count. */
export type Ai = (world: World, id: number) => Offset;

/** An AI that answers with one of the nine directions, as the built-in ones do. */
export type DirectionAi = (world: World, id: number) => Direction;

/** `z`, `r` or `h`, and a capital for a player's agent. */
export function markOf({ kind, player, runner }: Identity): string {
  const letter = runner ? 'r' : kind === 'zombie' ? 'z' : 'h';
  return player ? letter.toUpperCase() : letter;
}

/** Its mark and its id in hex: `z0A`, `H19`. */
export function label(agent: Identity): string {
  return markOf(agent) + agent.id.toString(16).toUpperCase().padStart(2, '0');
}

export function hasPlayers(world: World): boolean {
  return world.playerCount('human') + world.playerCount('zombie') > 0;
}

export function otherSide(side: Side): Side {
  return side === 'humans' ? 'zombies' : 'humans';
}

/** Whether an agent that began as a human has won: it has escaped, or where there is no exit, lasted to the end. */
export function hasSurvived(world: World, id: number): boolean {
  return !world.isZombie(id) && (world.ground.hasExit ? !world.isOnBoard(id) : world.winner === 'humans');
}
