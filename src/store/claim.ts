/**
 * `away`: the database does not answer. `lapsed`: it has not for so long that another process may have taken over.
 * `lost`: one has, which is final.
 */
export type Standing = 'held' | 'away' | 'lapsed' | 'lost';

/** One process's right to serve some shards. No other has a shard with a server in common, whatever its count. */
export interface Claim {
  readonly standing: Standing;
  /** Told of each change, with its cause if it has one. */
  readonly listeners: Set<(error?: unknown) => void>;
  release(): void | Promise<void>;
}
