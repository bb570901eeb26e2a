// One run of somebody's program, as lines in and out. Whatever it does, it costs bounded memory and ends with us.
import { execa } from 'execa';
import { onExit } from 'signal-exit';

export interface Launch {
  /** The program and its arguments. */
  readonly argv: readonly [string, ...string[]];
  readonly cwd?: string | undefined;
  /** In place of ours. */
  readonly env?: Readonly<Record<string, string>> | undefined;
  readonly shell?: boolean;
}

/** How much of each stream is kept. */
const KEPT = 2000;

export class Child {
  /** What it has written on stdout that has not been taken. */
  unread = '';
  stderr = '';
  /** Once it has ended: its exit code, or the signal or fault that ended it. */
  ending: string | undefined;
  private readonly stdin: NodeJS.WritableStream;
  private readonly killAll: () => void;
  private wake: (() => void) | undefined;

  constructor({ argv: [file, ...args], cwd, env, shell }: Launch) {
    // A group of its own lets its children be killed with it.
    const detached = process.platform !== 'win32';
    const run = execa(file, args, { cwd, env, shell, detached, extendEnv: !env, buffer: false, reject: false });
    this.killAll = () => {
      cancel();
      try {
        if (run.pid !== undefined) process.kill(detached ? -run.pid : run.pid, 'SIGKILL');
      } catch {
        // They have all ended by themselves.
      }
    };
    const cancel = onExit(() => this.killAll());
    this.stdin = run.stdin.on('error', () => undefined);
    run.stdout.setEncoding('utf8').on('data', (text: string) => {
      this.unread = (this.unread + text).slice(0, KEPT);
      this.wake?.();
    });
    run.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.stderr = (this.stderr + text).slice(-KEPT);
    });
    void run.then(({ exitCode, signal, code }) => {
      this.ending = String(exitCode ?? signal ?? code);
      this.wake?.();
    });
  }

  /** It has written more than any answer needs. */
  get floods(): boolean {
    return this.unread.length >= KEPT;
  }

  write(text: string): void {
    this.stdin.write(text);
  }

  endInput(): void {
    this.stdin.end();
  }

  takeLine(): string | undefined {
    const end = this.unread.indexOf('\n');
    if (end < 0) return undefined;
    const line = this.unread.slice(0, end);
    this.unread = this.unread.slice(end + 1);
    return line;
  }

  /** Waits until something holds, the program ends, or time is up. */
  async until(holds: () => boolean, milliseconds: number): Promise<void> {
    const isDone = (): boolean => holds() || this.ending !== undefined;
    if (isDone()) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.wake = () => isDone() && resolve();
      // If it is we who were busy, its answer is read before the time counts as up.
      timer = setTimeout(() => setImmediate(resolve), milliseconds);
    });
    clearTimeout(timer);
  }

  kill(): void {
    this.killAll();
  }
}
