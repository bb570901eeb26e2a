// What a drawn puzzle asks of a human player, read from its solution and from solving it again with a part left out.

import type { Config } from '../../game/config/config.js';
import { cellsMarked, RUNNER_MARK } from '../../game/config/map.js';
import { type DirectionName, STAY } from '../../game/direction.js';
import { directionNamed } from '../../game/puzzle.js';
import { goalDistance } from './naive.js';
import { LIMIT, redrawn } from './pieces.js';
import { Search } from './search.js';
import { Trial } from './trial.js';
import { stepsTo } from './walks.js';

export interface Solved {
  readonly config: Config;
  readonly moves: readonly DirectionName[];
}

const without = (config: Config, cells: readonly number[], maxturns: number): Config =>
  redrawn(config, cells, '.', maxturns);
const zombiesOf = ({ map = [] }: Config): number[] => [...cellsMarked(map, 'z'), ...cellsMarked(map, RUNNER_MARK)];

function isWinnable(config: Config, waiting = true): boolean | null {
  const line = new Search(new Trial(config), LIMIT, waiting).best();
  return line && true;
}

/** Whether something holds before any of the solution's moves. */
function happens({ config, moves }: Solved, watch: (trial: Trial) => (move: DirectionName) => boolean): boolean {
  const trial = new Trial(config);
  const holds = watch(trial);
  for (const move of moves) {
    if (holds(move)) return true;
    trial.play(directionNamed(move));
  }
  return false;
}

export const IDEAS = {
  /** The player steps away from its goal, and a zombie that follows is then stuck at a wall. */
  luring: (solved: Solved): boolean =>
    happens(solved, ({ board, player }) => {
      const distance = goalDistance(board.ground);
      let lured = false;
      return (move) => {
        const stuck = board
          .agents()
          .some(
            ({ id, kind, last }) =>
              kind === 'zombie' &&
              last?.outcome === 'bump' &&
              board.ground.tileOf(board.cellAhead(id, last.direction)) === 'wall',
          );
        if (lured && stuck) return true;
        lured ||= distance(board.cellAhead(player, directionNamed(move))) > distance(board.cellOf(player));
        return false;
      };
    }),

  /** Par can't be made without standing still. */
  waiting: ({ config, moves }: Solved): boolean =>
    moves.includes(STAY.name) && isWinnable({ ...config, maxturns: moves.length }, false) === false,

  /** A zombie goes for a bystander, and par can't be made without one. */
  decoy: (solved: Solved): boolean => {
    const { config, moves } = solved;
    const bystanders = cellsMarked(config.map ?? [], 'h');
    const isChased = ({ board, player }: Trial): boolean =>
      board.agents().some(({ id, kind, fell }) => kind === 'zombie' && !fell && board.nearestEnemy(id) !== player);
    return (
      bystanders.length > 0 &&
      happens(solved, (trial) => () => isChased(trial)) &&
      isWinnable(without(config, bystanders, moves.length)) === false
    );
  },

  /** The first supply that the player takes is not the nearest. */
  order: ({ config, moves }: Solved): boolean => {
    const trial = new Trial(config);
    const { board, player } = trial;
    const steps = stepsTo(board.ground, [board.cellOf(player)]);
    for (const move of moves) {
      const supplies = board.ground.cellsOf('supply');
      trial.play(directionNamed(move));
      const here = board.cellOf(player);
      if (supplies.includes(here)) return supplies.some((cell) => (steps.get(cell) ?? 0) < (steps.get(here) ?? 0));
    }
    return false;
  },
} as const;

export type Idea = keyof typeof IDEAS;

/** How many of a puzzle's pits and crates the solution leaves as they were. One that is only in the way is no idea. */
export function untouched({ config, moves }: Solved): number {
  const trial = new Trial(config);
  const { ground } = trial.board;
  const left = new Set([...ground.cellsOf('pit'), ...ground.cellsOf('crate')]);
  for (const move of moves) {
    trial.play(directionNamed(move));
    for (const cell of left) if (ground.isWalkable(cell)) left.delete(cell);
  }
  return left.size;
}

/** How many zombies could each be left out with no quicker win. */
export function idleZombies({ config, moves }: Solved): number {
  return zombiesOf(config).filter((cell) => !isWinnable(without(config, [cell], moves.length - 1))).length;
}

/** Whether the zombies cost the player at least so many moves. */
export function forcesDetour({ config, moves }: Solved, extra: number): boolean {
  return isWinnable(without(config, zombiesOf(config), moves.length - extra)) === true;
}

/** The share of moves that repeat the one before. */
export function repeatShare(moves: readonly DirectionName[]): number {
  return moves.filter((move, index) => move === moves[index - 1]).length / Math.max(1, moves.length - 1);
}
