import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { onExit } from 'signal-exit';

/** Gives work a hidden folder, which goes when the work ends or the process does, even by Ctrl-C. */
export async function inScratchFolder<Result>(
  parent: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  let folder: string | undefined;
  const remove = (): void => void (folder && rmSync(folder, { recursive: true, force: true }));
  const cancel = onExit(remove);
  try {
    folder = mkdtempSync(join(parent, '.zombies-'));
    return await work(folder);
  } finally {
    remove();
    cancel();
  }
}
