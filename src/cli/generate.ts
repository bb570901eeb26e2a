import { writeConfig } from '../game/config/write.js';
import type { PuzzleDifficulty } from '../game/puzzle.js';
import { randomSeed } from '../game/state/random.js';
import type { Piece } from '../game/tiles.js';
import { generateOnThread } from '../jobs/puzzles.js';
import { print } from './output.js';

export interface GenerateFlags {
  readonly difficulty: PuzzleDifficulty;
  readonly seed?: number;
  readonly piece?: Piece;
}

/** Prints a new puzzle's INI file, which is the same in every language. Its comments say how to get it again. */
export async function generate({ difficulty, piece, seed = randomSeed() }: GenerateFlags): Promise<void> {
  const { config, par } = await generateOnThread({ difficulty, piece, seed });
  await print(
    `; zombies generate --difficulty ${difficulty}${piece ? ` --piece ${piece}` : ''} --seed ${seed}\n; par ${par}\n${writeConfig(config).trimEnd()}`,
  );
}
