import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { MARKS } from '../../../game/config/map.js';
import { drawnPuzzle, PUZZLE_DIFFICULTIES, type Puzzle, type PuzzleDifficulty } from '../../../game/puzzle.js';
import { PIECES, type Piece } from '../../../game/tiles.js';

const FILE = new URL('../../../../presets/spare-puzzles.json', import.meta.url);

const count = z.int().positive();
const map = z
  .array(z.string().regex(new RegExp(`^[${MARKS}]+$`)))
  .refine((rows) => rows.every((row) => row.length === rows[0]?.length), 'The rows must be equally long.')
  .refine((rows) => rows.join('').split('H').length === 2, 'There must be one H.');
const puzzle = z
  .object({ par: count, maxturns: count, needed: count.optional(), map })
  .transform((each): Puzzle => ({ config: drawnPuzzle(each.map, each.maxturns, each.needed), par: each.par }));
const schema = z.array(
  z.object({
    difficulty: z.enum(PUZZLE_DIFFICULTIES),
    piece: z.enum(PIECES).optional(),
    secret: z.boolean().default(false),
    puzzles: z.array(puzzle),
  }),
);

let spares: z.infer<typeof schema> | undefined;

/** The sorts of puzzle that there are. A hard one always has a piece. */
export const SORTS = PUZZLE_DIFFICULTIES.flatMap((difficulty) =>
  [...(difficulty === 'hard' ? [] : [undefined]), ...PIECES].map((piece) => ({ difficulty, piece })),
);

/** Puzzles that were generated beforehand, so that a start never waits for one. No game in public gets a `secret` one. */
export function sparePuzzles(difficulty: PuzzleDifficulty, piece?: Piece, secret = false): readonly Puzzle[] {
  spares ??= schema.parse(JSON.parse(readFileSync(FILE, 'utf8')));
  return spares
    .filter((sort) => sort.secret === secret)
    .filter((sort) => sort.difficulty === difficulty && (sort.piece === piece || (difficulty === 'hard' && !piece)))
    .flatMap(({ puzzles }) => puzzles);
}
