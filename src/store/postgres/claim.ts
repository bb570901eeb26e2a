import { randomUUID } from 'node:crypto';
import type pg from 'pg';
import type { Claim, Standing } from '../claim.js';
import type { Shards } from '../shards.js';
import { BEGIN_SERVING, Connections, processOf, rollingBack, SERVING } from './connections.js';

const RENEW_EVERY = 1000;
const ANSWER_WITHIN = 3000;
/** Others may take a claim that has not been renewed for this long, by the server's clock. */
const LEASE = 10_000;
/** Its holder gives up a little sooner, by its own. */
const TRUSTED_FOR = LEASE - 2000;
/** Any number will do, as long as every release takes the same lock. */
const CLAIM_LOCK = 7_160_002;

/** Shards `a` of `m` and `b` of `n` have servers in common if `a - b` divides by the greatest divisor of both counts. */
const OVERLAPS = `EXISTS (SELECT FROM unnest(shards) a, unnest($2::integer[]) b
  WHERE (a - b) % gcd(shard_count, $1::integer) = 0)`;
/** A holder whose connection has closed need not be waited for, unless it was the server or a pooler that closed it. */
const ABANDONED = `(renewed_at < clock_timestamp() - interval '${LEASE} milliseconds'
  OR renewed_at > pg_postmaster_start_time() AND backend NOT IN (SELECT pid FROM pg_stat_activity UNION SELECT 0))`;
/** The process that serves a connection, or 0 behind a pooler, where none is its own. */
const backendOf = (client: pg.ClientBase): string =>
  `CASE pg_backend_pid() WHEN ${processOf(client)} THEN pg_backend_pid() ELSE 0 END`;

/** A row of `zombies_claims`, renewed every second. The renewals also tell whether the database is there. */
export class PostgresClaim implements Claim {
  readonly listeners = new Set<(error?: unknown) => void>();
  private readonly holder = randomUUID();
  private readonly connection: Connections;
  private known: Standing = 'lost';
  private trustedUntil = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    url: string,
    private readonly shards: Shards,
  ) {
    const config = { ...SERVING, max: 1, query_timeout: ANSWER_WITHIN, connectionTimeoutMillis: ANSWER_WITHIN };
    this.connection = new Connections(url, config, (error) => this.become('away', error));
  }

  /** It looks at the clock, because a process that was frozen must find out before any of its timers run. */
  get standing(): Standing {
    return this.known !== 'lost' && performance.now() > this.trustedUntil ? 'lapsed' : this.known;
  }

  /** Finds one row while the claim is held, and keeps anybody from taking it until the transaction ends. */
  get fence(): string {
    return `SELECT 1 FROM zombies_claims WHERE holder = '${this.holder}' FOR KEY SHARE`;
  }

  /** False if another process has any of the shards. It may be tried until it succeeds. */
  async take(): Promise<boolean> {
    const asked = performance.now();
    const shards = [this.shards.count, this.shards.ids];
    const taken = await this.connection.use((client) =>
      rollingBack(client, async () => {
        await client.query(`${BEGIN_SERVING}; SELECT pg_advisory_xact_lock(${CLAIM_LOCK})`);
        await client.query(`DELETE FROM zombies_claims WHERE ${OVERLAPS} AND ${ABANDONED}`, shards);
        const { rowCount } = await client.query(
          `INSERT INTO zombies_claims (holder, shard_count, shards, backend, renewed_at)
           SELECT $3, $1, $2, ${backendOf(client)}, clock_timestamp()
           WHERE NOT EXISTS (SELECT FROM zombies_claims WHERE ${OVERLAPS})`,
          [...shards, this.holder],
        );
        await client.query(rowCount ? 'COMMIT' : 'ROLLBACK');
        return Boolean(rowCount);
      }),
    );
    if (!taken) return false;
    this.known = 'held';
    this.trustedUntil = asked + TRUSTED_FOR;
    this.renewLater();
    return true;
  }

  async release(): Promise<void> {
    const held = this.standing === 'held';
    this.known = 'lost';
    clearTimeout(this.timer);
    // If this fails, the claim runs out by itself.
    if (held) await this.ask(() => 'DELETE FROM zombies_claims WHERE holder = $1').catch(() => undefined);
    await this.connection.close();
  }

  private renewLater(): void {
    if (this.known !== 'lost') this.timer = setTimeout(() => void this.renew(), RENEW_EVERY);
  }

  private async renew(): Promise<void> {
    const asked = performance.now();
    try {
      // It need not wait for the disk.
      const kept = await this.ask(
        (client) => `UPDATE zombies_claims SET renewed_at = clock_timestamp(), backend = ${backendOf(client)}
          WHERE holder = $1 RETURNING set_config('synchronous_commit', 'off', true)`,
      );
      // After a freeze, the listeners have yet to hear that the claim had lapsed.
      if (kept && this.standing === 'lapsed') this.become('away');
      if (kept) this.trustedUntil = asked + TRUSTED_FOR;
      this.become(kept ? 'held' : 'lost');
    } catch (error) {
      this.become('away', error);
    }
    this.renewLater();
  }

  private async ask(statement: (client: pg.ClientBase) => string): Promise<boolean> {
    return (await this.connection.use((client) => client.query(statement(client), [this.holder]))).rowCount === 1;
  }

  private become(standing: Standing, error?: unknown): void {
    if (this.known === 'lost' || this.known === standing) return;
    this.known = standing;
    for (const listener of this.listeners) listener(error);
  }
}
