import { isServer } from '../match/core.js';
/** The shards that one process serves, out of how many. */
export interface Shards {
  readonly count: number;
  readonly ids: readonly number[];
}

export const ALL_SHARDS: Shards = { count: 1, ids: [0] };

/** Discord's rule: a server belongs to shard `(id >> 22) % count`, and every DM to shard 0. */
export function shardKey(scope: string): number {
  return isServer(scope) ? Number(BigInt(scope) >> 22n) : 0;
}

export function owns({ count, ids }: Shards, scope: string): boolean {
  return ids.includes(shardKey(scope) % count);
}
