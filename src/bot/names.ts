import type { Person } from '../match/core.js';
import { shorten } from './messages/message.js';
import type { NameStore } from './ports.js';

export const NAME_LENGTH = 20;

/** Characters that show nothing. Joiners and variation selectors stay, since emoji and some scripts need them. */
const INVISIBLE = /(?![\u200c\u200d]|\p{Variation_Selector})[\p{Default_Ignorable_Code_Point}\u2800]/gu;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

/** A name on one line, short enough for a board. Empty if nothing of it would show. */
export function tidyName(name: string): string {
  const tidy = name
    .replace(INVISIBLE, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return VISIBLE.test(tidy) ? shorten(tidy, NAME_LENGTH) : '';
}

/**
 * A person under their one current name in a scope. If somebody there has the name that they want already, the
 * end of their id tells them apart. A name is stored only for those who have played.
 */
export async function currentPerson(
  names: NameStore,
  scope: string,
  { id, name: stored }: { id: string; name: string | undefined },
  wanted: string,
): Promise<Person> {
  if (stored === wanted) return { id, name: wanted };
  const name = (await names.isTaken(scope, id, wanted))
    ? `${shorten(wanted, NAME_LENGTH - 6)} #${id.slice(-4)}`
    : wanted;
  if (stored !== undefined && stored !== name) await names.rename(scope, id, name);
  return { id, name };
}
