import { erase, leave } from '../commands.js';
import type { MatchStores } from '../ports.js';
import { loopTurn } from './loop-queue.js';
import type { Matches } from './matches.js';

/** Erases a person from every match, which stays whole for the others. Returns how many there were. */
export async function forget(
  matches: Matches,
  { erasure, challenges }: MatchStores,
  user: string,
  now: number,
): Promise<number> {
  const played = new Set<string>();
  // They may start or join a game meanwhile.
  do {
    for (const { id } of await erasure.matchesOf(user)) played.add(id);
    await erasure.eraseDirectMessages(user);
    const left = await erasure.matchesOf(user);
    // Being forgotten must not give new ranked tries at a board that they have seen, so this comes first.
    for (const key of [...left, ...(await challenges.setBy(user, now))]) {
      const until = (await challenges.find(key))?.closesAt ?? 0;
      if (now < until) await challenges.markErasedTry(key, user, until);
    }
    for (const { id, result } of left) {
      const person = { id: user, name: '' };
      // They leave while they still have an id, so that a duel's winner is rated against them.
      if (result === 'open') await matches.change({ id }, leave(person));
      await loopTurn('bulk');
      // A damaged match can't be edited, and may hold the name.
      if ((await matches.change({ id }, erase(person))).refused === 'damaged') await erasure.eraseMatch(id);
    }
  } while (!(await erasure.erasePerson(user)));
  return played.size;
}
