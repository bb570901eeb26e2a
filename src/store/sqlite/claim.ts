import { existsSync, mkdirSync, readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { Claim } from '../claim.js';
import type { Shards } from '../shards.js';

/** Long enough for another process's look at a lock to pass. */
const WAIT = 250;

const gcd = (one: number, other: number): number => (other === 0 ? one : gcd(other, one % other));
const folderOf = (file: string): string => `${realpathSync(file)}-claims`;

/** Whether a bot has ever run on a database where it lies now. */
export function hasClaims(file: string): boolean {
  return existsSync(folderOf(file));
}

/**
 * Claims shards of an existing database, unless another process has any of their servers. Each shard is an empty
 * file in `FILE-claims`, under a lock that the system lifts when its process ends in any way.
 */
export function claimSqlite(file: string, { count, ids }: Shards): Claim | undefined {
  const folder = folderOf(file);
  mkdirSync(folder, { recursive: true });
  const locks: Sqlite.Database[] = [];
  const release = (): void => {
    for (const lock of locks) lock.close();
  };
  try {
    // Locking before looking means that two who start together can't both miss the other.
    for (const id of ids) {
      const lock = new Sqlite(join(folder, `${id}-of-${count}`), { timeout: WAIT });
      locks.push(lock);
      lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    }
    for (const name of readdirSync(folder)) {
      const [, id = 0, of = count] = /^(\d+)-of-(\d+)$/.exec(name)?.map(Number) ?? [];
      if (of !== count && ids.some((own) => (own - id) % gcd(count, of) === 0)) look(join(folder, name));
    }
  } catch (error) {
    release();
    if (error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY') return undefined;
    throw error;
  }
  return { standing: 'held', listeners: new Set(), release };
}

/** Throws if a file is locked. */
function look(file: string): void {
  const lock = new Sqlite(file, { timeout: WAIT });
  try {
    lock.pragma('user_version');
  } finally {
    lock.close();
  }
}
