import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { Refused } from './discord/errors.js';
import { ROLES, type Role } from './discord/roles.js';
import { type Command, rowsSchema } from './discord/schemas.js';
import type { Time } from './time.js';

const DISCORD_EPOCH = 1_420_070_400_000;

export const BOT = { id: '1100000000000000001', name: 'Bot' } as const;
export const HOME_SERVER = '1200000000000000000';
/** A group DM of all the users, with no bot in it. */
export const GROUP_CHAT = '1500000000000000000';
/** How the ids of a crowd's people begin. Nobody sees the page as them, so their private messages are not saved. */
export const CROWD_IDS = '1600000000';

/** What a server's moderators, or Discord's, have imposed on it. */
export interface Restrictions {
  uploadsLimited?: boolean;
  botTimedOut?: boolean;
  repliesForcedPrivate?: boolean;
  blockedWords?: readonly string[];
}

export interface Server extends Restrictions {
  readonly name: string;
  locale: string;
  /** How the app got there: with its bot, with its commands only, or with the users who installed it. */
  readonly install: 'bot' | 'commands' | 'user';
}

export interface User {
  readonly id: string;
  readonly name: string;
  readonly moderator?: boolean | undefined;
  /** Has Mention Everyone, which a moderator lacks unless it is given: `{ ...RED, mentionsEveryone: true }`. */
  readonly mentionsEveryone?: boolean | undefined;
  readonly locale?: string | undefined;
}

const channelSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** Absent in a DM, which has a recipient instead, and in a group chat. */
  server: z.string().optional(),
  recipient: z.string().optional(),
  group: z.literal(true).optional(),
  /** The bot has not been added to a private thread. */
  thread: z
    .object({ parent: z.string(), archived: z.boolean(), locked: z.boolean(), private: z.boolean().optional() })
    .optional(),
  /** The permission bits that the bot is denied here. */
  denied: z.array(z.number()),
  /** The bits that it has here on top of everyone's: `changeChannel(id, { allowed: [PERMISSION.mentionEveryone] })`. */
  allowed: z.array(z.number()).optional(),
});
export type Channel = z.infer<typeof channelSchema>;

const attachmentSchema = z.object({
  id: z.string().regex(/^\d+$/),
  filename: z.string(),
  size: z.number(),
  description: z.string().optional(),
});
export type Attachment = z.infer<typeof attachmentSchema>;

const messageSchema = z.object({
  id: z.string(),
  channel: z.string(),
  author: z.object({ id: z.string(), name: z.string() }),
  content: z.string(),
  components: rowsSchema,
  attachments: z.array(attachmentSchema),
  /** Set on an ephemeral message. */
  onlyFor: z.string().optional(),
  /** Who ran which command, above a reply. */
  command: z.string().optional(),
  /** The user whose install it came from, where the app has no other. */
  installer: z.string().optional(),
  loading: z.boolean(),
  /** Whom its posting notified. Edits notify nobody. */
  notified: z.array(z.string()),
  /** The roles that its posting notified. */
  notifiedRoles: z.array(z.string()).default([]),
  nonce: z.string().optional(),
  postedAt: z.number(),
  edits: z.number(),
});
export type Message = z.infer<typeof messageSchema>;

const savedSchema = z.object({ channels: z.array(channelSchema), messages: z.array(messageSchema) });

/** Everything that the sandbox's Discord holds. With a folder, it is kept there across restarts. */
export class State {
  readonly servers = new Map<string, Server>();
  readonly channels = new Map<string, Channel>();
  readonly messages = new Map<string, Message>();
  /** Told of each change, with the message that it was to, if any. */
  readonly listeners = new Set<(message?: Message) => void>();
  commands: Command[] = [];
  private readonly files = new Map<string, Uint8Array>();
  private lastId = 0n;

  constructor(
    readonly time: Time,
    private readonly folder?: string,
  ) {
    if (folder === undefined) return;
    mkdirSync(folder, { recursive: true });
    const file = join(folder, 'channels.json');
    if (!existsSync(file)) return;
    try {
      const saved = savedSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
      for (const channel of saved.channels) this.channels.set(channel.id, channel);
      for (const message of saved.messages) this.messages.set(message.id, message);
    } catch {
      // The games are in the bot's database, and their boards can be posted again.
      renameSync(file, `${file}.damaged`);
    }
  }

  /** A snowflake: it holds the time, and is larger than all before it. */
  newId(): string {
    const timed = BigInt(Math.floor(this.time.now()) - DISCORD_EPOCH) << 22n;
    this.lastId = timed > this.lastId ? timed : this.lastId + 1n;
    return String(this.lastId);
  }

  channel(id: string): Channel {
    const channel = this.channels.get(id);
    if (!channel) throw new Refused('unknownChannel');
    return channel;
  }

  serverOf({ server }: Channel): Server | undefined {
    return server === undefined ? undefined : this.servers.get(server);
  }

  rolesOf(server: string | undefined): Role[] {
    return server === HOME_SERVER ? Object.values(ROLES) : [];
  }

  /** What someone sees in a channel, oldest first. */
  visible(channel: string, user: string): Message[] {
    return [...this.messages.values()].filter(
      (message) => message.channel === channel && (message.onlyFor ?? user) === user,
    );
  }

  addFile(filename: string, data: Uint8Array, description?: string, onlyFor?: string): Attachment {
    const id = this.newId();
    if (this.folder && !onlyFor?.startsWith(CROWD_IDS)) writeFileSync(join(this.folder, id), data);
    else this.files.set(id, data);
    return { id, filename, size: data.length, description };
  }

  file(id: string): Uint8Array | undefined {
    const path = this.folder && /^\d+$/.test(id) ? join(this.folder, id) : undefined;
    return path && existsSync(path) ? readFileSync(path) : this.files.get(id);
  }

  removeFile(id: string): void {
    if (!this.files.delete(id) && this.folder) rmSync(join(this.folder, id), { force: true });
  }

  changed(message?: Message): void {
    const isSaved = (each?: Message): boolean => !each?.onlyFor?.startsWith(CROWD_IDS);
    if (this.folder && isSaved(message)) {
      const file = join(this.folder, 'channels.json');
      writeFileSync(
        `${file}.new`,
        JSON.stringify({
          channels: [...this.channels.values()],
          messages: [...this.messages.values()].filter(isSaved),
        }),
      );
      renameSync(`${file}.new`, file);
    }
    for (const listener of this.listeners) listener(message);
  }
}
