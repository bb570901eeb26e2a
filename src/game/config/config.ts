import { type Feature, LAYOUT_KEYS, PIECES, type Piece, TILE_TABLE } from '../tiles.js';
import type { Side } from '../world.js';
import { cellsMarked, RUNNER_MARK } from './map.js';

export const AI_LEVELS = ['easy', 'classic', 'smart'] as const;
/** A built-in AI. */
export type AiLevel = (typeof AI_LEVELS)[number];

export const THEME_NAMES = ['dark', 'light', 'contrast'] as const;
/** A built-in set of colours. */
export type ThemeName = (typeof THEME_NAMES)[number];

/** How hard a generated puzzle can be. */
export const PUZZLE_DIFFICULTIES = ['easy', 'normal', 'hard'] as const;

/** A game's settings, by INI key. An optional key is present only if it was given. */
export interface Config {
  readonly xdim: number;
  readonly ydim: number;
  readonly nzombies: number;
  readonly nhumans: number;
  readonly nzplayers: number;
  readonly nhplayers: number;
  readonly maxturns: number;
  readonly seed?: number | undefined;
  readonly title?: string | undefined;
  /** Milliseconds between automatic turns. */
  readonly delay?: number | undefined;
  readonly zombieai?: AiLevel | undefined;
  readonly humanai?: AiLevel | undefined;
  readonly safestart?: number | undefined;
  readonly bitten?: 'ai' | 'keep' | undefined;
  readonly moves?: 'inturn' | 'atonce' | undefined;
  /** Seconds to choose in. 0 is no limit. */
  readonly turntime?: number | undefined;
  readonly theme?: ThemeName | undefined;
  /** As `#rrggbb`. */
  readonly zombiecolor?: string | undefined;
  readonly humancolor?: string | undefined;
  readonly edges?: 'wrap' | 'closed' | undefined;
  readonly order?: 'random' | 'fixed' | 'humansfirst' | undefined;
  /** With no drawn map: about how many wall cells to lay out from the seed. */
  readonly walls?: number | undefined;
  readonly supplies?: number | undefined;
  readonly exits?: number | undefined;
  readonly pits?: number | undefined;
  readonly crates?: number | undefined;
  /** How many of the zombies take two steps, unless a map draws the agents. */
  readonly runners?: number | undefined;
  /** How many supplies open the exits. By default, all. */
  readonly needed?: number | undefined;
  /** The rows of a drawn map, a mark to a cell. */
  readonly map?: readonly string[] | undefined;
}

export const REQUIRED_KEYS = ['xdim', 'ydim', 'nzombies', 'nhumans', 'nzplayers', 'nhplayers', 'maxturns'] as const;
export type RequiredKey = (typeof REQUIRED_KEYS)[number];
/** Those of the required keys that are known. */
export type Numbers = Partial<Record<RequiredKey, number>>;
export type OptionalKey = Exclude<keyof Config, RequiredKey | 'map'>;

/** The largest game that a reader accepts. */
export interface SizeLimits {
  readonly cells: number;
  readonly agents: number;
}

export const TERMINAL_LIMITS: SizeLimits = { cells: 4096 * 4096, agents: 262_144 };

/** Whether the board is drawn or laid out, as against an empty field. */
export function hasMap(config: Config): boolean {
  return config.map !== undefined || LAYOUT_KEYS.some((key) => config[key]);
}

/** On a smaller map each agent can plan for itself, and a larger one is too slow to search as a whole. */
const CROWDED = { agents: 30, leastCells: 451, mostCells: 128 * 128 };

/** Whether a map of this size holds a crowd, which has a start and a smart AI of its own. */
export function isCrowd({ xdim, ydim }: Pick<Config, 'xdim' | 'ydim'>, agents: number): boolean {
  return agents >= CROWDED.agents && xdim * ydim >= CROWDED.leastCells && xdim * ydim <= CROWDED.mostCells;
}

/** Whether a game starts with any of a tile. */
export function hasTile(config: Partial<Config>, tile: Feature): boolean {
  const { mark, key } = TILE_TABLE[tile];
  return config.map ? config.map.some((row) => row.includes(mark)) : Boolean(config[key]);
}

export function hasExit(config: Config): boolean {
  return hasTile(config, 'exit');
}

export function runnersOf({ map, runners }: Config): number {
  return runners ?? (map ? cellsMarked(map, RUNNER_MARK).length : 0);
}

export function piecesIn(config: Config): Piece[] {
  return PIECES.filter((piece) => (piece === 'runner' ? runnersOf(config) > 0 : hasTile(config, piece)));
}

/** The ids that belong to players at the start, on one side. */
export function playerAgents({ nzombies, nzplayers, nhplayers }: Config, side: Side): number[] {
  const [first, length] = side === 'zombies' ? [0, nzplayers] : [nzombies, nhplayers];
  return Array.from({ length }, (_, index) => first + index);
}

/** Where humans go first in a random order and run for an exit, each person plays for themselves, as in Party and Crowd. */
export function isFreeForAll(config: Config): boolean {
  return config.order === 'humansfirst' && hasExit(config);
}
