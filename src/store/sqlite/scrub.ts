// Erased rows stay in the write-ahead log, and in the copies that were made before migrations.
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type Sqlite from 'better-sqlite3';

const markOf = ({ name }: Sqlite.Database): string => `${name}-unscrubbed`;

/** Leaves an empty file beside the database, so that any process can finish the job later. */
export function markUnscrubbed(sqlite: Sqlite.Database): void {
  if (!sqlite.memory) writeFileSync(markOf(sqlite), '');
}

/** Does what a mark asks for. The log can be emptied only when no other program is reading, so the mark may stay. */
export function scrub(sqlite: Sqlite.Database): void {
  if (!existsSync(markOf(sqlite))) return;
  const [folder, own] = [dirname(sqlite.name), basename(sqlite.name)];
  for (const name of readdirSync(folder))
    if (name.startsWith(own) && /^(\.format-\d+\.bak)+(-wal|-shm)?$/.test(name.slice(own.length)))
      rmSync(join(folder, name));
  // The mark goes first, or it could take with it one that another process has just made.
  rmSync(markOf(sqlite), { force: true });
  let emptied = false;
  try {
    emptied = sqlite.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0;
  } finally {
    if (!emptied) markUnscrubbed(sqlite);
  }
}
