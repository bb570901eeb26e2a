import { LRUCache } from 'lru-cache';
import { SECOND } from '../../match/durations.js';
import type { Clock } from '../../match/runtime/clock.js';

const LEAST_GAP = 3 * SECOND;

/** Keeps a few seconds between the edits of a board that very many people change. */
export class Pacer {
  private readonly boards = new LRUCache<string, { shows: string; at: number; waiting: boolean }>({ max: 1000 });

  constructor(private readonly clock: Clock) {}

  /** Notes what a board shows now. Only a change counts as an edit. */
  note(id: string, shows: string): void {
    const known = this.boards.get(id);
    if (known?.shows !== shows)
      this.boards.set(id, Object.assign(known ?? { waiting: false }, { shows, at: this.clock.elapsed() }));
  }

  /** Whether it is too soon for an edit. If so, `later` is called once it is not. */
  putsOff(id: string, later: () => void): boolean {
    const board = this.boards.get(id);
    const wait = board ? board.at + LEAST_GAP - this.clock.elapsed() : 0;
    if (!board || wait <= 0) return false;
    if (!board.waiting)
      this.clock.at(this.clock.now() + wait, () => {
        board.waiting = false;
        later();
      });
    board.waiting = true;
    return true;
  }
}
