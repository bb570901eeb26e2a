import { Piscina } from 'piscina';
import type * as tasks from './tasks.js';

type Tasks = typeof tasks;
export type TaskName = keyof Tasks;
export type Input<Name extends TaskName> = Parameters<Tasks[Name]>[0];
export type Output<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;

/** A worker needs JavaScript, so this is the built file even when the caller runs from source. */
const TASKS = new URL('../../dist/jobs/tasks.js', import.meta.url).href;
const IDLE_MILLISECONDS = 20_000;

/** Worker threads that start when there is work and stop when there is none. */
export class Pool {
  private readonly piscina: Piscina;

  /**
   * A thread that is handed several tasks at once goes on to the next without waiting for the caller to be free.
   * A `niceness` above 0 makes it give way to other threads when cores are short.
   */
  constructor(threads: number, tasksPerThread = 1, niceness = 0) {
    this.piscina = new Piscina({
      filename: TASKS,
      minThreads: 0,
      maxThreads: threads,
      concurrentTasksPerWorker: tasksPerThread,
      idleTimeout: IDLE_MILLISECONDS,
      // Elsewhere it would slow the whole process.
      niceIncrement: process.platform === 'linux' ? niceness : 0,
      recordTiming: false,
    });
  }

  /** A signal ends the task by stopping its thread. */
  run<Name extends TaskName>(name: Name, input: Input<Name>, signal?: AbortSignal): Promise<Output<Name>> {
    return this.piscina.run(input, { name, signal: signal ?? null });
  }

  close(): Promise<void> {
    return this.piscina.destroy();
  }
}
