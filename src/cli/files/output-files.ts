import { randomUUID } from 'node:crypto';
import {
  accessSync,
  type BigIntStats,
  chmodSync,
  constants,
  existsSync,
  fstatSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { onExit } from 'signal-exit';
import type { Catalogue } from '../../text/index.js';
import { EXIT, Failure, onFile } from '../failure.js';

/** One sort of file that a command writes. */
export interface OutputKind {
  readonly name: keyof Catalogue['cli']['outputs']['notEarlier'];
  /** Whether a file is an earlier output of this kind, which may be replaced unasked. */
  isEarlier(path: string): boolean;
  /** The one input that it is meant to replace. */
  readonly updates?: string | undefined;
}

export interface ForceFlag {
  readonly force?: boolean;
}

const STDOUT = 1;

/** Where a path leads, through any links. The file need not exist, and nor need its folder. */
function targetOf(path: string): string {
  return existsSync(path) || dirname(path) === path
    ? realpathSync(path)
    : join(targetOf(dirname(path)), basename(path));
}

const inodeOf = ({ dev, ino }: BigIntStats): string => `${dev}:${ino}`;

/** The same for every name of one file. */
function identityOf(path: string): string {
  return existsSync(path) ? inodeOf(statSync(path, { bigint: true })) : targetOf(path);
}

export function isSameFile(one: string, other: string): boolean {
  return identityOf(one) === identityOf(other);
}

/** A pipe, a device or our own stdout is written into, and can't be replaced. */
function isStream(path: string): boolean {
  const found = statSync(path, { bigint: true, throwIfNoEntry: false });
  if (!found || found.isDirectory()) return false;
  return !found.isFile() || inodeOf(found) === inodeOf(fstatSync(STDOUT, { bigint: true }));
}

/** Every file that a command writes goes through here, so that none of the user's is lost. */
export class OutputFiles {
  private readonly reserved = new Map<string, OutputKind['name']>();

  constructor(
    /** What the command reads. Not even `--force` replaces these. */
    private readonly inputs: readonly (string | undefined)[],
    private readonly flags: ForceFlag,
    private readonly t: Catalogue,
  ) {}

  /** Fails if the file can't or may not be written, which is better found before the work than after it. */
  reserve(path: string, kind: OutputKind): void {
    const { t } = this;
    const { outputs: words } = t.cli;
    onFile(path, t, () => {
      if (isStream(path)) return;
      if (this.inputs.some((input) => input !== undefined && input !== kind.updates && isSameFile(input, path)))
        throw new Failure(words.isInput({ path }), EXIT.usage);
      const target = targetOf(path);
      if ((this.reserved.get(target) ?? kind.name) !== kind.name) throw new Failure(words.twice({ path }), EXIT.usage);
      this.reserved.set(target, kind.name);
      const found = statSync(target, { throwIfNoEntry: false });
      if (found?.isDirectory()) throw new Failure(`${path}: ${t.cli.fileErrors.EISDIR}`);
      accessSync(dirname(target), constants.W_OK);
      if (!found) return;
      accessSync(target, constants.W_OK);
      if (found.size > 0 && !this.flags.force && !kind.isEarlier(target))
        throw new Failure(`${path}: ${words.notEarlier[kind.name]} ${words.useForce}`);
    });
  }

  write(path: string, kind: OutputKind, data: string | Uint8Array): void {
    this.fill(path, kind, (file) => writeFileSync(file, data));
  }

  /** Has `make` write a new file beside the old one, so that the output appears whole or not at all. */
  fill(path: string, kind: OutputKind, make: (file: string) => void): void {
    // Something else may have taken the name during a long game.
    this.reserve(path, kind);
    onFile(path, this.t, () => {
      if (isStream(path)) return make(path);
      const target = targetOf(path);
      const partial = join(dirname(target), `.zombies-${randomUUID()}.partial`);
      const remove = (): void => rmSync(partial, { force: true });
      // While this listens, Ctrl-C waits for the file to be whole, and so leaves no part of it.
      const cancel = onExit(remove);
      try {
        make(partial);
        if (existsSync(target)) chmodSync(partial, statSync(target).mode);
        renameSync(partial, target);
      } finally {
        remove();
        cancel();
      }
    });
  }
}
