import { boardKey } from '../../board-key.js';
import { close } from '../../commands.js';
import type { Person, Refusal } from '../../core.js';
import type { PuzzleMatch } from '../../kinds/puzzle/puzzle.js';
import type { Challenge, ChallengeStore, MatchRef } from '../../ports.js';
import type { Rates } from '../../runtime/rate-limit.js';
import type { Starter } from '../../runtime/starter.js';
import { isHost } from '../../steps.js';
import { escapePuzzle } from './escape.js';
import { ownLevel } from './own-level.js';
import { isBundledLevel, MEMBERS_CHALLENGE } from './puzzles.js';

const OPEN_CHALLENGES: Rates = { person: 5, server: 50 };

/** Whether a match's puzzle is one that its player may set for others. */
export function isProposable({ mode, par }: PuzzleMatch): boolean {
  return par !== undefined && (mode === ownLevel.id || mode === escapePuzzle.id);
}

/** Makes a match's puzzle a challenge. The match stops, since playing it in public would give the answer away. */
export function propose(
  starter: Starter,
  person: Person,
  ref: MatchRef,
  duration: number,
): Promise<Challenge | Refusal> {
  const { matches, store, clock } = starter;
  return starter.inTurn<Challenge | Refusal>(`challenges ${ref.scope}`, async () => {
    const { match, refused } = await matches.find(ref);
    if (refused) return refused;
    if (match.kind !== 'puzzle' || match.par === undefined || !isProposable(match)) return 'stale';
    const { scope, config, par } = match;
    const [board, now] = [boardKey(config), clock.now()];
    if (!isHost(match, person)) return 'hostOnly';
    if (isBundledLevel(board)) return 'bundledLevel';
    const key = { scope, mode: MEMBERS_CHALLENGE, variant: match.id };
    const wanted = { ...key, config, par, board, closesAt: now + duration, author: person };
    const challenge = (await store.challenges.find(key)) ?? (await addChallenge(store.challenges, wanted, now));
    if (typeof challenge === 'string') return challenge;
    await matches.change(ref, close('challenged'));
    return now < challenge.closesAt ? challenge : 'already';
  });
}

async function addChallenge(store: ChallengeStore, challenge: Challenge, now: number): Promise<Challenge | Refusal> {
  if (now < (await store.secretUntil(challenge, challenge.board))) return 'underChallenge';
  const open = await store.setByMembers(challenge.scope, now);
  const own = open.filter(({ author }) => author === challenge.author?.id);
  const full = own.length >= OPEN_CHALLENGES.person || open.length >= OPEN_CHALLENGES.server;
  return full ? 'tooManyChallenges' : store.add(challenge);
}
