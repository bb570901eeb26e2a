// The bytes of `Game.save`. This is a stored format: its first number says which.

import type { Board } from '../board.js';
import { type Config, hasMap } from '../config/config.js';
import { DIRECTIONS, type Direction, directionAt } from '../direction.js';
import { Random } from '../state/random.js';
import { decodeBoard, encodeBoard } from './board-bytes.js';
import { DamagedSave, pack, Unpacker } from './packing.js';

/** An empty field is still saved in format 1. Format 2 adds the ground, and the length of the order. */
function formatOf(config: Config): number {
  return hasMap(config) ? 2 : 1;
}

/** All that a game needs to go on exactly as it would have. */
export interface GameState {
  readonly board: Board;
  readonly random: Random;
  /** The order of the present turn, or between turns, of the next. */
  readonly order: Int32Array;
  /** Players' choices that have not been played yet, by agent. */
  readonly choices: Map<number, Direction>;
}

export function encodeGame({ board, random, order, choices }: GameState): Uint8Array {
  const chosen = [...choices].flatMap(([id, direction]) => [id, direction.index]);
  const length = hasMap(board.config) ? [order.length] : [];
  return pack([formatOf(board.config)].concat(encodeBoard(board), random.state, length, [...order], chosen));
}

export function decodeGame(config: Config, bytes: Uint8Array): GameState {
  const saved = new Unpacker(bytes);
  if (saved.next() !== formatOf(config)) throw new DamagedSave('The saved game has an unknown format.');
  const board = decodeBoard(config, saved);
  const random = new Random(Array.from({ length: 4 }, () => saved.next(2 ** 32)));
  const length = hasMap(config) ? saved.next(board.agentCount + 1) : board.agentCount;
  const order = new Int32Array(length).map(() => saved.next(board.agentCount));
  if (new Set(order).size !== order.length) throw new DamagedSave('The saved order names an agent twice.');
  const acted = board.yetToAct === 0 ? 0 : length - board.yetToAct;
  const present = order.filter((id) => board.isOnBoard(id)).length === board.agentCount - board.escaped;
  if (acted < 0 || !present || order.subarray(acted).some((id) => !board.isOnBoard(id)))
    throw new DamagedSave('The saved order does not fit the board.');
  for (const id of order.subarray(0, acted)) board.setActed(id);
  const choices = new Map<number, Direction>();
  while (!saved.done) choices.set(saved.next(board.agentCount), directionAt(saved.next(DIRECTIONS.length)));
  return { board, random, order, choices };
}
