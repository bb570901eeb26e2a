// A board as numbers, as saved games and the chapters of a history hold it. This is a stored format.

import { Board } from '../board.js';
import type { Config } from '../config/config.js';
import { DIRECTIONS, directionAt } from '../direction.js';
import { NOBODY, type Outcome } from '../world.js';
import { DamagedSave, type Unpacker } from './packing.js';

/** Each outcome's number is its place here. */
const OUTCOME_CODES: readonly Outcome[] = ['stay', 'move', 'bump', 'infect'];
const ACTION_CODES = 1 + DIRECTIONS.length * OUTCOME_CODES.length;

/** The count of actions, and then for each agent: x, y, its flags and latest action, and its infection. */
export function encodeBoard(board: Board): number[] {
  const numbers = [board.actions];
  for (let id = 0; id < board.agentCount; id++) {
    const { x, y, kind, player, last, infected } = board.agent(id);
    const action = last ? 1 + OUTCOME_CODES.length * last.direction.index + OUTCOME_CODES.indexOf(last.outcome) : 0;
    const flags = Number(kind === 'zombie') + 2 * Number(player) + 4 * action;
    numbers.push(x, y, flags, infected?.turn ?? 0, infected?.by ?? 0);
  }
  return numbers;
}

export function decodeBoard(config: Config, saved: Unpacker): Board {
  const board = new Board(config);
  const { agentCount } = board;
  board.actions = saved.next(config.maxturns * agentCount + 1);
  // Every agent acts in every turn, so the count of actions gives the turn.
  board.turn = Math.ceil(board.actions / Math.max(1, agentCount));
  board.yetToAct = board.turn * agentCount - board.actions;
  for (let id = 0; id < agentCount; id++) {
    const x = saved.next(config.xdim);
    const y = saved.next(config.ydim);
    const flags = saved.next(4 * ACTION_CODES);
    if (board.idAt(x, y) !== NOBODY) throw new DamagedSave('Two saved agents share a cell.');
    board.place(id, x, y, (flags & 1) !== 0, (flags & 2) !== 0);
    const action = (flags >> 2) - 1;
    const outcome = action < 0 ? undefined : OUTCOME_CODES[action % OUTCOME_CODES.length];
    if (outcome) board.setLastAction(id, directionAt(Math.floor(action / OUTCOME_CODES.length)), outcome);
    board.setInfection(id, saved.next(), saved.next(agentCount));
  }
  return board;
}
