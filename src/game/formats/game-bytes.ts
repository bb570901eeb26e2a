// The bytes of `Game.save`. This is a stored format: its first number says which.

import type { Board } from '../board.js';
import { type Config, hasMap } from '../config/config.js';
import { DIRECTIONS, type Direction, directionAt } from '../direction.js';
import { Random } from '../state/random.js';
import { decodeBoard, encodeBoard } from './board-bytes.js';
import { DamagedSave, Packer, Unpacker } from './packing.js';

/** Format 1 is for an empty field alone, and does not give the length of the order. */
const FORMAT = 2;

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
  const saved = encodeBoard(board, new Packer().addAll([FORMAT])).addAll(random.state);
  saved.addAll([order.length, ...order]);
  for (const [id, direction] of choices) saved.addAll([id, direction.index]);
  return saved.bytes;
}

export function decodeGame(config: Config, bytes: Uint8Array): GameState {
  const saved = new Unpacker(bytes);
  const format = saved.next();
  if (format !== FORMAT && (format !== 1 || hasMap(config)))
    throw new DamagedSave('The saved game has an unknown format.');
  const board = decodeBoard(config, saved);
  const random = new Random(Array.from({ length: 4 }, () => saved.next(2 ** 32)));
  const order = decodeOrder(board, format === FORMAT ? saved.next(board.agentCount + 1) : board.agentCount, saved);
  const choices = new Map<number, Direction>();
  while (!saved.done) choices.set(saved.next(board.agentCount), directionAt(saved.next(DIRECTIONS.length)));
  return { board, random, order, choices };
}

/** Also tells the board who has acted in this turn. */
function decodeOrder(board: Board, length: number, saved: Unpacker): Int32Array {
  const order = new Int32Array(length);
  const named = new Uint8Array(board.agentCount);
  const acted = board.yetToAct === 0 ? 0 : length - board.yetToAct;
  let missing = board.onBoard;
  let fits = acted >= 0;
  for (let place = 0; place < length; place++) {
    const id = saved.next(board.agentCount);
    if (named[id]) throw new DamagedSave('The saved order names an agent twice.');
    named[id] = 1;
    order[place] = id;
    if (board.isOnBoard(id)) missing--;
    else fits &&= place < acted;
    if (place < acted) board.setActed(id);
  }
  if (!fits || missing !== 0) throw new DamagedSave('The saved order does not fit the board.');
  return order;
}
