// Measures each figure of docs/performance.md beside its baseline.
// Usage: npm run bench [-- search|pictures|puzzles|press|load|history|largest|crowd|release]
import { cpus } from 'node:os';

const FILES = {
  search: './engine.js',
  pictures: './engine.js',
  puzzles: './puzzles.js',
  press: './service.js',
  load: './service.js',
  history: './service.js',
  largest: './service.js',
  crowd: './crowd.js',
  release: './release.js',
};

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
console.log('| Work | Ours | Baseline | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |');
const wanted = process.argv.slice(2);
for (const [name, file] of Object.entries(FILES)) {
  // `release` needs the git history, so it runs only when it is named.
  if (wanted.length === 0 ? name !== 'release' : wanted.includes(name)) await (await import(file))[name]();
}
