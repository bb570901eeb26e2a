import { availableParallelism } from 'node:os';
import type { GenerateRequest } from '../analysis/generate.js';
import type { Odds, OddsRequest } from '../analysis/odds.js';
import type { Review, ReviewRequest } from '../analysis/review.js';
import type { SolveRequest } from '../analysis/solve.js';
import { type Advance, type AdvanceRequest, advance } from '../game/advance.js';
import { actionCost } from '../game/ai/levels.js';
import { Game } from '../game/game.js';
import type { Puzzle, Solution } from '../game/puzzle.js';
import type { Replay, ReplayRequest } from '../render/replay.js';
import { Pool } from './pool.js';

/** The most work done on the event loop, counted in classic actions: about 20 ms. */
const INLINE_WORK = 60_000;
const MOST_EXTRAS_WAITING = 16;
const BACKGROUND_NICENESS = 10;

/** The bot's long work. Games have their own threads, so that a move never waits behind a GIF. */
export class Jobs {
  private readonly games = new Pool(Math.max(1, Math.min(4, availableParallelism() - 1)));
  private readonly extras = new Pool(2);
  /** Somebody is waiting for a hint or a par, so those don't queue behind GIFs either. */
  private readonly solvers = new Pool(2);
  private readonly background = new Pool(1, 1, BACKGROUND_NICENESS);

  /** True when GIFs, odds and searches should be refused for now. */
  get swamped(): boolean {
    return Math.max(this.extras.waiting, this.solvers.waiting) >= MOST_EXTRAS_WAITING;
  }

  /** Its queue is bounded by the open games, since a match has one change under way at a time. */
  async advance(game: Game, request: AdvanceRequest): Promise<Advance> {
    const { config } = game;
    const work = Math.max(request.actions, 4 * game.world.agentCount) * actionCost(config);
    if (work <= INLINE_WORK) return advance(game, request);
    const { state, ...played } = await this.games.run('advanceSaved', { config, state: game.save(), request });
    return { ...played, game: Game.load(config, state) };
  }

  odds(request: OddsRequest): Promise<Odds> {
    return this.extras.run('estimateOdds', request);
  }

  animate(request: ReplayRequest): Promise<Replay | undefined> {
    return this.extras.run('animate', request);
  }

  solve(request: SolveRequest): Promise<Solution> {
    return this.solvers.run('solve', request);
  }

  review(request: ReviewRequest): Promise<Review> {
    return this.solvers.run('review', request);
  }

  /** It has a thread of its own, so nothing else ever waits for it. */
  generate(request: GenerateRequest): Promise<Puzzle> {
    return this.background.run('generate', request);
  }

  async close(): Promise<void> {
    await Promise.all([this.games, this.extras, this.solvers, this.background].map((pool) => pool.close()));
  }
}
