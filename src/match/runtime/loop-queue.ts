import { isLarge } from '../../game/advance.js';
import type { Core } from '../core.js';

// Heavy or repeated steps on the event loop take turns, one in each round of it. However many are wanted, presses are
// then still read, saved and answered in between. A process has one loop, and so one queue.

/** Drawing a board that was pressed for, a step of a large game or a crowd, or one of many that nobody has pressed for. */
type Step = 'board' | 'large' | 'bulk';

/** Who has the first claim on each round, so that no kind of step can hold another up for long. */
const ROTA: readonly Step[] = ['board', 'large', 'board', 'bulk'];

const waiting: Record<Step, (() => void)[]> = { board: [], large: [], bulk: [] };
let serving = false;
let rounds = 0;

/** Settles when the caller may take its step. */
export function loopTurn(step: Step): Promise<void> {
  if (!serving) serveSoon();
  return new Promise((resolve) => waiting[step].push(resolve));
}

function serveSoon(): void {
  serving = true;
  setImmediate(() => {
    const claim = ROTA[rounds++ % ROTA.length] ?? 'board';
    const next = waiting[claim].shift() ?? waiting.board.shift() ?? waiting.large.shift() ?? waiting.bulk.shift();
    serving = false;
    if (next) serveSoon();
    next?.();
  });
}

/** Comes before playing, saving or showing a match. Each takes milliseconds on a large board, so they are kept apart. */
export async function giveWay({ config }: Core): Promise<void> {
  if (isLarge(config)) await loopTurn('large');
}
