import { isLarge } from '../../game/advance.js';
import type { Match } from '../match.js';

// Heavy or repeated steps on the event loop take turns, one in each round of it. However many are wanted, presses are
// then still read, saved and answered in between. A process has one loop, and so one queue.

/** `last` is for work that comes in bulk, and that nobody has pressed for. */
type Place = 'first' | 'last';

/** Every so many rounds go to what is last, or a crowd's presses could hold deadlines up. */
const LAST_EVERY = 4;

const waiting: Record<Place, (() => void)[]> = { first: [], last: [] };
let serving = false;
let rounds = 0;

/** Settles when the caller may take its step. */
export function loopTurn(place: Place): Promise<void> {
  if (!serving) serveSoon();
  return new Promise((resolve) => waiting[place].push(resolve));
}

function serveSoon(): void {
  serving = true;
  setImmediate(() => {
    const { first, last } = waiting;
    const next = ++rounds % LAST_EVERY === 0 ? (last.shift() ?? first.shift()) : (first.shift() ?? last.shift());
    serving = false;
    if (next) serveSoon();
    next?.();
  });
}

/** Comes before playing, saving or showing a match. Each takes milliseconds on a large board, so they are kept apart. */
export async function giveWay({ config }: Match): Promise<void> {
  if (isLarge(config)) await loopTurn('first');
}
