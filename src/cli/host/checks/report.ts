import type { Catalogue } from '../../../text/index.js';
import { EXIT, messageOf } from '../../failure.js';
import { print } from '../../output.js';

export type CheckName = keyof Catalogue['doctor']['checks'];

/** What a check returns when things work, but could be better. */
export class Advice {
  constructor(readonly text: string) {}
}

/** Runs a check if it is ready, and prints its line. The test may return a detail or advice. Only a throw is a fault. */
export async function check(name: CheckName, ready: boolean, test: () => unknown, t: Catalogue): Promise<boolean> {
  const line = (mark: string, detail: unknown): Promise<void> =>
    print(`${mark} ${t.doctor.checks[name]}${typeof detail === 'string' ? `: ${detail}` : ''}`);
  if (!ready) {
    await line('–', t.doctor.skipped);
    return false;
  }
  try {
    const result = await test();
    await (result instanceof Advice ? line('!', result.text) : line('✔', result));
    return true;
  } catch (error) {
    await line('✘', messageOf(error));
    process.exitCode = EXIT.failed;
    return false;
  }
}

export function permissionNames(flags: readonly string[], t: Catalogue): string {
  const names: Readonly<Record<string, string>> = t.doctor.permissions;
  return flags.map((flag) => names[flag] ?? flag).join(', ');
}
