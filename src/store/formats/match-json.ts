// A match as JSON, without its game and its results. This is a stored format: rows of every format stay readable.

import { z } from 'zod';
import type { Journal } from '../../game/advance.js';
import { BITE_CAUSES } from '../../game/bite.js';
import { AI_LEVELS, type Config, THEME_NAMES } from '../../game/config/config.js';
import { CHOICES } from '../../game/config/values.js';
import { DamagedSave } from '../../game/formats/packing.js';
import { Game } from '../../game/game.js';
import { type Action, KINDS, OUTCOMES, SIDES } from '../../game/world.js';
import {
  type Circumstances,
  type Core,
  DIFFICULTIES,
  END_REASONS,
  NOTE_TYPES,
  SEAT_OUTCOMES,
  type Seat,
} from '../../match/core.js';
import { crowdSchema } from '../../match/kinds/crowd/crowd.js';
import { directionSchema, puzzleSchema } from '../../match/kinds/puzzle/puzzle.js';
import { tableSchema } from '../../match/kinds/table/table.js';
import type { Match } from '../../match/match.js';
import { completeOldMatch, fromFormat1, fromFormat2 } from './old-matches.js';

const FORMAT = 3;

const count = z.number().int().nonnegative();

export const configSchema = z.object({
  xdim: count.min(1),
  ydim: count.min(1),
  nzombies: count,
  nhumans: count,
  nzplayers: count,
  nhplayers: count,
  maxturns: count,
  seed: z.number().optional(),
  title: z.string().optional(),
  delay: count.optional(),
  zombieai: z.enum(AI_LEVELS).optional(),
  humanai: z.enum(AI_LEVELS).optional(),
  safestart: count.optional(),
  bitten: z.enum(['ai', 'keep']).optional(),
  moves: z.enum(['inturn', 'atonce']).optional(),
  turntime: count.optional(),
  theme: z.enum(THEME_NAMES).optional(),
  zombiecolor: z.string().optional(),
  humancolor: z.string().optional(),
  edges: z.enum(['wrap', 'closed']).optional(),
  order: z.enum(CHOICES.order).optional(),
  walls: count.optional(),
  supplies: count.optional(),
  exits: count.optional(),
  pits: count.optional(),
  crates: count.optional(),
  runners: count.optional(),
  needed: count.optional(),
  map: z.array(z.string()).optional(),
} satisfies Record<keyof Config, z.ZodType>);

const personSchema = z.object({ id: z.string(), name: z.string() });

const seatSchema = z.object({
  person: personSchema,
  side: z.enum(SIDES),
  agents: z.array(count),
  presence: z.enum(['here', 'away', 'left']),
  outcome: z.enum(SEAT_OUTCOMES).optional(),
  carried: z.boolean().optional(),
  returnedOn: count.optional(),
  moves: count,
  misses: count,
  lastMoveTurn: count,
  joinedAfter: count.optional(),
} satisfies Record<keyof Seat, z.ZodType>);

const identitySchema = z.object({
  id: count,
  kind: z.enum(KINDS),
  player: z.boolean(),
  runner: z.literal(true).optional(),
});
const actionSchema = z.object({
  type: z.enum(OUTCOMES),
  turn: count,
  agent: identitySchema,
  dx: z.number(),
  dy: z.number(),
  target: identitySchema.optional(),
  supply: z.literal(true).optional(),
} satisfies Record<keyof Action, z.ZodType>);

const pointSchema = z.object({ x: count, y: count });
const journalSchema = z.object({
  stands: z.array(z.object({ id: count, turn: count, zombies: z.array(z.tuple([count, count])) })),
  bites: z.array(
    z.object({
      victim: count,
      biter: count,
      turn: count,
      cause: z.enum(BITE_CAUSES).optional(),
      path: z.object({ victim: pointSchema, biter: pointSchema, cameFrom: pointSchema.optional() }),
    }),
  ),
  carriers: z.array(count),
  biters: z.array(count).optional(),
  moves: z.array(directionSchema).optional(),
} satisfies Record<keyof Journal, z.ZodType>);

export const noteSchema = z.object({ type: z.enum(NOTE_TYPES), turn: count, seat: count });

const coreSchema = z.object({
  id: z.string(),
  scope: z.string(),
  channel: z.string(),
  parentChannel: z.string().optional(),
  host: personSchema,

  mode: z.string(),
  variant: z.string(),
  config: configSchema,

  difficulty: z.enum(DIFFICULTIES).optional(),
  ranked: z.boolean(),

  revision: count,
  prompt: count,
  seats: z.array(seatSchema),

  picks: z.array(z.tuple([count, count.max(8)])),

  since: z.number(),

  log: z.array(z.union([actionSchema, noteSchema])),
  journal: journalSchema.default({ stands: [], bites: [], carriers: [] }),
  unsafeStart: count.optional(),
  language: z.string(),
  textOnly: z.boolean(),

  createdAt: z.number(),
  activeAt: z.number(),
  credited: count.default(0),
  ending: z
    .object({ reason: z.enum(END_REASONS), at: z.number(), by: personSchema.optional(), seat: count.optional() })
    .optional(),
} satisfies Record<Exclude<keyof Core, 'game' | 'results' | 'found'>, z.ZodType>);

const schema = z.discriminatedUnion('kind', [
  coreSchema.extend(tableSchema.shape),
  coreSchema.extend(puzzleSchema.shape),
  coreSchema.extend(crowdSchema.shape),
]);
const formatSchema = z.object({ format: z.literal([2, FORMAT]).optional() });

export function encodeMatch({ game, results, found, ...data }: Match): string {
  return JSON.stringify({ format: FORMAT, ...data });
}

/** A row of `games`, of any format, as a match whose results are still to be read. `closing` is that of its challenge. */
export function decodeMatch(
  { data: text, state, closing }: { data: string; state: Uint8Array | null; closing?: number | null },
  found: Circumstances,
): Match {
  try {
    const stored: unknown = JSON.parse(text);
    const { format } = formatSchema.parse(stored);
    const old = format === FORMAT ? undefined : fromFormat2.parse(format ? stored : fromFormat1.parse(stored));
    const data = schema.parse(old ?? stored);
    const match: Match = { ...data, game: state ? Game.load(data.config, state) : undefined, results: [], found };
    if (old) completeOldMatch(match, old);
    if (match.kind === 'puzzle' && match.attempt && closing) match.attempt.closesAt = closing;
    return match;
  } catch (cause) {
    throw new DamagedSave("A game can't be read.", { cause });
  }
}
