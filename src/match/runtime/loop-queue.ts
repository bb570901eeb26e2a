import { isLarge } from '../../game/advance.js';
import type { Core } from '../core.js';

// Heavy or repeated steps on the event loop take turns, one in each round of it. However many are wanted, presses are
// then still read, saved and answered in between. A process has one loop, and so one queue.

/**
 * Passing or showing a deadline, taking up a press or drawing its board, a step of a large game or a crowd, or one of many
 * that nobody has pressed for.
 */
export type Step = 'deadline' | 'board' | 'large' | 'bulk';

/** Who has the first claim on a round with no deadline, so that no kind of step can hold another up for long. */
const ROTA: readonly Step[] = ['board', 'large', 'board', 'bulk'];

const waiting: Record<Step, (() => void)[]> = { deadline: [], board: [], large: [], bulk: [] };
let serving = false;
let rounds = 0;

/** Settles when the caller may take its step. */
export function loopTurn(step: Step): Promise<void> {
  if (!serving) serveSoon();
  return new Promise((resolve) => waiting[step].push(resolve));
}

/** Whether boards are queueing up, so that a thread would draw one sooner than the event loop. */
export function isBehind(): boolean {
  return waiting.board.length >= 2;
}

function serveSoon(): void {
  serving = true;
  setImmediate(() => {
    const claim = ROTA[rounds++ % ROTA.length] ?? 'board';
    const line = [waiting.deadline, waiting[claim], ...Object.values(waiting)].find(({ length }) => length > 0);
    const next = line?.shift();
    serving = false;
    if (next) serveSoon();
    next?.();
  });
}

/** Comes before playing, saving or showing a match. Each takes milliseconds on a large board, so they are kept apart. */
export async function giveWay({ config }: Core): Promise<void> {
  if (isLarge(config)) await loopTurn('large');
}
