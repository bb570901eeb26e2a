// A game in a line, for lists and menus.

import type { Person } from '../../match/core.js';
import type { Match } from '../../match/match.js';
import { resultOf } from '../../match/outcomes.js';
import { peopleIn } from '../../match/seats.js';
import type { Catalogue } from '../../text/index.js';
import { turnText } from '../../text/phrases.js';
import type { Choice } from '../messages/components.js';
import { isolated } from '../messages/message.js';
import { titleOf, turnShown } from '../messages/narration.js';
import { endingText, playersOf, resultText } from '../messages/outcome.js';
import { viewsOf } from './views.js';

/** How a match stands, as text that is not Markdown. For one that a person won or lost, it gives their own result. */
export function stateOf(match: Match, person: Person | undefined, t: Catalogue): string {
  const world = match.game?.world;
  const people = peopleIn(match);
  const own = people.length === 1 ? people[0] : people.find(({ id }) => id === person?.id);
  const result = own && resultText(resultOf(match, own), viewsOf(match).result(match, t));
  if (result) return people.length === 1 ? result : `${isolated(own.name)} ${result}`;
  const ending = endingText(match, t, isolated);
  if (!world) return ending ?? t.history.inLobby;
  return ending ?? `${t.history.inPlay} · ${turnText(turnShown(match), world.maxturns, t)}`;
}

/** A game in a menu. */
export function gameChoice(match: Match, person: Person | undefined, t: Catalogue, prefix = ''): Choice {
  return {
    label: prefix + isolated(titleOf(match, t)),
    value: match.id,
    description: `${playersOf(match, t)} · ${stateOf(match, person, t)}`,
  };
}
