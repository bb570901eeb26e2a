// Writes presets/spare-puzzles.json from the generator's first seeds. Build first.
import { writeFileSync } from 'node:fs';
import { generate } from '../dist/analysis/generate.js';
import { WEEK } from '../dist/match/modes/puzzle/daily.js';
import { SORTS } from '../dist/match/modes/puzzle/spare-puzzles.js';

const COUNTS = { plain: 100, withPiece: 25 };

function line(sort, seed) {
  const { config, par } = generate({ ...sort, seed });
  return JSON.stringify({ par, maxturns: config.maxturns, needed: config.needed, map: config.map });
}

const dailies = WEEK.map(([difficulty, piece]) => ({ difficulty, piece, secret: true }));
const lists = [...SORTS, ...dailies].map((sort) => {
  const [length, first] = [COUNTS[sort.piece || sort.secret ? 'withPiece' : 'plain'], sort.secret ? 1001 : 1];
  const lines = Array.from({ length }, (_, index) => line(sort, first + index));
  return `${JSON.stringify(sort).slice(0, -1)},"puzzles":[\n${lines.join(',\n')}\n]}`;
});
writeFileSync(new URL('../presets/spare-puzzles.json', import.meta.url), `[\n${lists.join(',\n')}\n]\n`);
