import { isLarge } from '../../game/advance.js';
import type { Match } from '../match.js';

// Heavy or repeated steps on the event loop take turns, one in each round of it. However many are wanted, presses are
// then still read, saved and answered in between. A process has one loop, and so one queue.

/** `asked`: somebody has pressed for it. */
type Urgency = 'asked' | 'unasked';

const waiting: Record<Urgency, (() => void)[]> = { asked: [], unasked: [] };
let serving = false;

/** Settles when the caller may take its step. */
export function loopTurn(urgency: Urgency): Promise<void> {
  if (!serving) serveSoon();
  return new Promise((resolve) => waiting[urgency].push(resolve));
}

function serveSoon(): void {
  serving = true;
  setImmediate(() => {
    const next = waiting.asked.shift() ?? waiting.unasked.shift();
    serving = false;
    if (next) serveSoon();
    next?.();
  });
}

/** Comes before playing, saving or showing a match. Each takes milliseconds on a large board, so they are kept apart. */
export async function giveWay({ config, crowd }: Match): Promise<void> {
  // A crowd's steps are awaited by hundreds.
  if (isLarge(config)) await loopTurn(crowd ? 'asked' : 'unasked');
}
