// A board as numbers, as saved games and the chapters of a history hold it. This is a stored format.

import { Board } from '../board.js';
import { type Config, hasMap, hasTile, runnersOf } from '../config/config.js';
import { DIRECTIONS, directionAt } from '../direction.js';
import { FEATURES } from '../tiles.js';
import { NOBODY, OUTCOMES } from '../world.js';
import { decodeGround, encodeGround } from './ground-bytes.js';
import { DamagedSave, Packer, type Unpacker } from './packing.js';

/**
 * A chapter has no format number, so the config decides the layout: how many codes outcomes have room for, and how many
 * kinds of tile are listed. The last has room to grow, and says how many it lists.
 */
const LAYOUTS = {
  field: { outcomes: 4, tiles: 0 },
  town: { outcomes: 5, tiles: 3 },
  open: { outcomes: 32, tiles: FEATURES.length },
};
type Layout = (typeof LAYOUTS)['open'];

function layoutOf(config: Config): Layout {
  if (runnersOf(config) > 0 || FEATURES.slice(LAYOUTS.town.tiles).some((tile) => hasTile(config, tile)))
    return LAYOUTS.open;
  return hasMap(config) ? LAYOUTS.town : LAYOUTS.field;
}

/**
 * The count of actions, and then for each agent: x, y, its flags and latest action, and its infection. Off a field,
 * the turn and the ground follow the count, and an agent that has left the board ends with the turn in which it did.
 */
export function encodeBoard(board: Board, saved = new Packer()): Packer {
  const layout = layoutOf(board.config);
  saved.add(board.actions);
  if (layout === LAYOUTS.open) saved.addAll([Number(board.midStride), layout.tiles]);
  if (layout !== LAYOUTS.field) encodeGround(board.ground, layout.tiles, saved.addAll([board.turn, board.yetToAct]));
  for (let id = 0; id < board.agentCount; id++) encodeAgent(board, id, layout, saved);
  return saved;
}

function encodeAgent(board: Board, id: number, { outcomes }: Layout, saved: Packer): void {
  const { x, y, kind, player, last, infected, escaped, fell } = board.agent(id);
  const action = last ? 1 + outcomes * last.direction.index + OUTCOMES.indexOf(last.outcome) : 0;
  saved.add(x);
  saved.add(y);
  saved.add(Number(kind === 'zombie') + 2 * Number(player) + 4 * action);
  saved.add(infected?.turn ?? 0);
  saved.add(infected?.by ?? 0);
  const gone = escaped ?? fell;
  if (gone) saved.add(gone.turn);
}

export function decodeBoard(config: Config, saved: Unpacker): Board {
  const board = new Board(config);
  const layout = layoutOf(config);
  const { agentCount } = board;
  board.actions = saved.next(config.maxturns * (agentCount + board.runners.length) + 1);
  if (layout === LAYOUTS.open) board.midStride = saved.next(2) === 1;
  const tiles = layout === LAYOUTS.open ? saved.next(FEATURES.length + 1) : layout.tiles;
  if (layout === LAYOUTS.field) {
    // Nobody leaves an empty field, so the count of actions gives the turn.
    board.turn = Math.ceil(board.actions / Math.max(1, agentCount));
    board.yetToAct = board.turn * agentCount - board.actions;
  } else {
    board.turn = saved.next(config.maxturns + 1);
    board.yetToAct = saved.next(agentCount + 1);
    decodeGround(board.ground, tiles, saved);
  }
  for (let id = 0; id < agentCount; id++) decodeAgent(board, id, layout, saved);
  return board;
}

function decodeAgent(board: Board, id: number, { outcomes }: Layout, saved: Unpacker): void {
  const x = saved.next(board.xdim);
  const y = saved.next(board.ydim);
  const flags = saved.next(4 * (1 + DIRECTIONS.length * outcomes));
  const action = (flags >> 2) - 1;
  const outcome = action < 0 ? undefined : OUTCOMES[action % outcomes];
  const zombie = (flags & 1) !== 0;
  const { ground } = board;
  const gone = outcome === 'escape' || outcome === 'fall';
  const fits =
    outcome === 'escape'
      ? ground.tileAt(x, y) === 'exit' && !zombie
      : gone
        ? zombie
        : ground.isWalkable(ground.cellAt(x, y));
  if (!fits) throw new DamagedSave('A saved agent stands where it could not have gone.');
  if (!gone && board.idAt(x, y) !== NOBODY) throw new DamagedSave('Two saved agents share a cell.');
  if (outcome) board.setLastAction(id, directionAt(Math.floor(action / outcomes)), outcome);
  board.setInfection(id, saved.next(), saved.next(board.agentCount));
  if (gone) board.placeGone(id, x, y, zombie, saved.next(board.turn + 1));
  else board.place(id, x, y, zombie, (flags & 2) !== 0);
}
