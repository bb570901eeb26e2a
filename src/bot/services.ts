import type { Logger } from 'pino';
import type { ExamineRequest } from '../analysis/examine.js';
import type { ReviewRequest } from '../analysis/review.js';
import type { SolveRequest } from '../analysis/solve.js';
import type { SizeLimits } from '../game/config/config.js';
import type { DirectionName } from '../game/direction.js';
import type { Solution, Verdict } from '../game/puzzle.js';
import type { Grade, Review } from '../game/puzzle-help.js';
import type { PuzzleSource } from '../match/modes/mode.js';
import type { Clock } from '../match/runtime/clock.js';
import type { Charge, Matches } from '../match/runtime/matches.js';
import type { Rates } from '../match/runtime/rate-limit.js';
import type { Starter } from '../match/runtime/starter.js';
import type { Replay, ReplayRequest } from '../render/endings/replay.js';
import type { Drawn, SavedPicture } from '../render/saved-picture.js';
import type { Stores } from './ports.js';

export interface BotLimits extends SizeLimits {
  readonly fileBytes: number;

  /** Hints, reviews and attached puzzles. */
  readonly solves: Rates;
  /** GIFs and CSV files. */
  readonly exports: Rates;
  /** How long a server's data is kept after the bot is removed from it. */
  readonly keepDays: number;
}

/** Whose share of the threads some work comes out of. */
export interface Owner {
  readonly scope: string;
  readonly user: string;
}

/** A puzzle's moves to play and film. */
type MovesRequest = Omit<ReplayRequest, 'turns' | 'chapters'> & { readonly moves: readonly DirectionName[] };

/** Work that is too long for the event loop. */
export interface LongWork {
  /** This person has too much work waiting already. */
  isSwampedBy(owner: Owner): boolean;
  draw(picture: SavedPicture, charge: Charge): Promise<Drawn>;

  solve(request: SolveRequest, owner: Owner): Promise<Solution>;
  review(request: ReviewRequest, owner: Owner): Promise<Review>;
  grade(request: ReviewRequest, owner: Owner): Promise<Grade[]>;
  examine(request: ExamineRequest, owner: Owner): Promise<Verdict>;
  animate(request: ReplayRequest | MovesRequest, owner: Owner): Promise<Replay | undefined>;
}

export interface Metrics {
  answered(kind: string, seconds: number): void;
  discordError(code: string): void;
  /** Discord has answered a request with a 429, and asks for so long a wait. */
  rateLimited(seconds: number): void;
}

/** Everything that the bot is handed. */
export interface Services {
  readonly matches: Matches;
  readonly starter: Starter;
  readonly store: Stores;
  readonly puzzles: PuzzleSource;
  readonly jobs: LongWork;
  readonly clock: Clock;
  readonly limits: BotLimits;
  readonly metrics: Metrics;
  readonly log: Logger;
}
