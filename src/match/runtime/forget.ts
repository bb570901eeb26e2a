import { erase } from '../commands/erase.js';
import { isSecret, modeOf } from '../modes/index.js';
import type { MatchStores } from '../ports.js';
import type { Matches } from './matches.js';

/** Erases a person from every match, which stays whole for the others. Returns how many there were. */
export async function forget(
  matches: Matches,
  { erasure, challenges }: MatchStores,
  user: string,
  now: number,
): Promise<number> {
  const ids = await erasure.matchesOf(user);
  await erasure.eraseDirectMessages(user);
  for (const id of ids) {
    const { match, refused } = await matches.changeInBulk(id, erase({ id: user, name: '' }));
    // A damaged match can't be edited, and may hold the name.
    if (refused === 'damaged') await erasure.eraseMatch(id);
    // Being forgotten must not give a second first try at a board that they have seen.
    if (match && isSecret(match, now))
      await challenges.markErasedTry(match, user, modeOf(match).visibility.secretUntil(match));
  }
  await erasure.erasePerson(user);
  return ids.length;
}
