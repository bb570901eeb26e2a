import { z } from 'zod';
import { AI_LEVELS, type Config, THEME_NAMES } from '../game/config/config.js';
import type { Game } from '../game/game.js';
import { type Action, KINDS, OUTCOMES, SIDES } from '../game/world.js';

export const PRESETS = ['survive', 'hunt', 'duel', 'party', 'outbreak', 'classic'] as const;
export type PresetName = (typeof PRESETS)[number];

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What the bot can be denied in a channel. `unlocked` stands for a locked thread. */
export const LACKS = ['view', 'send', 'sendInThreads', 'attach', 'unlocked'] as const;
export type Lack = (typeof LACKS)[number];

const count = z.number().int().nonnegative();

const configSchema = z.object({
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
} satisfies Record<keyof Config, z.ZodType>);

const modeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('file') }),
  z.object({ kind: z.literal('preset'), name: z.enum(PRESETS) }),
  z.object({ kind: z.literal('campaign'), level: count }),
  z.object({ kind: z.literal('daily'), day: z.string() }),
]);
/** Where a game's settings came from. */
export type Mode = z.infer<typeof modeSchema>;

const personSchema = z.object({ id: z.string(), name: z.string() });
/** Someone on Discord. Both fields are empty once they have asked to be forgotten. */
export type Person = z.infer<typeof personSchema>;

const seatSchema = z.object({
  person: personSchema,
  side: z.enum(SIDES),
  agents: z.array(count),
  /** `away` after too many missed deadlines. The AI plays for whoever is not `here`. */
  presence: z.enum(['here', 'away', 'left']),
  misses: count,
  /** The AI has had this seat at some time. */
  relieved: z.boolean(),
  lastMoveTurn: count,
});
/** One person's place on one side. A host who plays both sides has two. */
export type Seat = z.infer<typeof seatSchema>;

const identitySchema = z.object({ id: count, kind: z.enum(KINDS), player: z.boolean() });
const actionSchema: z.ZodType<Action> = z.object({
  type: z.enum(OUTCOMES),
  turn: count,
  agent: identitySchema,
  dx: z.number(),
  dy: z.number(),
  target: identitySchema.optional(),
});

export const noteSchema = z.object({ type: z.enum(['timeout', 'away', 'left', 'back']), turn: count, seat: count });
/** Something that happened to a seat. It names the seat by number, so that it holds nothing personal. */
export type Note = z.infer<typeof noteSchema>;

/** This is a stored format: a field may be added with a default, and none may change its meaning. */
export const matchSchema = z.object({
  id: z.string(),
  /** The server, or `dm:` and the channel. */
  scope: z.string(),
  channel: z.string(),
  host: personSchema,
  mode: modeSchema,
  config: configSchema,
  difficulty: z.enum(DIFFICULTIES).optional(),
  ranked: z.boolean(),
  /** Counts saves. */
  revision: count,
  /** Counts the engine's advances. A button from another prompt is stale. */
  prompt: count,
  seats: z.array(seatSchema),
  emptySide: z.enum(['host', 'ai']),
  /** Private choices for the coming turn: agent and direction. */
  picks: z.array(z.tuple([count, count.max(8)])),
  /** How the game goes on when there is nobody to wait for. */
  drive: z.enum(['paused', 'playing', 'skipping']),
  /** When the wait for the present prompt or automatic turn began. */
  since: z.number(),
  /** How many reminders the present prompt has had. */
  nudges: count,
  log: z.array(z.union([actionSchema, noteSchema])),
  /** The starting distance, where it falls short of `safestart`. */
  unsafeStart: count.optional(),
  language: z.string(),
  textOnly: z.boolean(),
  lacks: z.array(z.enum(LACKS)),
  createdAt: z.number(),
  /** When a person last did something. */
  activeAt: z.number(),
  ending: z
    .object({ reason: z.enum(['won', 'stopped', 'idle', 'unused', 'channelGone', 'actionLimit']), at: z.number() })
    .optional(),
  rematch: z.string().optional(),
});

/** A game with people. `game` is absent while they are in the lobby. */
export type Match = z.infer<typeof matchSchema> & { game: Game | undefined };
export type Ending = NonNullable<Match['ending']>['reason'];
