import { z } from 'zod';
import { resumedAt } from '../../clocks.js';
import type { Core } from '../../core.js';
import { MINUTE } from '../../durations.js';

/** What a crowd stores beside its core. */
export const crowdSchema = z.object({
  kind: z.literal('crowd'),
  /** For how many milliseconds its lobby is open. */
  countdown: z.number(),
});

export type CrowdFields = z.infer<typeof crowdSchema>;

/** A game that anybody may join or drop out of, in which all pick at once, and which begins by the clock. */
export type CrowdMatch = Core & CrowdFields;

export const MOST_IN_CROWD = 500;

/** A lobby that has been out of reach stays open for a moment after it comes back. */
export function startsAt(match: CrowdMatch): number {
  return Math.max(match.since + match.countdown, resumedAt(match) + MINUTE);
}
