import { erase } from '../commands/erase.js';
import { MODES } from '../modes/index.js';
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
  for (const match of await erasure.matchesOf(user)) {
    // Being forgotten must not give a second first try at a board that they have seen, so this comes first.
    const until = MODES.find(({ id }) => id === match.mode)?.visibility.secretUntil(match) ?? 0;
    if (now < until) await challenges.markErasedTry(match, user, until);
    const { refused } = await matches.changeInBulk(match.id, erase({ id: user, name: '' }));
    // A damaged match can't be edited, and may hold the name.
    if (refused === 'damaged') await erasure.eraseMatch(match.id);
  }
  await erasure.erasePerson(user);
  return played.length;
}
