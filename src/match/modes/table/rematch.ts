import { otherSide } from '../../../game/world.js';
import type { Command } from '../../command.js';
import { newSeat } from '../../core.js';
import type { Match } from '../../match.js';
import type { MatchRef } from '../../ports.js';
import type { Matches } from '../../runtime/matches.js';
import type { Starter, StartResult } from '../../runtime/starter.js';
import { takesPart } from '../../seats.js';
import type { Origin } from '../mode.js';
import { tableModeOf } from './tables.js';

/** Points a finished table to the match that follows it, or with `unless`, takes that pointer away again. */
function linking(id: string | undefined, unless?: string): Command {
  return (match) => {
    if (match.kind !== 'table' || (unless !== undefined && match.rematch !== unless)) return 'already';
    match.rematch = id;
    return {};
  };
}

/** The same game with the same people on a new board. A table has one at most, not counting any that never began. */
export function startRematch(starter: Starter, origin: Origin, ref: MatchRef, swap: boolean): Promise<StartResult> {
  const { matches } = starter;
  return starter.inTurn<StartResult>(ref.id, async () => {
    const { match, refused } = await matches.find(ref);
    if (refused) return { refused };
    if (!takesPart(match, origin.host)) return { match, refused: 'notPlaying' };
    if (match.kind !== 'table' || !match.ending || !match.game) return { match, refused: 'already' };
    const next = match.rematch ? (await matches.find({ id: match.rematch })).match : undefined;
    if (next && (next.game || !next.ending)) return { match, refused: 'already' };
    const seats = match.seats
      .filter(({ person, presence }) => person.id && presence !== 'left')
      .map(({ person, side }) => newSeat(person, swap ? otherSide(side) : side));
    const plan = tableModeOf(match).again(match, seats, swap);
    const started = await starter.create(origin, { ...plan, seats, emptySide: match.emptySide, rematchOf: match.id });
    if (started.refused) return started;
    return { ...started, previous: (await matches.change(ref, linking(started.match.id))).match };
  });
}

/** When a rematch closes unplayed, the game before it is offered again. Gives that game, if it changed. */
export async function freeRematch(matches: Matches, match: Match): Promise<Match | undefined> {
  if (match.kind !== 'table' || !match.rematchOf || !match.ending || match.game) return undefined;
  const result = await matches.change({ id: match.rematchOf }, linking(undefined, match.id));
  return result.refused ? undefined : result.match;
}
