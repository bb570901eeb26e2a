// What the bot needs from a database, beyond what matches do.

import type { Calendar } from '../match/calendar.js';
import type { Showing } from '../match/commands/alarms.js';
import type { ChallengeKey, MatchStores } from '../match/ports.js';
import type { Restriction } from './restrictions.js';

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
  /** The ids of its files, where they are known. */
  readonly attachments?: readonly string[] | undefined;
  /** Only one person sees it. */
  readonly hidden?: boolean | undefined;
  readonly token?: MessageToken | undefined;
}

/** What Discord was last told about a match. */
export interface Delivery {
  board?: BoardMessage | undefined;
  /** The reminder that is up, with a fingerprint of its text. Its message is empty if Discord refused it. */
  ping?:
    | { readonly channel: string; readonly message: string; readonly key: string; readonly text?: string | undefined }
    | undefined;
  /** The token of a command whose reply may be the board, kept until that is known. */
  reply?: string | undefined;
  /** How many messages have been posted. It makes each post's nonce, so that a repeated post is dropped. */
  posts: number;
  /** In the match's channel. */
  restrictions: readonly Restriction[];
  /** When to try again what Discord has been refusing, and how often that has been done. */
  retry?: { readonly at: number; readonly tries: number } | undefined;
  /** The prompt that the board shows, and since when. */
  shown?: Showing['prompt'];
  /** For saying so if the match is ever damaged. */
  language?: string | undefined;
  /** The end has been shown. */
  ended?: boolean | undefined;
}

export interface DeliveryStore {
  /** With the revision that the match has now. `undefined` if there is no such match. */
  get(id: string): Promise<{ delivery: Delivery; revision: number } | undefined>;
  /** `shown` is the match's revision that needs no further showing, if there is one, or none before `retryAt`. */
  set(id: string, delivery: Delivery, shown?: number, retryAt?: number): Promise<void>;
  /** This process's matches that have changed since they were last shown, or are due another look. */
  behind(now: number, limit: number): Promise<string[]>;
}

/** A public message that is no game's board, and keeps itself up to date. */
export interface Post {
  readonly channel: string;
  readonly language: string;
  /** The bot is not a member there, so only interactions' tokens reach it. */
  readonly tokenOnly: boolean;
  readonly textOnly: boolean;
  readonly message?: BoardMessage | undefined;
  /** How many messages it has had. It makes each one's nonce. */
  readonly posts: number;
  /** It was deleted or refused, and is not posted again unless somebody asks. */
  readonly lost: boolean;
}

/** What a post is about. */
export type PostKey = ChallengeKey;

export interface PostStore {
  /** `changes` counts the results that have made it due. */
  get(key: PostKey): Promise<{ post: Post; changes: number } | undefined>;
  /** It is due at once, or with `done`, at `done.next` unless there have been changes since `done.changes`. */
  set(key: PostKey, post: Post, done?: { changes: number; next: number | undefined }): Promise<void>;
  /** This process's posts that need a look. */
  due(now: number, limit: number): Promise<PostKey[]>;
}

/** What a server's moderators have scheduled, and how far that has got. */
export interface Timetable {
  readonly calendar: Calendar;
  /** The server's language when this was set, for as long as none is chosen. */
  readonly language: string;
  readonly dailyChannel?: string | undefined;
  readonly crowdChannel?: string | undefined;
  /** From Sunday. */
  readonly weekday: number;
  readonly hour: number;
  readonly role?: string | undefined;
  readonly lastCrowd?: number | undefined;
  readonly nextCrowd?: number | undefined;
  /** The season that was running at the last look. */
  readonly season?: number | undefined;
}

export interface TimetableStore {
  get(scope: string): Promise<Timetable | undefined>;
  set(scope: string, timetable: Timetable, dueAt: number | undefined): Promise<void>;
  /** This process's servers whose timetables need a look. */
  due(now: number, limit: number): Promise<string[]>;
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
  /** The bot was removed from the server, whose data goes unless it is used. */
  readonly removed: boolean;
}

/** What a scope has stored about itself and one person. Every interaction needs all of it. */
export interface Known {
  readonly server: ServerSettings;
  readonly preferences: Preferences;
  /** Their current name, if they have played. */
  readonly name: string | undefined;
}

export interface SettingsStore {
  lookUp(scope: string, user?: string): Promise<Known>;
  setPreferences(scope: string, user: string, preferences: Preferences): Promise<void>;

  setServer(scope: string, settings: ServerSettings): Promise<void>;
  /** Notes when Discord said that a bot was removed from a server, unless that is noted already. */
  markRemoved(scope: string, bot: string, at: number): Promise<void>;
  markPresent(scope: string): Promise<void>;
  /** The servers of this process that have games. */
  servers(): Promise<string[]>;
  /** The servers of this process from which a bot was removed, and when. */
  removed(): Promise<{ scope: string; bot: string | null; at: number }[]>;
  /** Erases some of a server's data, if it is still marked as removed. True once nothing is left. */
  purge(scope: string): Promise<boolean>;
}

/** Each person's one current name in a scope. */
export interface NameStore {
  /** Whether somebody else has a name that looks the same. */
  isTaken(scope: string, user: string, name: string): Promise<boolean>;
  rename(scope: string, user: string, name: string): Promise<void>;
}

export interface Stores extends MatchStores {
  readonly deliveries: DeliveryStore;
  readonly posts: PostStore;
  readonly timetables: TimetableStore;
  readonly settings: SettingsStore;
  readonly names: NameStore;
}
