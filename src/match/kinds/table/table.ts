import { z } from 'zod';
import type { Core } from '../../core.js';
import { attended, isPrompting } from '../../seats.js';

const count = z.number().int().nonnegative();

/** What a table stores beside its core. */
export const tableSchema = z.object({
  kind: z.literal('table'),
  /** The host left the lobby with nobody in it, so the next to join hosts. */
  hostLeft: z.boolean().default(false),
  /** How many agents its lobby had for players, before any side went to the AI. */
  offered: z.object({ nzplayers: count, nhplayers: count }).optional(),
  emptySide: z.enum(['host', 'ai']),
  /** How the game goes on when there is nobody to wait for. */
  drive: z.enum(['paused', 'playing', 'skipping']),
  /** The ids of the match that followed it, and of the one that it follows. */
  rematch: z.string().optional(),
  rematchOf: z.string().optional(),
});

export type TableFields = z.infer<typeof tableSchema>;

/** A game for a few people, with a lobby, clocks, and an AI that plays for the absent. */
export type TableMatch = Core & TableFields;

export function newTable(emptySide: TableFields['emptySide'] = 'ai'): TableFields {
  return { kind: 'table', hostLeft: false, emptySide, drive: 'playing' };
}

/** `deserted`: players' agents are alive, but none of their owners is here. */
export function phaseOf(match: TableMatch): 'lobby' | 'prompt' | 'automatic' | 'deserted' | 'ended' {
  if (match.ending) return 'ended';
  if (!match.game) return 'lobby';
  if (match.drive === 'skipping' || !isPrompting(match)) return 'automatic';
  return attended(match).size > 0 ? 'prompt' : 'deserted';
}
