import type { Catalogue } from '../text/index.js';

export const EXIT = { done: 0, failed: 1, usage: 2, interrupted: 130 } as const;

/** Something that the user can mend. It is shown as it is, without a stack. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exitCode: number = EXIT.failed,
  ) {
    super(message);
  }
}

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || codeOf(error) : String(error);
}

/** Runs work on a file, and turns the system's refusal into words that name it. */
export function onFile<Result>(path: string, t: Catalogue, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof Failure) throw error;
    const reasons: Readonly<Record<string, string>> = t.cli.fileErrors;
    throw new Failure(`${path}: ${reasons[codeOf(error)] ?? messageOf(error)}`);
  }
}
