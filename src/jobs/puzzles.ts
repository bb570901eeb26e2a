// One search on a thread of its own, for callers that keep no pool.
import type { GenerateRequest } from '../analysis/generate.js';
import type { SolveRequest } from '../analysis/solve.js';
import type { Puzzle, Solution } from '../game/puzzle.js';
import type { Pool } from './pool.js';

async function onThread<Result>(work: (pool: Pool) => Promise<Result>): Promise<Result> {
  const pool = new (await import('./pool.js')).Pool(1);
  try {
    return await work(pool);
  } finally {
    await pool.close();
  }
}

export function solveOnThread(request: SolveRequest): Promise<Solution> {
  return onThread((pool) => pool.run('solve', request));
}

export function generateOnThread(request: GenerateRequest): Promise<Puzzle> {
  return onThread((pool) => pool.run('generate', request));
}
