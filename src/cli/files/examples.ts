import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The paths of the package's example INI files. */
export function exampleFiles(): string[] {
  const folder = fileURLToPath(new URL('../../../examples', import.meta.url));
  return readdirSync(folder)
    .filter((name) => name.endsWith('.ini'))
    .sort()
    .map((name) => join(folder, name));
}
