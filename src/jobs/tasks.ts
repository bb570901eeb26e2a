import { playLeg } from '../game/leg.js';
import { estimateOdds } from '../game/odds.js';
import { type Batch, playBatch } from '../game/simulate.js';
import type { Replay, ReplayRequest } from '../render/replay.js';
import { type PackedResults, packResults } from './results.js';

// What worker threads run. Those that draw load the canvas only when they are called.

export { estimateOdds, playLeg };

export function simulateBatch(batch: Batch): PackedResults {
  return packResults(playBatch(batch));
}

export async function animate(request: ReplayRequest): Promise<Replay | undefined> {
  return (await import('../render/replay.js')).drawReplay(request);
}
