import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { drawnPuzzle, PUZZLE_DIFFICULTIES, type Puzzle, type PuzzleDifficulty } from '../../../game/puzzle.js';

const FILE = new URL('../../../../presets/spare-puzzles.json', import.meta.url);

const count = z.int().positive();
const map = z
  .array(z.string().regex(/^[.#*EzHh]+$/))
  .refine((rows) => rows.every((row) => row.length === rows[0]?.length), 'The rows must be equally long.')
  .refine((rows) => rows.join('').split('H').length === 2, 'There must be one H.');
const puzzle = z
  .object({ par: count, maxturns: count, needed: count.optional(), map })
  .transform((each): Puzzle => ({ config: drawnPuzzle(each.map, each.maxturns, each.needed), par: each.par }));
const schema = z.record(z.enum(PUZZLE_DIFFICULTIES), z.array(puzzle).min(1));

let spares: z.infer<typeof schema> | undefined;

/** Puzzles that were generated beforehand, so that a start never waits for one. */
export function sparePuzzles(difficulty: PuzzleDifficulty): readonly Puzzle[] {
  spares ??= schema.parse(JSON.parse(readFileSync(FILE, 'utf8')));
  return spares[difficulty];
}
