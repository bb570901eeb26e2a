// A board as numbers, as saved games and the chapters of a history hold it. This is a stored format.

import { Board } from '../board.js';
import { type Config, hasMap } from '../config/config.js';
import { DIRECTIONS, directionAt } from '../direction.js';
import { NOBODY, type Outcome } from '../world.js';
import { decodeGround, encodeGround } from './ground-bytes.js';
import { DamagedSave, Packer, type Unpacker } from './packing.js';

/** Each outcome's number is its place here. */
const FIELD_OUTCOMES: readonly Outcome[] = ['stay', 'move', 'bump', 'infect'];
const MAP_OUTCOMES: readonly Outcome[] = [...FIELD_OUTCOMES, 'escape'];

/**
 * The count of actions, and then for each agent: x, y, its flags and latest action, and its infection. On a map,
 * the turn and the ground follow the count, and an agent that has escaped ends with the turn in which it did.
 */
export function encodeBoard(board: Board, saved = new Packer()): Packer {
  const onMap = hasMap(board.config);
  saved.add(board.actions);
  if (onMap) encodeGround(board.ground, saved.addAll([board.turn, board.yetToAct]));
  for (let id = 0; id < board.agentCount; id++) encodeAgent(board, id, onMap ? MAP_OUTCOMES : FIELD_OUTCOMES, saved);
  return saved;
}

function encodeAgent(board: Board, id: number, outcomes: readonly Outcome[], saved: Packer): void {
  const { x, y, kind, player, last, infected, escaped } = board.agent(id);
  const action = last ? 1 + outcomes.length * last.direction.index + outcomes.indexOf(last.outcome) : 0;
  saved.add(x);
  saved.add(y);
  saved.add(Number(kind === 'zombie') + 2 * Number(player) + 4 * action);
  saved.add(infected?.turn ?? 0);
  saved.add(infected?.by ?? 0);
  if (escaped) saved.add(escaped.turn);
}

export function decodeBoard(config: Config, saved: Unpacker): Board {
  const board = new Board(config);
  const { agentCount } = board;
  board.actions = saved.next(config.maxturns * agentCount + 1);
  if (hasMap(config)) {
    board.turn = saved.next(config.maxturns + 1);
    board.yetToAct = saved.next(agentCount + 1);
    decodeGround(board.ground, saved);
  } else {
    // Nobody leaves an empty field, so the count of actions gives the turn.
    board.turn = Math.ceil(board.actions / Math.max(1, agentCount));
    board.yetToAct = board.turn * agentCount - board.actions;
  }
  const outcomes = hasMap(config) ? MAP_OUTCOMES : FIELD_OUTCOMES;
  for (let id = 0; id < agentCount; id++) decodeAgent(board, id, outcomes, saved);
  return board;
}

function decodeAgent(board: Board, id: number, outcomes: readonly Outcome[], saved: Unpacker): void {
  const x = saved.next(board.xdim);
  const y = saved.next(board.ydim);
  const flags = saved.next(4 * (1 + DIRECTIONS.length * outcomes.length));
  const action = (flags >> 2) - 1;
  const outcome = action < 0 ? undefined : outcomes[action % outcomes.length];
  const zombie = (flags & 1) !== 0;
  const { ground } = board;
  const fits =
    outcome === 'escape' ? ground.tileAt(x, y) === 'exit' && !zombie : ground.isWalkable(ground.cellAt(x, y));
  if (!fits) throw new DamagedSave('A saved agent stands where it could not have gone.');
  if (board.idAt(x, y) !== NOBODY) throw new DamagedSave('Two saved agents share a cell.');
  board.place(id, x, y, zombie, (flags & 2) !== 0);
  if (outcome) board.setLastAction(id, directionAt(Math.floor(action / outcomes.length)), outcome);
  board.setInfection(id, saved.next(), saved.next(board.agentCount));
  if (outcome === 'escape') board.remove(id, saved.next(board.turn + 1));
}
