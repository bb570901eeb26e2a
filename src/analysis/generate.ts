import { drawnPuzzle, type Puzzle, type PuzzleDifficulty } from '../game/puzzle.js';
import { Random } from '../game/state/random.js';
import { solve } from './solve.js';

export interface GenerateRequest {
  readonly difficulty: PuzzleDifficulty;
  readonly seed: number;
}

const GRADES = {
  easy: { side: 6, pieces: 'HEz', least: 7, most: 9 },
  normal: { side: 7, pieces: 'HEzz*', least: 10, most: 16 },
  hard: { side: 8, pieces: 'HEzz**', least: 15, most: 26 },
} as const;

/** A new puzzle, the same for the same seed. */
export function generate({ difficulty, seed }: GenerateRequest): Puzzle {
  const { side, pieces, least, most } = GRADES[difficulty];
  const random = Random.fromSeed(seed);
  const marks = pieces.padEnd(pieces.length + Math.floor((side * side) / 5), '#').padEnd(side * side, '.');
  const order = new Int32Array(marks.length).map((_, cell) => cell);
  for (;;) {
    random.shuffle(order);
    const cells = Array.from(order, (index) => marks[index]).join('');
    const map = Array.from({ length: side }, (_, y) => cells.slice(y * side, (y + 1) * side));
    const { par = 0 } = solve({ config: drawnPuzzle(map, most) });
    if (par >= least) return { config: drawnPuzzle(map, par + 3), par };
  }
}
