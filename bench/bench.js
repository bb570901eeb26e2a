// Measures each figure of docs/performance.md beside its baseline.
// Usage: npm run bench [-- search|pictures|press|load|history|largest]
import { cpus } from 'node:os';
import { pictures, search } from './engine.js';
import { history, largest, load, press } from './service.js';

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
console.log('| Work | Ours | Baseline | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |');
const wanted = process.argv.slice(2);
for (const [name, measure] of Object.entries({ search, pictures, press, load, history, largest })) {
  if (wanted.length === 0 || wanted.includes(name)) await measure();
}
