import { examine } from '../analysis/examine.js';
import { generate } from '../analysis/generate.js';
import { grade, review } from '../analysis/review.js';
import { type Batch, playBatch } from '../analysis/simulate.js';
import { solve } from '../analysis/solve.js';
import { type Advance, type AdvanceRequest, advance, openGame } from '../game/advance.js';
import type { Config } from '../game/config/config.js';
import type { DirectionName } from '../game/direction.js';
import { Game } from '../game/game.js';
import { playMoves } from '../game/puzzle.js';
import type { Replay, ReplayRequest } from '../render/endings/replay.js';
import type { Drawn, SavedPicture } from '../render/saved-picture.js';
import { type PackedResults, packResults } from './results.js';

// What worker threads run. Those that draw load the canvas only when they are called.

export { examine, generate, grade, review, solve };

/** A puzzle's moves to play and film. */
export interface MovesRequest extends Omit<ReplayRequest, 'turns' | 'chapters'> {
  readonly moves: readonly DirectionName[];
}

export function openSaved(settings: Config): { config: Config; state: Uint8Array; unsafeStart: number | undefined } {
  const { game, unsafeStart } = openGame(settings);
  return { config: game.config, state: game.save(), unsafeStart };
}

/** A game crosses between threads as its saved bytes. */
export function advanceSaved(job: {
  config: Config;
  state: Uint8Array;
  request: AdvanceRequest;
  milliseconds: number;
}): Omit<Advance, 'game'> & { state: Uint8Array } {
  const loaded = Game.load(job.config, job.state);
  const until = performance.now() + job.milliseconds;
  const { game, ...played } = advance(loaded, job.request, () => performance.now() >= until);
  return { ...played, state: game.save() };
}

export function simulateBatch(batch: Batch): PackedResults {
  return packResults(playBatch(batch));
}

export async function animate(request: ReplayRequest | MovesRequest): Promise<Replay | undefined> {
  const { drawReplay, replayTurns } = await import('../render/endings/replay.js');
  if (!('moves' in request)) return drawReplay(request);
  const { game, recorder } = playMoves(request.config, request.moves);
  return drawReplay({ ...request, turns: replayTurns(game.world), chapters: recorder.chapters() });
}

export async function draw(picture: SavedPicture): Promise<Drawn> {
  return (await import('../render/saved-picture.js')).drawSaved(picture);
}
