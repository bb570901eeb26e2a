import type { Config } from '../../game/config/config.js';
import type { Puzzle, Solution } from '../../game/puzzle.js';
import type { Side } from '../../game/world.js';
import type { Catalogue } from '../../text/index.js';
import type { Difficulty, Match, Refusal } from '../match.js';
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
export type Records = Pick<MatchStores, 'scores' | 'challenges' | 'calendars' | 'schedule'>;

/** Puzzles that are ready to play. */
export interface PuzzleSource {
  /** `rank` picks among those in hand, from 0 for the lowest par to 1 for the highest. */
  take(difficulty: Difficulty, rank?: number): Puzzle;
}

export interface PlanContext extends StartRequest {
  readonly origin: Origin;
  readonly now: number;
  readonly records: Records;
  readonly puzzles: PuzzleSource;
}

/** What kind of match to make, and whom to seat in its lobby. */
export type Plan = Pick<Match, 'mode' | 'config' | 'ranked'> &
  Partial<
    Pick<
      Match,
      | 'variant'
      | 'difficulty'
      | 'emptySide'
      | 'rematchOf'
      | 'seats'
      | 'textOnly'
      | 'puzzle'
      | 'attempt'
      | 'crowd'
      | 'id'
    >
  >;

export interface Seating {
  readonly mostPeople: number;
  /** How many people a side has room for. */
  places(config: Config, side: Side): number;
  /** The settings for so many people on each side. */
  fit(config: Config, humans: number, zombies: number): Config;
}

export interface Leaderboard {
  /** A value of the slash command's option, so it never changes. */
  readonly name: string;
  title(t: Catalogue): string;
  /** How often it starts afresh. One with seasons also has a table of all time. */
  readonly period: 'day' | 'season';
  /** For a day or a season, by its number in the calendar. */
  ranking(period: number): Ranking;
}

/**
 * A button that an ending offers. `detail` is the variant or challenge to play, or `swap` for a rematch on the other side.
 
 */
export interface Offer {
  readonly action: 'rematch' | 'play' | 'share' | 'undo' | 'restart' | 'review' | 'challenge';
  readonly detail?: string;
  readonly label: string;
}

/** All that sets one kind of game apart. No part is optional, so a new mode inherits nothing by accident. */
export interface Mode {
  /** Stored with each match and shown in the CSV, so it never changes. */
  readonly id: string;
  /** Its name among the presets of the start command, if it is one. */
  readonly preset: keyof Catalogue['presets'] | undefined;

  /** A new match to make, an open one to go on with, or why there is neither. */
  plan(context: PlanContext): Promise<Plan | { readonly resume: string } | Refusal>;
  /** The match that follows a finished one, if this mode has rematches. */
  readonly rematch: ((old: Match, swap: boolean) => Plan) | undefined;
  readonly seating: Seating;
  /** Its board is shown to its player alone. */
  readonly private: boolean;

  title(match: Match, t: Catalogue): string;
  /** A line that opens the game. */
  story(match: Match, t: Catalogue): string | undefined;
  /** The idea that the game is meant to teach. */
  lesson(match: Match, t: Catalogue): string | undefined;
  /** It says each thing once: no ids, no routine moves, no awards to the AI, and nothing that the picture has. */
  readonly terse: boolean;

  /** Whether the difficulty multiplies its scores. */
  readonly scoresByDifficulty: boolean;
  readonly leaderboards: readonly Leaderboard[];

  /** It ends at the moment when its last player's agent is out, in place of playing on by itself. */
  readonly endsWithItsPlayers: boolean;
  /** From when its host is offered to make its puzzle a challenge for the channel. */
  readonly makesChallenges: 'atOnce' | 'whenSolved' | false;
  /** What its player would lose by stopping it now, beyond the game itself. */
  costOfStopping(match: Match, t: Catalogue): string | undefined;
  /** What its ending says besides the result. */
  closingLines(match: Match, records: Records, t: Catalogue): Promise<string[]>;
  /** What its ending offers to do next, the likeliest first. */
  offers(match: Match, t: Catalogue): Offer[];
}
