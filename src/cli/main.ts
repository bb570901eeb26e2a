#!/usr/bin/env node
import { inspect } from 'node:util';
import { CommanderError } from 'commander';
import { loadCatalogue } from '../text/language.js';
import { EXIT, Failure } from './failure.js';
import { warn, watchOutput } from './output.js';
import { programOf } from './program.js';
import { loadDotEnv } from './settings.js';

watchOutput((error) => {
  warn(`stdout: ${error.message}`);
  process.exit(EXIT.failed);
});

// Pictures use the bundled font alone, and the canvas would spend time and memory on the system's.
process.env.DISABLE_SYSTEM_FONTS_LOAD ??= '1';

try {
  loadDotEnv();
  const { ZOMBIES_LANG, LC_ALL, LC_MESSAGES, LANG } = process.env;
  // Intl takes long to start, and on Linux it knows no more than these variables.
  const systemLocale = (): string =>
    process.platform === 'linux' ? '' : Intl.DateTimeFormat().resolvedOptions().locale;
  await programOf(await loadCatalogue(ZOMBIES_LANG || LC_ALL || LC_MESSAGES || LANG || systemLocale())).parseAsync();
} catch (error) {
  if (error instanceof Failure) warn(error.message);
  else if (!(error instanceof CommanderError)) warn(inspect(error));
  const usageCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.done : EXIT.usage;
  const code = error instanceof CommanderError ? usageCode : error instanceof Failure ? error.exitCode : EXIT.failed;
  // A failed server may still hold sockets, so the process is ended once its output is out.
  process.stdout.write('', () => process.stderr.write('', () => process.exit(code)));
}
