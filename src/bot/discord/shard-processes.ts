import { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Shard, ShardingManager } from 'discord.js';
import type { Logger } from 'pino';

const RESTART = { first: 1000, longest: 600_000 };

export interface ShardPlan {
  /** The script that runs one shard, and its arguments. */
  readonly script: string;
  readonly argsFor: (id: number) => string[];
  readonly token: string;
  readonly count: number;
  readonly ids: readonly number[];
}

/** One process for each shard. Any that dies is restarted, more slowly each time. */
export class ShardProcesses {
  private readonly manager: ShardingManager;
  private stopping = false;

  constructor(
    private readonly plan: ShardPlan,
    private readonly log: Logger,
  ) {
    // The count is always a number: with 'auto', discord.js would ask the real Discord and ignore DISCORD_API_URL.
    this.manager = new ShardingManager(plan.script, { totalShards: plan.count, token: plan.token, respawn: false });
  }

  /** Settles when the shards have been stopped. */
  async run(): Promise<void> {
    await Promise.all(this.plan.ids.map((id) => this.keepAlive(this.manager.createShard(id))));
  }

  async stop(): Promise<void> {
    this.stopping = true;
    const children = [...this.manager.shards.values()].flatMap(({ process }) =>
      process instanceof ChildProcess ? [process] : [],
    );
    await Promise.all(children.map((child) => child.kill('SIGTERM') && once(child, 'exit')));
  }

  private async keepAlive(shard: Shard): Promise<void> {
    shard.args = this.plan.argsFor(shard.id);
    for (let wait = RESTART.first; !this.stopping; wait = Math.min(RESTART.longest, 2 * wait)) {
      const born = performance.now();
      await once(await shard.spawn(-1), 'exit');
      if (this.stopping) return;
      if (performance.now() - born > RESTART.longest) wait = RESTART.first;
      this.log.error({ shard: shard.id, seconds: wait / 1000 }, 'a shard stopped; it will be restarted');
      await sleep(wait);
    }
  }
}
