#!/usr/bin/env node
import modules from 'node:module';
import { inspect } from 'node:util';
import { loadCatalogue, loadFileWords } from '../text/language.js';
import { EXIT, Failure } from './failure.js';
import { warn, watchOutput } from './output.js';
import { loadDotEnv } from './variables.js';

// From version 22, Node can keep what it compiles for the next run.
if ('enableCompileCache' in modules && typeof modules.enableCompileCache === 'function') modules.enableCompileCache();

watchOutput((error) => {
  warn(`stdout: ${error.message}`);
  process.exit(EXIT.failed);
});

// Pictures use the bundled font alone, and the canvas would spend time and memory on the system's.
process.env.DISABLE_SYSTEM_FONTS_LOAD ??= '1';

function locale(): string {
  const { ZOMBIES_LANG, LC_ALL, LC_MESSAGES, LANG } = process.env;
  const named = ZOMBIES_LANG || LC_ALL || LC_MESSAGES || LANG || '';
  // Intl takes long to start, and on Linux it knows no more than those variables.
  return named || process.platform === 'linux' ? named : Intl.DateTimeFormat().resolvedOptions().locale;
}

async function run([command, ...rest]: readonly string[]): Promise<void> {
  const [file, ...others] = rest.filter((argument) => argument !== '--json');
  // Scripts run `check FILE` on file after file, and with no flag but `--json` it needs no parser.
  if (command === 'check' && file !== undefined && !file.startsWith('-') && others.length === 0) {
    const [t, { check }] = await Promise.all([loadFileWords(locale()), import('./check.js')]);
    await check({ file, overrides: {} }, rest.includes('--json'), t);
  } else {
    const [t, { programOf }] = await Promise.all([loadCatalogue(locale()), import('./program.js')]);
    await programOf(t).parseAsync();
  }
}

/** Says what went wrong, unless commander has, and gives the exit code. */
async function report(error: unknown): Promise<number> {
  if (error instanceof Failure) {
    warn(error.message);
    return error.exitCode;
  }
  const { CommanderError } = await import('commander');
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage;
  warn(inspect(error));
  return EXIT.failed;
}

try {
  loadDotEnv();
  await run(process.argv.slice(2));
} catch (error) {
  const code = await report(error);
  // A failed server may still hold sockets, so the process is ended once its output is out.
  process.stdout.write('', () => process.stderr.write('', () => process.exit(code)));
}
