/**
 * The game as a library: read a config, play it with your own AI or view, replay, simulate, solve and draw.
 * Nothing here loads discord.js or SQLite.
 * @module
 */
import type { Config } from './game/config/config.js';
import type { Problem } from './game/config/problem.js';
import { readConfig } from './game/config/read.js';
import { writeConfig } from './game/config/write.js';
import type { DirectionName } from './game/direction.js';
import { type Ais, Game } from './game/game.js';
import {
  directionNamed,
  PUZZLE_DIFFICULTIES,
  type Puzzle,
  type PuzzleDifficulty,
  puzzleFlaws,
  type Solution,
} from './game/puzzle.js';
import { randomSeed } from './game/state/random.js';
import { PIECES, type Piece } from './game/tiles.js';
import type { World } from './game/world.js';
import { generateOnThread, solveOnThread } from './jobs/puzzles.js';
import { simulate as runSimulation, type SimulateOptions, type Simulation } from './jobs/simulation.js';
import { drawBoard } from './render/board/picture.js';
import { catalogueFor } from './text/index.js';
import { describeProblem, describeRefusal } from './text/problems.js';

export type { GameResult, Spread, Summary } from './analysis/statistics.js';
export { AIS } from './game/ai/levels.js';
export type { AiLevel, Config, SizeLimits, ThemeName } from './game/config/config.js';
export type { Entry } from './game/config/entries.js';
export type { MapProblem, Problem } from './game/config/problem.js';
export { type Reading, type ReadOptions, readConfig } from './game/config/read.js';
export { writeConfig } from './game/config/write.js';
export { DIRECTIONS, type Direction, type DirectionName, type Offset, STAY } from './game/direction.js';
export type { Ais, Game } from './game/game.js';
export { type Chapter, Recorder, type TurnRecord } from './game/history.js';
export { type PlayOptions, play, type View } from './game/play.js';
export type { Puzzle, PuzzleDifficulty, Solution } from './game/puzzle.js';
export type { Piece, Tile } from './game/tiles.js';
export {
  type Action,
  type Agent,
  type Ai,
  type Ground,
  hasSurvived,
  type Identity,
  type Kind,
  label,
  NOBODY,
  type Outcome,
  type Point,
  type Risk,
  type Side,
  type World,
} from './game/world.js';
export type { SimulateOptions, Simulation } from './jobs/simulation.js';
export { textBoard } from './render/words/text-board.js';

/** A problem from `readConfig` as a sentence. `language` is a code such as `pt`. */
export function explainProblem(problem: Problem, language = 'en'): string {
  return describeProblem(problem, catalogueFor(language));
}

/** Puts a config that was written by hand through the same checks as a file. */
function checked(config: Config): Config {
  const reading = readConfig(writeConfig(config));
  if (reading.ok && reading.warnings.length === 0) return reading.config;
  throw new RangeError(
    (reading.ok ? reading.warnings : reading.errors)
      .map((problem) => describeRefusal({ ...problem, line: undefined }, catalogueFor('en')))
      .join('\n'),
  );
}

/** A new game. Throws a `RangeError` that lists what is wrong with the config, if anything is. */
export function createGame(config: Config, ais?: Ais): Game {
  return Game.start(checked(config), ais);
}

/** A game from its `config` and the bytes of its `save()`. It goes on exactly as it would have. */
export function loadGame(config: Config, saved: Uint8Array, ais?: Ais): Game {
  return Game.load(checked(config), saved, ais);
}

/** Plays many games, with the AI in the players' places. A seed gives the same result on any number of threads. */
export async function simulate(config: Config, options?: SimulateOptions): Promise<Simulation> {
  return runSimulation(checked({ ...config, seed: options?.seed ?? config.seed }), options);
}

/** Where to solve from, and how long to search. */
export interface SolveOptions {
  /** Moves that have been played already. */
  readonly after?: readonly DirectionName[] | undefined;
  /** The most steps to search for, each about one agent's action. 10 million by default. */
  readonly limit?: number | undefined;
}

/** Finds a puzzle's par and a shortest win, on another thread. Rejects with a `RangeError` if it is no puzzle. */
export async function solve(settings: Config, { after, limit }: SolveOptions = {}): Promise<Solution> {
  const config = checked(settings);
  const words = catalogueFor('en').solver;
  const flaws = puzzleFlaws(config).map((flaw) => words.flaws[flaw]);
  if (flaws.length > 0) throw new RangeError([words.noPuzzle, ...flaws].join('\n'));
  if (limit !== undefined && (!Number.isInteger(limit) || limit < 1))
    throw new RangeError('limit must be a whole number of 1 or more.');
  if (after !== undefined && !Array.isArray(after)) throw new RangeError("after must be a list such as ['n', 'se'].");
  return solveOnThread({ config, after: after?.map((move) => directionNamed(move).name), limit });
}

/** Which puzzle to generate. */
export interface GenerateOptions {
  /** `normal` by default. */
  readonly difficulty?: PuzzleDifficulty | undefined;
  /** A piece that is to matter in it. */
  readonly piece?: Piece | undefined;
  /** A random one by default. */
  readonly seed?: number | undefined;
}

/** A new puzzle that is proved winnable, made on another thread. The same seed gives the same puzzle. */
export async function generate(options: GenerateOptions = {}): Promise<Puzzle & { readonly seed: number }> {
  const { difficulty = 'normal', seed = randomSeed(), piece } = options;
  if (piece !== undefined && !PIECES.includes(piece))
    throw new RangeError(`piece must be one of ${PIECES.join(', ')}.`);
  if (!PUZZLE_DIFFICULTIES.includes(difficulty))
    throw new RangeError(`difficulty must be one of ${PUZZLE_DIFFICULTIES.join(', ')}.`);
  if (!Number.isSafeInteger(seed)) throw new RangeError('seed must be a whole number.');
  return { ...(await generateOnThread({ difficulty, seed, piece })), seed };
}

/** The whole board as a PNG, in the config's theme. */
export function drawPng(world: World, config: Config, language = 'en'): Uint8Array {
  return drawBoard({ world, config, t: catalogueFor(language) });
}
