import type { Config } from '../../game/config/config.js';
import type { Puzzle, Solution } from '../../game/puzzle.js';
import type { Piece } from '../../game/tiles.js';
import type { Catalogue } from '../../text/index.js';
import type { Core, Difficulty, Refusal } from '../core.js';
import type { CrowdFields } from '../kinds/crowd/crowd.js';
import type { PuzzleFields } from '../kinds/puzzle/puzzle.js';
import type { TableFields } from '../kinds/table/table.js';
import type { Match } from '../match.js';
import type { MatchStores, Ranking } from '../ports.js';
import type { Options } from './options.js';

/** Who starts a game, and where. */
export type Origin = Pick<Match, 'scope' | 'channel' | 'parentChannel' | 'host' | 'language' | 'textOnly'>;

/** What somebody asks for when they start a game. */
export interface StartRequest {
  readonly options?: Options;
  readonly variant?: string;
  /** Settings that they brought with them. */
  readonly file?: Config;
  /** What the solver says of those, if they are a puzzle. */
  readonly solution?: Solution;
  /** The match whose ending they pressed. */
  readonly after?: Match;
}

/** What a mode may look up. */
export type Records = Pick<MatchStores, 'scores' | 'challenges' | 'calendars' | 'outages'>;

/** Puzzles that are ready to play. */
export interface PuzzleSource {
  /** A hard one always has a piece. A `secret` one is for a challenge, and is given for nothing else. */
  take(difficulty: Difficulty, piece?: Piece, secret?: boolean): Puzzle;
}

export interface PlanContext extends StartRequest {
  readonly origin: Origin;
  readonly now: number;
  readonly records: Records;
  readonly puzzles: PuzzleSource;
}

/** The match to make, and whom to seat in it. */
export type Plan = Pick<Core, 'mode' | 'config' | 'ranked'> &
  Partial<Pick<Core, 'id' | 'variant' | 'difficulty' | 'seats' | 'textOnly'>> &
  (TableFields | PuzzleFields | CrowdFields);

export interface Leaderboard {
  /** A value of the slash command's option, so it never changes. */
  readonly name: string;
  title(t: Catalogue): string;
  /** How often it starts afresh. One with seasons also has a table of all time. */
  readonly period: 'day' | 'season';
  /** For a day or a season, by its number in the calendar. */
  ranking(period: number): Ranking;
}

/** One way to play: a set-up, a title and leaderboards. Each kind's modes may hold more for that kind to read. */
export interface Mode {
  /** Stored with each match and shown in the CSV, so it never changes. */
  readonly id: string;
  readonly kind: Match['kind'];
  /** Its name among the presets of the start command, if it is one. */
  readonly preset?: PresetName;
  /** A new match to make, an open one to go on with, or why there is neither. */
  plan(context: PlanContext): Promise<Plan | { readonly resume: string } | Refusal>;
  title(match: Core, t: Catalogue): string;
  readonly leaderboards: readonly Leaderboard[];
}

export type PresetName = keyof Catalogue['presets'];

export function bestScoresOf(name: PresetName): Leaderboard {
  return {
    name,
    title: (t) => t.presets[name],
    period: 'season',
    ranking: (season) => ({ by: 'bestScore', mode: `preset:${name}`, season }),
  };
}
