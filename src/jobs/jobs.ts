import { availableParallelism } from 'node:os';
import type { Odds, OddsRequest } from '../analysis/odds.js';
import { type Advance, type AdvanceRequest, advance } from '../game/advance.js';
import { actionCost } from '../game/ai/levels.js';
import { Game } from '../game/game.js';
import type { Replay, ReplayRequest } from '../render/replay.js';
import { Pool } from './pool.js';

/** The most work done on the event loop, counted in classic actions: about 20 ms. */
const INLINE_WORK = 60_000;
const MOST_EXTRAS_WAITING = 16;

/** The bot's long work. Games have their own threads, so that a move never waits behind a GIF. */
export class Jobs {
  private readonly games = new Pool(Math.max(1, Math.min(4, availableParallelism() - 1)));
  private readonly extras = new Pool(2);

  /** True when GIFs and odds should be refused for now. */
  get swamped(): boolean {
    return this.extras.waiting >= MOST_EXTRAS_WAITING;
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

  async close(): Promise<void> {
    await Promise.all([this.games.close(), this.extras.close()]);
  }
}
