import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const MIGRATIONS = fileURLToPath(new URL('../../migrations', import.meta.url));

export class NewerDatabase extends Error {
  override readonly name = 'NewerDatabase';

  constructor(
    readonly file: string,
    readonly found: number,
    readonly known: number,
  ) {
    super(`${file} has format ${found}, and this release knows formats up to ${known}.`);
  }
}

export class ForeignDatabase extends Error {
  override readonly name = 'ForeignDatabase';
  override readonly message = 'The database holds another program’s tables.';
}

/** The SQL files in order. The format of a database is how many of them it has had. */
export function migrationFiles(folder = MIGRATIONS): string[] {
  return readdirSync(folder)
    .filter((name) => /^\d+_.*\.sql$/.test(name))
    .sort()
    .map((name) => join(folder, name));
}
