import { SOLVE_LIMIT } from '../analysis/solve.js';
import { directionNamed, puzzleFlaws } from '../game/puzzle.js';
import { solveOnThread } from '../jobs/puzzles.js';
import type { Catalogue } from '../text/index.js';
import { Failure } from './failure.js';
import { configOf, readSource, type Source } from './files/config-file.js';
import { print } from './output.js';
import { wordOfDirection } from './terminal/keys.js';

export interface SolveFlags {
  readonly json?: boolean;
  readonly limit?: number;
}

/** Says whether a puzzle can be won, and how. Each of the three answers is a success. */
export async function solve(source: Source, { json, limit = SOLVE_LIMIT }: SolveFlags, t: Catalogue): Promise<void> {
  const words = t.solver;
  const config = configOf(readSource(source, t), source, t);
  const flaws = puzzleFlaws(config).map((flaw) => `  ${words.flaws[flaw]}`);
  const prefix = source.file === undefined ? '' : `${source.file}: `;
  if (flaws.length > 0) throw new Failure([prefix + words.noPuzzle, ...flaws].join('\n'));

  const { winnable, par, moves, seed } = await solveOnThread({ config, limit });
  if (json) return print(JSON.stringify({ winnable, par, moves, seed, limit: winnable === null ? limit : undefined }));
  if (seed !== undefined) await print(words.seed({ seed }));
  if (!moves)
    return print(winnable === null ? words.unknown({ limit }) : words.hopeless({ maxturns: config.maxturns }));
  await print(
    [words.par({ par: moves.length }), moves.map(directionNamed).map(wordOfDirection).join(' ')].join('\n').trimEnd(),
  );
}
