// What a match's players have been shown. Only the outbox writes it, and clocks run by it.
import { z } from 'zod';
import { SECOND } from './durations.js';
import { blocksPlay, isRestriction, type Restriction } from './restrictions.js';

const tokenSchema = z.object({
  value: z.string(),
  /** The message's id, or `@original`. */
  message: z.string(),
  expiresAt: z.number(),
});

/** An interaction's token, by which one message can be edited until it expires. */
export type MessageToken = z.infer<typeof tokenSchema>;

const messageSchema = z.object({
  channel: z.string(),
  message: z.string(),
  /** Fingerprints of what it shows. */
  text: z.string(),
  picture: z.string(),
  /** The ids of its files, where they are known. */
  attachments: z.array(z.string()).readonly().optional(),
  /** Only one person sees it. */
  hidden: z.boolean().optional(),
  token: tokenSchema.optional(),
});

export type SentMessage = z.infer<typeof messageSchema>;

/** What Discord was last told of a board or a post. This is a stored format: a new field needs a default. */
export const deliverySchema = z.object({
  board: messageSchema.optional(),
  /** The token of a command whose reply may be the board, kept until that is known. */
  reply: z.string().optional(),
  /** How many messages have been posted. It makes each one's nonce, so that a repeated request is dropped. */
  posts: z.number(),
  restrictions: z.array(z.custom<Restriction>(isRestriction)).readonly().default([]),
  /** When to try again what failed, and how often that has been done. */
  retry: z.object({ at: z.number(), tries: z.number() }).optional(),
  /** The prompt that the board shows, and since when. */
  shown: z.object({ number: z.number(), at: z.number() }).optional(),
  /** When the board came back, after a time in which it could not be kept up. */
  resumedAt: z.number().optional(),
  /** When the message was last written. */
  writtenAt: z.number().optional(),
  /** A fingerprint of the names and the title to which the server's filter objects. */
  filtered: z.string().optional(),
  language: z.string().optional(),
  /** It has said its last word, and is not posted again unless somebody asks. */
  ended: z.boolean().optional(),
});

export type Delivery = z.infer<typeof deliverySchema>;

/** A record that is absent or damaged counts as nothing sent, which at worst posts a board again. */
export function decodeDelivery(text: string | null): Delivery {
  try {
    return deliverySchema.parse(JSON.parse(text ?? ''));
  } catch {
    return { ...NOTHING_SENT };
  }
}

export const NOTHING_SENT: Readonly<Delivery> = { posts: 0, restrictions: [] };

/** This long before its last token expires, a board says that its clocks have stopped, while it still can. */
const LAST_CALL = 30 * SECOND;

/** The message can be reached only by interactions' tokens, and not through its channel. */
export function isTokenOnly({ board, restrictions }: Delivery): boolean {
  return board?.hidden === true || restrictions.includes('membership');
}

/** Until when a change can be shown with nobody pressing. */
export function reachableUntil(delivery: Delivery): number {
  if (blocksPlay(delivery.restrictions)) return 0;
  return isTokenOnly(delivery) ? (delivery.board?.token?.expiresAt ?? 0) - LAST_CALL : Infinity;
}
