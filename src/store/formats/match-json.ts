// A match as JSON, without its game and its results. This is a stored format: rows of every format stay readable.

import { z } from 'zod';
import type { Journal } from '../../game/advance.js';
import { BITE_CAUSES } from '../../game/bite.js';
import { AI_LEVELS, type Config, THEME_NAMES } from '../../game/config/config.js';
import { DIRECTIONS } from '../../game/direction.js';
import { Game } from '../../game/game.js';
import { type Action, KINDS, OUTCOMES, SIDES } from '../../game/world.js';
import type { PuzzleState } from '../../match/match.js';
import { DIFFICULTIES, END_REASONS, type Match, NOTE_TYPES, SEAT_OUTCOMES, type Seat } from '../../match/match.js';
import { addOutcomes, fromFormat1 } from './old-matches.js';

const FORMAT = 3;

export type MatchData = Omit<Match, 'game' | 'results'>;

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
  order: z.enum(['random', 'fixed']).optional(),
  walls: count.optional(),
  supplies: count.optional(),
  exits: count.optional(),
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

const identitySchema = z.object({ id: count, kind: z.enum(KINDS), player: z.boolean() });
const actionSchema = z.object({
  type: z.enum(OUTCOMES),
  turn: count,
  agent: identitySchema,
  dx: z.number(),
  dy: z.number(),
  target: identitySchema.optional(),
  supply: z.literal(true).optional(),
} satisfies Record<keyof Action, z.ZodType>);

const directionSchema = z.enum(DIRECTIONS.map(({ name }) => name));
const adviceSchema = z.union([
  z.object({ kind: z.literal('move'), direction: directionSchema, movesLeft: count }),
  z.object({ kind: z.literal('goBack'), moves: count }),
]);
const puzzleStateSchema = z.object({
  winnable: z.boolean().nullable(),
  par: count.optional(),
  board: z.string(),
  help: z.enum(['none', 'undo', 'told']),
  hint: z.object({ prompt: count, advice: adviceSchema }).optional(),
  teaches: z.boolean(),
} satisfies Record<keyof PuzzleState, z.ZodType>);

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
  moves: z.array(directionSchema).optional(),
} satisfies Record<keyof Journal, z.ZodType>);

export const noteSchema = z.object({ type: z.enum(NOTE_TYPES), turn: count, seat: count });

const currentSchema: z.ZodType<MatchData> = z.object({
  id: z.string(),
  scope: z.string(),
  channel: z.string(),
  parentChannel: z.string().optional(),
  host: personSchema,
  hostLeft: z.boolean().default(false),
  mode: z.string(),
  variant: z.string(),
  config: configSchema,
  offered: z.object({ nzplayers: count, nhplayers: count }).optional(),
  difficulty: z.enum(DIFFICULTIES).optional(),
  ranked: z.boolean(),
  puzzle: puzzleStateSchema.optional(),
  crowd: z.object({ startsAt: z.number() }).optional(),
  attempt: z.object({ number: count, closesAt: z.number() }).optional(),
  revision: count,
  prompt: count,
  seats: z.array(seatSchema),
  emptySide: z.enum(['host', 'ai']),
  picks: z.array(z.tuple([count, count.max(8)])),
  drive: z.enum(['paused', 'playing', 'skipping']),
  since: z.number(),
  nudges: count,
  overdue: z.boolean().default(false),
  suspended: z.boolean(),
  log: z.array(z.union([actionSchema, noteSchema])),
  journal: journalSchema.default({ stands: [], bites: [], carriers: [] }),
  unsafeStart: count.optional(),
  language: z.string(),
  textOnly: z.boolean(),
  shared: z.boolean().default(false),
  createdAt: z.number(),
  activeAt: z.number(),
  ending: z
    .object({ reason: z.enum(END_REASONS), at: z.number(), by: personSchema.optional(), seat: count.optional() })
    .optional(),
  rematch: z.string().optional(),
  rematchOf: z.string().optional(),
} satisfies Record<keyof MatchData, z.ZodType>);

const formatSchema = z.object({ format: z.literal([2, FORMAT]).optional() });

export function encodeMatch({ game, results, ...data }: Match): string {
  return JSON.stringify({ format: FORMAT, ...data });
}

/** A row of `games`, of any format, as a match whose results are still to be read. */
export function decodeMatch(text: string, state: Uint8Array | null): Match {
  const stored: unknown = JSON.parse(text);
  const { format } = formatSchema.parse(stored);
  const json = format ? stored : fromFormat1.parse(stored);
  const data = currentSchema.parse(json);
  const match = { ...data, game: state ? Game.load(data.config, state) : undefined, results: [] };
  if (format !== FORMAT) addOutcomes(match, json);
  return match;
}
