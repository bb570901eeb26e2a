// Matches as formats 1 and 2 stored them.
import { z } from 'zod';
import { isDuel } from '../../match/duel.js';
import type { Match } from '../../match/match.js';
import { recordOutcomes } from '../../match/outcomes.js';

const count = z.number().int().nonnegative();

/** Format 1 has no `format`. Its mode is an object, and it lists the permissions that the bot was missing. */
export const fromFormat1 = z
  .looseObject({
    mode: z.object({
      kind: z.string(),
      name: z.string().optional(),
      level: count.optional(),
      day: z.string().optional(),
    }),
    lacks: z.array(z.string()),
    seats: z.array(z.looseObject({ presence: z.string(), lastMoveTurn: count })),
  })
  .transform(({ mode: { kind, name, level, day }, lacks, seats, ...rest }) => ({
    ...rest,
    // A player has moved once a turn.
    seats: seats.map((seat) => ({
      ...seat,
      moves: seat.lastMoveTurn,
      absentSince: seat.presence === 'here' ? undefined : 0,
    })),
    mode: name ? `${kind}:${name}` : kind,
    variant: String(level ?? day ?? ''),
    suspended: lacks.some((permission) => permission !== 'attach'),
  }));

/** `absentSince` is the revision at which somebody went, if they had anything left to play. */
const absences = z.object({ seats: z.array(z.object({ absentSince: count.optional() })) });

/** These formats have no outcomes. A finished match's results are in rows of their own, which stay as they are. */
export function addOutcomes(match: Match, json: unknown): void {
  const since = absences.parse(json).seats.map(({ absentSince = Infinity }) => absentSince);
  recordOutcomes(match, 0, (seat) => since[match.seats.indexOf(seat)] === Infinity);
  // Where both have gone from a duel, it is the first who has given it up.
  const last = match.seats[since.lastIndexOf(Math.max(...since))];
  if (last && !match.ending && isDuel(match)) last.presence = 'here';
}
