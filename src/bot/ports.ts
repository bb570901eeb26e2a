// What the bot needs from a database, beyond what matches do.
import type { MatchStores } from '../match/ports.js';

/** What the bot can be denied in a channel. `unlocked` stands for a locked thread. */
export const MISSING_PERMISSIONS = ['view', 'send', 'sendInThreads', 'attach', 'unlocked'] as const;
export type MissingPermission = (typeof MISSING_PERMISSIONS)[number];

/** An interaction's token, by which one message can be edited until it expires. */
export interface MessageToken {
  readonly value: string;
  /** The message's id, or `@original`. */
  readonly message: string;
  readonly expiresAt: number;
}

/** The message that holds a board. */
export interface BoardMessage {
  readonly channel: string;
  readonly message: string;
  /** Fingerprints of what it shows. */
  readonly text: string;
  readonly picture: string;
  readonly token?: MessageToken | undefined;
}

/** What Discord was last told about a match. */
export interface Delivery {
  board?: BoardMessage | undefined;
  /** The reminder that is up. */
  ping?: { readonly channel: string; readonly message: string; readonly key: string } | undefined;
  /** The token of a command whose reply may be the board, kept until that is known. */
  reply?: string | undefined;
  /** How many messages have been posted. It makes each post's nonce, so that a repeated post is dropped. */
  posts: number;
  /** In the match's channel. */
  missingPermissions: readonly MissingPermission[];
  /** For saying so if the match is ever damaged. */
  language?: string | undefined;
  /** The end has been shown. */
  ended?: boolean | undefined;
}

export interface DeliveryStore {
  /** With the revision that the match has now. `undefined` if there is no such match. */
  get(id: string): Promise<{ delivery: Delivery; revision: number } | undefined>;
  /** `shown` is the match's revision that needs no further showing, if there is one. */
  set(id: string, delivery: Delivery, shown?: number): Promise<void>;
  /** This process's matches that have changed since they were last shown. */
  behind(limit: number): Promise<string[]>;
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
  preferences(scope: string, user: string): Promise<Preferences>;
  setPreferences(scope: string, user: string, preferences: Preferences): Promise<void>;
  server(scope: string): Promise<ServerSettings>;
  setServer(scope: string, settings: ServerSettings): Promise<void>;
  /** Notes when the bot was removed from a server, unless that is noted already. */
  markRemoved(scope: string, at: number): Promise<void>;
  markPresent(scope: string): Promise<void>;
  /** The servers of this process that have data. */
  servers(): Promise<{ scope: string; removed: boolean }[]>;
  /** Erases some of the data of the servers that the bot left before a time. */
  purgeRemoved(before: number): Promise<void>;
}

export interface Stores extends MatchStores {
  readonly deliveries: DeliveryStore;
  readonly settings: SettingsStore;
}
