import { type Config, hasExit } from '../game/config/config.js';
import { LEVEL_LIMITS, SPARE_TURNS } from '../game/config/level.js';
import { cellsMarked, RUNNER_MARK } from '../game/config/map.js';
import { DIRECTIONS } from '../game/direction.js';
import { playMoves, puzzleResult, type Verdict } from '../game/puzzle.js';
import { redrawn } from './puzzles/pieces.js';
import { solve } from './solve.js';

/** For each search. It takes about a second. */
export const EXAMINE_LIMIT = 2_000_000;

export interface ExamineRequest {
  readonly config: Config;
  /** Its author chose its `maxturns`. If not, that follows from its par. */
  readonly setsTurns: boolean;
}

/** Finds a drawn level's par, or the plainest reason why it has none. */
export function examine({ config, setsTurns }: ExamineRequest): Verdict {
  const solved = (other: Config): ReturnType<typeof solve> => solve({ config: other, limit: EXAMINE_LIMIT });
  const { winnable, par } = solved(config);
  if (par === 0) return { why: 'wonAlready' };
  if (par !== undefined) {
    const maxturns = setsTurns ? config.maxturns : par + SPARE_TURNS;
    return { config: { ...config, maxturns }, par };
  }
  if (winnable === null) return { why: 'tooLarge' };
  const longer = { ...config, maxturns: Math.max(config.maxturns, LEVEL_LIMITS.side ** 2) };
  const turns = config.maxturns < longer.maxturns ? solved(longer).par : undefined;
  if (turns !== undefined && turns < longer.maxturns) return { why: 'tooFewTurns', turns };
  if (config.nzplayers > 0) return { why: 'outrun' };
  if (DIRECTIONS.every(({ name }) => puzzleResult(playMoves(config, [name]).game.world, config) === 'lost'))
    return { why: 'bittenAtOnce' };
  const zombies = ['z', RUNNER_MARK].flatMap((mark) => cellsMarked(config.map ?? [], mark));
  const alone = { ...redrawn(config, zombies, '.', longer.maxturns), edges: config.edges };
  return { why: hasExit(config) && solved(alone).winnable === false ? 'blocked' : 'caught' };
}
