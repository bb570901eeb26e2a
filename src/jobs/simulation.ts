import { availableParallelism } from 'node:os';
import { type Batch, playBatch } from '../analysis/simulate.js';
import { type GameResult, type Summary, summarize } from '../analysis/statistics.js';
import { actionCost } from '../game/ai/levels.js';
import type { Config } from '../game/config/config.js';
import type { Ais } from '../game/game.js';
import { randomSeed } from '../game/state/random.js';
import { unpackResults } from './results.js';

export interface SimulateOptions extends Ais {
  /** 1,000 by default. */
  readonly games?: number | undefined;
  /** By default the config's, or else a random one. */
  readonly seed?: number | undefined;
  /** All cores by default. A custom AI can't be sent to a thread, so it runs on the calling one. */
  readonly threads?: number | undefined;
  /** How many of the first games keep the turns of their infections and escapes. */
  readonly charted?: number | undefined;
  /** @internal Plays the games on the calling thread, in place of the AIs. */
  readonly play?: ((batch: Batch) => Promise<GameResult[]>) | undefined;
  readonly onProgress?: ((gamesDone: number) => void) | undefined;
}

export interface Simulation extends Summary {
  readonly seed: number;
  readonly seconds: number;
  /** One for each game, in an order that does not depend on the threads. */
  readonly results: GameResult[];
}

/** A batch is about this many classic actions: long enough to hide the messages, short enough to share out. */
const BATCH_WORK = 300_000;
const QUEUED = 3;

/** Plays many games, with the AI in the players' places. A seed gives the same result on any number of threads. */
export async function simulate(settings: Config, options: SimulateOptions = {}): Promise<Simulation> {
  const { games = 1000, seed = settings.seed ?? randomSeed(), charted = 0 } = options;
  const wanted = options.zombieAi || options.humanAi || options.play ? 1 : (options.threads ?? availableParallelism());
  if (!Number.isInteger(games) || games < 1) throw new RangeError('games must be a whole number of 1 or more.');
  const started = performance.now();
  const config = { ...settings, seed };
  const results = new Array<GameResult>(games);
  let [next, done, work] = [0, 0, 0];

  const serve = async (play: (batch: Batch) => Promise<GameResult[]>): Promise<void> => {
    while (next < games) {
      const first = next;
      const size = done === 0 || options.play ? 1 : Math.ceil((BATCH_WORK * done) / work);
      next = Math.min(games, next + size);
      for (const [index, result] of (await play({ config, first, games: next - first, charted })).entries()) {
        results[first + index] = result;
        work += (result.actions + config.nzombies + config.nhumans + 1) * actionCost(config);
        done++;
      }
      options.onProgress?.(done);
    }
  };
  const here = async (batch: Batch): Promise<GameResult[]> => {
    // Yielding lets the workers' results in.
    await new Promise(setImmediate);
    return playBatch(batch, options);
  };

  const helpers = Math.min(wanted, games) - 1;
  const pool = helpers > 0 ? new (await import('./pool.js')).Pool(helpers, QUEUED) : undefined;
  try {
    // The calling thread is one of the threads. Each worker has more batches waiting, so that it never idles.
    const elsewhere = pool
      ? Array.from({ length: QUEUED * helpers }, () =>
          serve((batch) => pool.run('simulateBatch', batch).then(unpackResults)),
        )
      : [];
    await Promise.all([...elsewhere, serve(options.play ?? here)]);
  } finally {
    await pool?.close();
  }
  return { ...summarize(results), seed, seconds: (performance.now() - started) / 1000, results };
}
