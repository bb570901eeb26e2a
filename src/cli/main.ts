#!/usr/bin/env node
import modules from 'node:module';
import { EXIT } from './failure.js';
import { warn, watchOutput } from './output.js';
import { run } from './run.js';

// From version 22, Node can keep what it compiles for the next run.
if ('enableCompileCache' in modules && typeof modules.enableCompileCache === 'function') modules.enableCompileCache();

watchOutput((error) => {
  warn(`stdout: ${error.message}`);
  process.exit(EXIT.failed);
});

// Pictures use the bundled font alone, and the canvas would spend time and memory on the system's.
process.env.DISABLE_SYSTEM_FONTS_LOAD ??= '1';

const code = await run(process.argv.slice(2));
// A failed server may still hold sockets, so the process is ended once its output is out.
if (code !== undefined) process.stdout.write('', () => process.stderr.write('', () => process.exit(code)));
