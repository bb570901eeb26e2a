// Writes presets/spare-puzzles.json from the generator's first seeds. Build first.
import { writeFileSync } from 'node:fs';
import { generate } from '../dist/analysis/generate.js';
import { SORTS } from '../dist/match/modes/puzzle/spare-puzzles.js';

const COUNTS = { plain: 100, withPiece: 25 };

function line(sort, seed) {
  const { config, par } = generate({ ...sort, seed });
  return JSON.stringify({ par, maxturns: config.maxturns, needed: config.needed, map: config.map });
}

const lists = SORTS.map((sort) => {
  const lines = Array.from({ length: COUNTS[sort.piece ? 'withPiece' : 'plain'] }, (_, index) => line(sort, index + 1));
  return `${JSON.stringify(sort).slice(0, -1)},"puzzles":[\n${lines.join(',\n')}\n]}`;
});
writeFileSync(new URL('../presets/spare-puzzles.json', import.meta.url), `[\n${lists.join(',\n')}\n]\n`);
