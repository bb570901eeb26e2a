import { erase } from '../commands/erase.js';
import { postsWithPodium } from '../modes/daily.js';
import type { MatchStores } from '../ports.js';
import type { Matches } from './matches.js';

/** Erases a person from every match, which stays whole for the others. Returns how many there were. */
export async function forget(
  matches: Matches,
  { erasure, challenges }: MatchStores,
  user: string,
  now: number,
): Promise<number> {
  const played = await erasure.matchesOf(user);
  await erasure.eraseDirectMessages(user);
  const left = await erasure.matchesOf(user);
  // Being forgotten must not give new ranked tries at a board that they have seen, so this comes first.
  for (const key of [...left, ...(await challenges.setBy(user, now))]) {
    const until = await challenges.secretUntil(key);
    if (now < until) await challenges.markErasedTry(key, user, until);
  }
  for (const match of left) {
    const { refused } = await matches.changeInBulk(match.id, erase({ id: user, name: '' }));
    // A damaged match can't be edited, and may hold the name.
    if (refused === 'damaged') await erasure.eraseMatch(match.id);
  }
  await erasure.erasePerson(user, (key) => [key, ...postsWithPodium(key)]);
  return played.length;
}
