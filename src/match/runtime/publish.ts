import type { Puzzle } from '../../game/puzzle.js';
import type { Refusal } from '../core.js';
import { DAY } from '../durations.js';
import type { Origin } from '../modes/mode.js';
import { asPuzzle, MEMBERS_CHALLENGE } from '../modes/puzzle/puzzles.js';
import type { Challenge } from '../ports.js';
import type { Rates } from './rate-limit.js';
import { newId, type Starter } from './starter.js';

const OPEN_CHALLENGES: Rates = { person: 5, server: 50 };
const LASTS = 7 * DAY;

/** Sets a puzzle for a scope. The same `source` gives the same challenge, so a second press adds nothing. */
export function publish(
  starter: Starter,
  { scope, host: author }: Origin,
  puzzle: Puzzle,
  source: string,
): Promise<Challenge | Refusal> {
  const { challenges } = starter.store;
  return starter.inTurn<Challenge | Refusal>(`challenges ${scope}`, async () => {
    const [key, now] = [{ scope, mode: MEMBERS_CHALLENGE, variant: newId(source) }, starter.clock.now()];
    const known = await challenges.find(key);
    if (known) return known;
    const open = await challenges.setByMembers(scope, now);
    const own = open.filter((one) => one.author === author.id);
    if (own.length >= OPEN_CHALLENGES.person || open.length >= OPEN_CHALLENGES.server) return 'tooManyChallenges';
    return challenges.add({ ...key, config: asPuzzle(puzzle.config), par: puzzle.par, closesAt: now + LASTS, author });
  });
}
