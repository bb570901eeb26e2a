// Measures each figure of docs/performance.md beside its baseline.
// Usage: npm run bench [-- SECTION…]. A section is a line below, and the export of that name in its file.
import { cpus } from 'node:os';

const FILES = {
  search: './engine.js',
  shapes: './engine.js',
  pictures: './engine.js',
  puzzles: './puzzles.js',
  arena: './arena.js',
  press: './service.js',
  load: './service.js',
  history: './service.js',
  largest: './service.js',
  crowd: './crowd.js',
  fairness: './fairness.js',
  postgres: './databases.js',
  picks: './databases.js',
  clocks: './databases.js',
  leaderboard: './databases.js',
  release: './release.js',
  boards: './release.js',
  starts: './release.js',
  startup: './release.js',
  presses: './release.js',
};

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !(name in FILES));
if (unknown) {
  console.error(`There is no section "${unknown}". Choose from: ${Object.keys(FILES).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
console.log('| Work | Ours | Baseline | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |');
for (const [name, file] of Object.entries(FILES)) {
  // `release` and its parts need another checkout, so they run only when they are named.
  if (wanted.length === 0 ? file !== './release.js' : wanted.includes(name)) await (await import(file))[name]();
}
