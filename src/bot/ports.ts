import { z } from 'zod';

/** This is a stored format: a field may be added with a default, and none may change its meaning. */
export const deliverySchema = z.object({
  /** The message that holds the board. `text` and `picture` are fingerprints of what it shows. */
  board: z.object({ channel: z.string(), message: z.string(), text: z.string(), picture: z.string() }).optional(),
  /** The reminder that is up. */
  ping: z.object({ channel: z.string(), message: z.string(), key: z.string() }).optional(),
  /** The token of a command whose reply may be the board, kept until that is known. */
  reply: z.string().optional(),
  /** How many messages have been posted. It makes each post's nonce, so that a repeated post is dropped. */
  posts: z.number(),
  /** For saying so if the match is ever damaged. */
  language: z.string().optional(),
  /** The end has been shown. */
  ended: z.boolean().optional(),
});
/** What Discord was last told about a match. */
export type Delivery = z.infer<typeof deliverySchema>;

export interface DeliveryStore {
  get(id: string): Delivery;
  /** `revision` is the match's revision that is now shown in full, if one is. */
  set(id: string, delivery: Delivery, revision?: number): void;
  /** This process's matches that have changed since they were last shown. */
  behind(limit: number): string[];
  isBehind(id: string): boolean;
}

export interface Preferences {
  readonly nickname: string | undefined;
  readonly pings: boolean;
  readonly textOnly: boolean;
}

export interface ServerSettings {
  readonly language: string | undefined;
  /** Where games may start. None means anywhere. */
  readonly channels: readonly string[];
}

export interface SettingsStore {
  preferences(scope: string, user: string): Preferences;
  setPreferences(scope: string, user: string, preferences: Preferences): void;
  server(scope: string): ServerSettings;
  setServer(scope: string, settings: ServerSettings): void;
  /** Notes when the bot was removed from a server, or with `undefined` that it is back. */
  setRemoved(scope: string, at: number | undefined): void;
  /** The servers of this process that have data and are not marked as removed. */
  presentServers(): string[];
  removedServers(): string[];
  /** Erases some of the data of the servers that the bot left before a time. */
  purgeRemoved(before: number): void;
}
