// Deliveries and posts as JSON. These are stored formats: format 2 added fields, each with a default.

import { z } from 'zod';
import type { Delivery, Post } from '../../bot/ports.js';
import { isRestriction, type Restriction } from '../../bot/restrictions.js';

const messageSchema = z.object({
  channel: z.string(),
  message: z.string(),
  text: z.string(),
  picture: z.string(),
  attachments: z.array(z.string()).optional(),
  hidden: z.boolean().optional(),
  token: z.object({ value: z.string(), message: z.string(), expiresAt: z.number() }).optional(),
});

const schema: z.ZodType<Delivery> = z.object({
  board: messageSchema.optional(),
  ping: z.object({ channel: z.string(), message: z.string(), key: z.string(), text: z.string().optional() }).optional(),
  reply: z.string().optional(),
  posts: z.number(),
  restrictions: z.array(z.custom<Restriction>(isRestriction)).default([]),
  retry: z.object({ at: z.number(), tries: z.number() }).optional(),
  shown: z.object({ number: z.number(), at: z.number() }).optional(),
  language: z.string().optional(),
  ended: z.boolean().optional(),
} satisfies Record<keyof Delivery, z.ZodType>);

export function encodeDelivery(delivery: Delivery): string {
  return JSON.stringify(delivery);
}

/** A record that is absent or damaged counts as nothing sent, which at worst posts a board again. */
export function decodeDelivery(text: string | null): Delivery {
  try {
    if (text) return schema.parse(JSON.parse(text));
  } catch {
    // As if there were none.
  }
  return { posts: 0, restrictions: [] };
}

const postSchema: z.ZodType<Post> = z.object({
  channel: z.string(),
  language: z.string(),
  tokenOnly: z.boolean(),
  textOnly: z.boolean(),
  message: messageSchema.optional(),
  posts: z.number(),
  lost: z.boolean(),
} satisfies Record<keyof Post, z.ZodType>);

export function decodePost(text: string): Post {
  return postSchema.parse(JSON.parse(text));
}
