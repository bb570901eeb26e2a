import { inspect } from 'node:util';
import { loadCatalogue, loadFileWords } from '../text/language.js';
import { EXIT, Failure } from './failure.js';
import { warn } from './output.js';
import { loadDotEnv } from './variables.js';

function locale(): string {
  const { ZOMBIES_LANG, LC_ALL, LC_MESSAGES, LANG } = process.env;
  const named = ZOMBIES_LANG || LC_ALL || LC_MESSAGES || LANG || '';
  // Intl takes long to start, and on Linux it knows no more than those variables.
  return named || process.platform === 'linux' ? named : Intl.DateTimeFormat().resolvedOptions().locale;
}

async function dispatch(args: readonly string[]): Promise<void> {
  const [command, ...rest] = args;
  const [file, ...others] = rest.filter((argument) => argument !== '--json');
  // Scripts run `check FILE` on file after file, and with no flag but `--json` it needs no parser.
  if (command === 'check' && file !== undefined && !file.startsWith('-') && others.length === 0) {
    const [t, { check }] = await Promise.all([loadFileWords(locale()), import('./check.js')]);
    await check({ file, overrides: {} }, rest.includes('--json'), t);
  } else {
    const [t, { programOf }] = await Promise.all([loadCatalogue(locale()), import('./program.js')]);
    await programOf(t).parseAsync(args, { from: 'user' });
  }
}

/** Says what went wrong, unless commander has, and gives the exit code. */
async function report(error: unknown): Promise<number> {
  if (error instanceof Failure) {
    if (error.message) warn(error.message);
    return error.exitCode;
  }
  const { CommanderError } = await import('commander');
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage;
  warn(inspect(error));
  return EXIT.failed;
}

/** Runs one command line. It gives an exit code if the process must end now, and nothing while a server goes on. */
export async function run(args: readonly string[]): Promise<number | undefined> {
  try {
    loadDotEnv();
    await dispatch(args);
    return undefined;
  } catch (error) {
    return report(error);
  }
}
