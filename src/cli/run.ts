import { inspect } from 'node:util';
import { CommanderError } from 'commander';
import { catalogueFor } from '../text/index.js';
import { EXIT, Failure } from './failure.js';
import { warn } from './output.js';
import { programOf } from './program.js';
import { loadDotEnv } from './variables.js';

function locale(): string {
  const { ZOMBIES_LANG, LC_ALL, LC_MESSAGES, LANG } = process.env;
  return ZOMBIES_LANG || LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale;
}

/** Says what went wrong, unless commander has, and gives the exit code. */
function report(error: unknown): number {
  if (error instanceof Failure) {
    if (error.message) warn(error.message);
    return error.exitCode;
  }

  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage;
  warn(inspect(error));
  return EXIT.failed;
}

/** Runs one command line. It gives an exit code if the process must end now, and nothing while a server goes on. */
export async function run(args: readonly string[]): Promise<number | undefined> {
  try {
    loadDotEnv();
    await programOf(catalogueFor(locale())).parseAsync(args, { from: 'user' });
    return undefined;
  } catch (error) {
    return report(error);
  }
}
