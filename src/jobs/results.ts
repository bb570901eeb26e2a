import type { GameResult } from '../analysis/statistics.js';

/** Results on their way between threads. One array is copied many times faster than as many objects. */
export interface PackedResults {
  readonly numbers: Float64Array;
  readonly charted: readonly Pick<GameResult, 'infections' | 'escapes' | 'falls'>[];
}

const FIELDS = 7;
const NO_EXIT = -1;

export function packResults(results: readonly GameResult[]): PackedResults {
  const numbers = new Float64Array(FIELDS * results.length);
  for (const [index, result] of results.entries()) {
    const { winner, turns, humansLeft, actions, cutShort, escaped = NO_EXIT, supplies = 0 } = result;
    numbers.set(
      [Number(winner === 'humans'), turns, humansLeft, actions, Number(cutShort), escaped, supplies],
      FIELDS * index,
    );
  }
  // The charted games come first.
  const charted = results[0]?.infections
    ? results.map(({ infections, escapes, falls }) => ({ infections, escapes, falls }))
    : [];
  return { numbers, charted };
}

export function unpackResults({ numbers, charted }: PackedResults): GameResult[] {
  return Array.from({ length: numbers.length / FIELDS }, (_, index) => {
    const field = (offset: number): number => numbers[FIELDS * index + offset] ?? 0;
    return {
      winner: field(4) === 1 ? 'undecided' : field(0) === 1 ? 'humans' : 'zombies',
      turns: field(1),
      humansLeft: field(2),
      actions: field(3),
      cutShort: field(4) === 1,
      infections: charted[index]?.infections,
      ...(charted[index]?.falls && { falls: charted[index].falls }),
      ...(field(5) !== NO_EXIT && { escaped: field(5), supplies: field(6), escapes: charted[index]?.escapes }),
    };
  });
}
