import type { GameResult } from '../analysis/statistics.js';

/** Results on their way between threads. One array is copied many times faster than as many objects. */
export interface PackedResults {
  readonly numbers: Float64Array;
  readonly infections: readonly (number[] | undefined)[];
}

const FIELDS = 4;

export function packResults(results: readonly GameResult[]): PackedResults {
  const numbers = new Float64Array(FIELDS * results.length);
  for (const [index, { turns, humansLeft, actions, cutShort }] of results.entries()) {
    numbers.set([turns, humansLeft, actions, Number(cutShort)], FIELDS * index);
  }
  // The charted games come first.
  return { numbers, infections: results[0]?.infections ? results.map(({ infections }) => infections) : [] };
}

export function unpackResults({ numbers, infections }: PackedResults): GameResult[] {
  return Array.from({ length: numbers.length / FIELDS }, (_, index) => {
    const field = (offset: number): number => numbers[FIELDS * index + offset] ?? 0;
    const humansLeft = field(1);
    const winner = humansLeft > 0 ? 'humans' : 'zombies';
    return {
      winner,
      turns: field(0),
      humansLeft,
      actions: field(2),
      cutShort: field(3) === 1,
      infections: infections[index],
    };
  });
}
