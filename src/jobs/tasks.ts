import { generate } from '../analysis/generate.js';
import { estimateOdds } from '../analysis/odds.js';
import { review } from '../analysis/review.js';
import { type Batch, playBatch } from '../analysis/simulate.js';
import { solve } from '../analysis/solve.js';
import { type Advance, type AdvanceRequest, advance } from '../game/advance.js';
import type { Config } from '../game/config/config.js';
import { Game } from '../game/game.js';
import type { Replay, ReplayRequest } from '../render/replay.js';
import { type PackedResults, packResults } from './results.js';

// What worker threads run. Those that draw load the canvas only when they are called.

export { estimateOdds, generate, review, solve };

/** A game crosses between threads as its saved bytes. */
export function advanceSaved(job: {
  config: Config;
  state: Uint8Array;
  request: AdvanceRequest;
}): Omit<Advance, 'game'> & { state: Uint8Array } {
  const { game, ...played } = advance(Game.load(job.config, job.state), job.request);
  return { ...played, state: game.save() };
}

export function simulateBatch(batch: Batch): PackedResults {
  return packResults(playBatch(batch));
}

export async function animate(request: ReplayRequest): Promise<Replay | undefined> {
  return (await import('../render/replay.js')).drawReplay(request);
}
