// Due work: what must happen when. Saving a match makes its `alarm` and its `board` due.
import type { Core } from './core.js';

/** The kinds of work, with their priorities. Both are stored. */
export const PRIORITIES = { alarm: 0, board: 1, ping: 2, post: 3, timetable: 4 } as const;
/** The alarms of matches in which nobody is there to move. */
export const UNATTENDED = 5;

export type JobName = keyof typeof PRIORITIES;

/** `id` is that of a match, a post or a server. */
export interface TaskKey {
  readonly job: JobName;
  readonly id: string;
}

export interface Task extends TaskKey {
  readonly scope: string;
  readonly at: number | null;
  /** It changes whenever the work is wanted anew. A board's is its match's revision. */
  readonly wanted: number;
  /** The job's own record, as JSON. */
  readonly data: string | null;
}

/** How a task stands after its work. `next` does not count if it has been wanted anew meanwhile. */
export interface Done extends TaskKey {
  readonly wanted: number;
  readonly next: number | undefined;
  readonly data: string | null;
}

/** What follows from a board having been shown: clocks start, and a reminder that is up may be out of date. */
export interface ShownNote extends Omit<Done, 'job'> {
  readonly wakeAt: number | undefined;
  readonly remindAt: number | undefined;
}

export interface DueStore {
  /** Told when this process has made work of some priority due. */
  readonly listeners: Set<(priority: number, at: number) => void>;
  /** This process's tasks of one priority, the soonest first. */
  soonest(priority: number, limit: number): Promise<Task[]>;
  get(key: TaskKey): Promise<Task | undefined>;
  /** Adds a task, or wants one anew, durably. */
  want(key: TaskKey, scope: string, at: number | null, data?: string): Promise<void>;
  done(done: Done): Promise<void>;
  /** One note for a board, its alarm and its reminder. */
  shown(shown: ShownNote): Promise<void>;
}

/** A post's id among the due work. */
export function postId({ scope, mode, variant }: Pick<Core, 'scope' | 'mode' | 'variant'>): string {
  return `${scope} ${mode} ${variant}`;
}
