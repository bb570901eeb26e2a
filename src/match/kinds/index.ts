import type { Rules } from '../command.js';
import type { Person } from '../core.js';
import type { Match } from '../match.js';
import { CROWD } from './crowd/rules.js';
import { PUZZLE } from './puzzle/rules.js';
import { TABLE } from './table/rules.js';

const KINDS: Readonly<Record<Match['kind'], Rules>> = { table: TABLE, puzzle: PUZZLE, crowd: CROWD };

export function rulesOf(match: Match): Rules {
  return KINDS[match.kind];
}

export function isPrivate(match: Match): boolean {
  return rulesOf(match).isPrivate(match);
}

export function mayStop(match: Match, person: Person, moderator: boolean): boolean {
  return moderator || rulesOf(match).mayStop(match, person);
}
