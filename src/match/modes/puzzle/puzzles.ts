import type { Config } from '../../../game/config/config.js';
import type { Puzzle, Solution } from '../../../game/puzzle.js';
import { randomSeed } from '../../../game/state/random.js';
import type { Piece } from '../../../game/tiles.js';
import type { Difficulty } from '../../core.js';
import type { PuzzleFields } from '../../kinds/puzzle/puzzle.js';
import type { ChallengeKey } from '../../ports.js';
import { isHost } from '../../steps.js';
import type { BundledFile } from '../bundled.js';
import type { Plan, PlanContext } from '../mode.js';
import { sparePuzzles } from './spare-puzzles.js';

// Parts that the modes with puzzles are made of.

/** Until somebody has solved this many, their puzzles are easy and show how zombies move. */
export const BEGINNER = 3;

/** A puzzle has no clock and ends with a bite, and a seed fixes whatever its map leaves open. */
export function asPuzzle({ turntime, bitten, ...config }: Config): Config {
  return { ...config, seed: config.seed ?? randomSeed() };
}

/** The settings and the state of a new match on a puzzle. */
export async function puzzlePlan(
  { origin: { scope, host }, records, after, options }: PlanContext,
  settings: Config,
  { winnable = true, par }: Partial<Solution>,
): Promise<Pick<Plan, 'config' | 'textOnly'> & PuzzleFields> {
  const config = asPuzzle(settings);
  const textOnly = options?.textOnly ?? (after && isHost(after, host) ? after.textOnly : undefined);
  const teaches =
    config.nhplayers > 0 && config.nzombies > 0 && (await records.scores.solved(scope, host.id)) < BEGINNER;
  return { kind: 'puzzle', config, textOnly, winnable, par, helped: false, teaches, shared: false };
}

/** A bundled level, whose file states its par. */
export function bundledPuzzle({ config, ignored }: BundledFile): Puzzle {
  return { config, par: Number(ignored.find(({ key }) => key === 'par')?.value) };
}

/** The spare puzzle that goes with a seed. */
export function sparePuzzle(difficulty: Difficulty, seed: number, piece?: Piece, secret = false): Puzzle {
  const spares = sparePuzzles(difficulty, piece, secret);
  const puzzle = spares.at(seed % spares.length);
  if (!puzzle) throw new RangeError(`${seed} is not a whole number.`);
  return puzzle;
}

/** The id of the mode in which members' challenges are played. */
export const MEMBERS_CHALLENGE = 'challenge';

/** A challenge within its scope, as a button names it. */
export function challengeName({ mode, variant }: Omit<ChallengeKey, 'scope'>): string {
  return `${mode},${variant}`;
}
