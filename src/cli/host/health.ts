import type { Shards } from '../../store/shards.js';
import type { Catalogue } from '../../text/index.js';
import { EXIT, Failure, messageOf } from '../failure.js';
import { print } from '../output.js';
import type { Settings } from '../settings.js';

const ANSWER_WITHIN = 10_000;

/** Shards on one machine can't share a port. */
export function portOf(first: number, shard: number): number {
  return first + shard;
}

/** Asks each of this machine's shards how it is, and fails unless all are well. */
export async function health({ ids }: Shards, { metrics: { port, host } }: Settings, t: Catalogue): Promise<void> {
  if (port === undefined) throw new Failure(t.cli.host.noMetricsPort);
  for (const id of ids) {
    const address = `http://${host.includes(':') ? `[${host}]` : host}:${portOf(port, id)}/health`;
    const [well, text] = await fetch(address, { signal: AbortSignal.timeout(ANSWER_WITHIN) }).then(
      async (response) => [response.ok, (await response.text()).trim()] as const,
      (error: unknown) => [false, messageOf(error instanceof Error ? (error.cause ?? error) : error)] as const,
    );
    await print(`${well ? '✔' : '✘'} ${id}: ${text}`);
    if (!well) process.exitCode = EXIT.failed;
  }
}
