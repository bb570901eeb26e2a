// A puzzle is a game with no luck in it.
import { type Config, PUZZLE_DIFFICULTIES } from './config/config.js';
import { agentCells, countsOf } from './config/map.js';
import { DIRECTIONS, type Direction, type DirectionName } from './direction.js';
import { Game } from './game.js';
import { Recorder } from './history.js';
import { hasSurvived, type World } from './world.js';

export { PUZZLE_DIFFICULTIES };

/** How hard a generated puzzle is. */
export type PuzzleDifficulty = (typeof PUZZLE_DIFFICULTIES)[number];

/** A puzzle that is proved winnable. */
export interface Puzzle {
  readonly config: Config;
  /** The fewest turns in which the player wins. */
  readonly par: number;
}

/** What the solver found. */
export interface Solution {
  /** It is `null` when the search reached its limit. */
  readonly winnable: boolean | null;
  /** The fewest turns in which the player wins, counted from the start of the game. */
  readonly par?: number;
  /** The moves still to play in one such win. */
  readonly moves?: readonly DirectionName[];
  /** The seed that was solved, where the start depends on one. */
  readonly seed?: number;
  /** How much of the limit the search used. */
  readonly work?: number;
}

/** A drawn level as a puzzle, or why it is none. `turns` is how many a win would take. */
export type Verdict =
  | Puzzle
  | {
      readonly why: 'wonAlready' | 'tooLarge' | 'tooFewTurns' | 'outrun' | 'bittenAtOnce' | 'blocked' | 'caught';
      readonly turns?: number;
    };

export type PuzzleResult = 'won' | 'lost';

/** What keeps a config from being a puzzle: the keys to change. `players` stands for `nzplayers` and `nhplayers`. */
export type PuzzleFlaw = 'players' | 'order' | 'zombieai' | 'humanai';

export function puzzleFlaws(config: Config): PuzzleFlaw[] {
  const flaws: PuzzleFlaw[] = [];
  if (config.nzplayers + config.nhplayers !== 1) flaws.push('players');
  if (config.order !== 'fixed') flaws.push('order');
  for (const key of ['zombieai', 'humanai'] as const) if ((config[key] ?? 'classic') !== 'classic') flaws.push(key);
  return flaws;
}

/** One player's agent, a fixed order and classic AIs. */
export function isPuzzle(config: Config): boolean {
  return puzzleFlaws(config).length === 0;
}

/** The id of the player's agent. */
export function puzzlePlayer({ nzombies, nzplayers }: Config): number {
  return nzplayers > 0 ? 0 : nzombies;
}

/** A puzzle with no seed is solved and replayed with this one, so that every answer is about the same board. */
export function puzzleSeed({ seed = 0 }: Config): number {
  return seed;
}

/** Whether the seed decides where anything starts. */
export function startsAtRandom({ map = [] }: Config): boolean {
  return agentCells(map).length === 0;
}

/** It may be settled before the game is over: by the player's escape or bite, or for a zombie by anybody's escape. */
export function puzzleResult(world: World, config: Config): PuzzleResult | undefined {
  if (config.nzplayers > 0) {
    if (world.escaped > 0) return 'lost';
    return world.winner && (world.winner === 'zombies' ? 'won' : 'lost');
  }
  const player = puzzlePlayer(config);
  if (hasSurvived(world, player)) return 'won';
  return world.isZombie(player) || world.winner ? 'lost' : undefined;
}

export function directionNamed(name: DirectionName): Direction {
  const direction = DIRECTIONS.find((each) => each.name === name);
  if (direction) return direction;
  throw new RangeError(`${name} is not a move. Use ${DIRECTIONS.map((each) => each.name).join(', ')}.`);
}

/** Plays the player's moves from the start, up to its next choice or the result. Moves after that are left out. */
export function playMoves(config: Config, moves: readonly DirectionName[]): { game: Game; recorder: Recorder } {
  const game = Game.start({ ...config, seed: puzzleSeed(config) });
  const recorder = new Recorder(game);
  let played = 0;
  while (!puzzleResult(game.world, config)) {
    for (const id of game.due()) {
      const move = moves[played++];
      if (move === undefined) return { game, recorder };
      game.choose(id, directionNamed(move));
    }
    recorder.step();
  }
  return { game, recorder };
}

/** Three stars for par without help, two for par with help or within two moves of it without, and else one. */
export function starsFor(moves: number, par: number, helped: boolean): 1 | 2 | 3 {
  if (moves <= par) return helped ? 2 : 3;
  return !helped && moves <= par + 2 ? 2 : 1;
}

/** The puzzle that a closed map with its agents drawn stands for. */
export function drawnPuzzle(map: readonly string[], maxturns: number, needed?: number): Config {
  const size = { xdim: map[0]?.length ?? 0, ydim: map.length };
  return { ...size, ...countsOf(map), maxturns, edges: 'closed', order: 'fixed', ...(needed && { needed }), map };
}
