// Matches as formats 1 and 2 stored them.

import { z } from 'zod';
import { directionAt } from '../../game/direction.js';
import { rulesOf } from '../../match/kinds/index.js';
import { isDuel } from '../../match/kinds/table/duel.js';
import type { Match } from '../../match/match.js';
import { bundledFile } from '../../match/modes/bundled.js';
import { choose } from '../../match/steps.js';

const count = z.number().int().nonnegative();

const LEVEL_TITLES = [
  'Night shift',
  'First bite',
  'The car park',
  'Closing time',
  'Rush hour',
  'Table for one',
  'The long night',
  'The survivors',
  'They have learned',
  'The last helicopter',
];

/** Format 1 has no `format`, and its mode is an object. Its daily games and levels were no puzzles. */
export const fromFormat1 = z
  .looseObject({
    mode: z.object({
      kind: z.string(),
      name: z.string().optional(),
      level: count.optional(),
      day: z.string().optional(),
    }),
    config: z.looseObject({}),
    seats: z.array(z.looseObject({ presence: z.string(), lastMoveTurn: count })),
  })
  .transform(({ mode: { kind, name, level, day }, seats, config, ...rest }) => ({
    ...rest,
    config: {
      ...config,
      ...(level && { title: `Level ${level}: ${LEVEL_TITLES[level - 1]}` }),
      ...(day && { title: `Daily ${day}` }),
    },
    // A player has moved once a turn.
    seats: seats.map((seat) => ({
      ...seat,
      moves: seat.lastMoveTurn,
      absentSince: seat.presence === 'here' ? undefined : 0,
    })),
    mode: name ? `${kind}:${name}` : kind,
    variant: String(level ?? day ?? ''),
  }));

/** Format 2 has no `kind`, but an object for a puzzle or a crowd. */
export const fromFormat2 = z
  .looseObject({
    since: z.number(),
    puzzle: z.looseObject({}).optional(),
    crowd: z.object({ startsAt: z.number() }).optional(),
    /** `absentSince` is the revision at which somebody went, if they had anything left to play. */
    seats: z.array(z.looseObject({ absentSince: count.optional() })),
    /** A crowd's picks were rows of their own, which the migration has put here. */
    savedPicks: z.array(z.tuple([count, count, count.max(8)])).default([]),
  })
  .transform(({ puzzle, crowd, ...rest }) => ({
    ...rest,
    ...puzzle,
    helped: puzzle?.help !== 'none',
    kind: crowd ? 'crowd' : puzzle ? 'puzzle' : 'table',
    countdown: crowd && crowd.startsAt - rest.since,
  }));

/** These formats have no outcomes. A finished match's results are in rows of their own, which stay as they are. */
export function completeOldMatch(match: Match, { seats, savedPicks }: z.infer<typeof fromFormat2>): void {
  const preset = /^preset:(party|crowd)$/.exec(match.mode)?.[1];
  const { seed, turntime } = match.config;
  // A lobby has no game yet, and its town will be fitted to today's rules.
  if (preset && !match.game && !match.ending) match.config = { ...bundledFile(preset).config, seed, turntime };
  const since = seats.map(({ absentSince = Infinity }) => absentSince);
  const presences = match.seats.map(({ presence }) => presence);
  // Whoever went with nothing left to play keeps what they had earned.
  for (const [index, seat] of match.seats.entries()) if (since[index] === Infinity) seat.presence = 'here';
  rulesOf(match).settle(match, 0, match.since);
  for (const [index, seat] of match.seats.entries()) seat.presence = presences[index] ?? seat.presence;
  // Where both have gone from a duel, it is the first who has given it up.
  const last = match.seats[since.lastIndexOf(Math.max(...since))];
  if (last && !match.ending && isDuel(match)) last.presence = 'here';
  for (const [index, prompt, direction] of savedPicks) {
    const seat = match.seats[index];
    if (!seat?.person.id || prompt !== match.prompt) continue;
    seat.presence = 'here';
    choose(match, seat.person, seat.agents[0] ?? 0, directionAt(direction), match.activeAt);
  }
}
