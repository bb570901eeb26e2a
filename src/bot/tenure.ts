import type { REST } from 'discord.js';

/** This process's right to its shards, as `store/claim.ts` describes it. */
export interface Tenure {
  readonly standing: 'held' | 'away' | 'lapsed' | 'lost';
  readonly listeners: Set<(error?: unknown) => void>;
}

/** Discord takes one callback for an interaction, so it can't double what another process does. */
const CALLBACK = /\/interactions\/[^/]+\/[^/]+\/callback/;
const BY_TOKEN = /\/webhooks\//;

function allows({ standing }: Tenure, url: string): boolean {
  if (standing === 'held' || standing === 'lost') return standing === 'held';
  // Presses that were in hand when the database went are still owed their answers.
  return CALLBACK.test(url) || (standing === 'away' && BY_TOKEN.test(url));
}

/** Checks each request as it leaves, since it may have waited in a queue, or in a process that was frozen. */
export function sendOnlyDuring(tenure: Tenure, { options }: REST): void {
  const send = options.makeRequest;
  options.makeRequest = async (url, init) => {
    if (init.method !== 'GET' && !allows(tenure, url)) throw new Error('Not sent, as the shard may have a new owner.');
    return send(url, init);
  };
}
