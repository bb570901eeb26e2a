import type { Problem } from '../game/config/problem.js';
import { writeConfig } from '../game/config/write.js';
import type { Catalogue } from '../text/index.js';
import { describeProblem, excerpt } from '../text/problems.js';
import { configOf, doubtsOf, readSource, type Source } from './files/config-file.js';
import { print } from './output.js';

/** Shows what was understood of a file, and what was ignored. */
export async function check(source: Source, json: boolean, t: Catalogue): Promise<void> {
  const reading = readSource(source, t);
  const report = (problem: Problem): object => ({
    code: problem.code,
    key: problem.key,
    line: problem.line,
    message: describeProblem(problem, t),
  });
  if (json) {
    const outcome = reading.ok ? { config: reading.config } : { errors: reading.errors.map(report) };
    await print(
      JSON.stringify(
        {
          ...outcome,
          warnings: doubtsOf(reading).map(report),
          ignored: reading.ignored.map(({ key, line }) => ({ key, line })),
        },
        null,
        2,
      ),
    );
    if (!reading.ok) configOf(reading, source, t);
    return;
  }
  try {
    const config = configOf(reading, source, t);
    await print(`${t.cli.check.understood}\n${writeConfig(config).trimEnd().replace(/^/gm, '  ')}`);
  } finally {
    // A key that was passed over is often why a file is refused.
    if (reading.ignored.length > 0) await print(t.cli.check.ignored);
    for (const { key, line } of reading.ignored)
      await print(`  ${t.problems.line({ line: line ?? 0 })}: ${excerpt(key)}`);
  }
}
