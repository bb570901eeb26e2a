// Writes presets/spare-puzzles.json from the generator's first seeds. Build first.
import { writeFileSync } from 'node:fs';
import { generate } from '../dist/analysis/generate.js';
import { PUZZLE_DIFFICULTIES } from '../dist/game/puzzle.js';

const count = Number(process.argv[2] ?? 100);

function line(difficulty, seed) {
  const { config, par } = generate({ difficulty, seed });
  return JSON.stringify({ par, maxturns: config.maxturns, needed: config.needed, map: config.map });
}

const lists = PUZZLE_DIFFICULTIES.map((difficulty) => {
  const lines = Array.from({ length: count }, (_, index) => line(difficulty, index + 1));
  return `"${difficulty}":[\n${lines.join(',\n')}\n]`;
});
writeFileSync(new URL('../presets/spare-puzzles.json', import.meta.url), `{\n${lists.join(',\n')}\n}\n`);
