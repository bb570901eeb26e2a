import { hasBot } from '../places.js';
import { BOT, type Channel, type Message, type State } from '../state.js';
import { Refused } from './errors.js';
import { appPermissions, botPermissions, PERMISSION } from './permissions.js';
import type { MessageBody } from './schemas.js';

/** A file in a request, by its number in `files[n]`. */
export type Uploads = ReadonlyMap<string, { readonly name: string; readonly data: Uint8Array }>;

export interface Draft {
  readonly body: MessageBody;
  readonly uploads: Uploads;
}

const NONCE_LIFE = 5 * 60_000;
const MOST_PRIVATE = 100;

/** Posts, edits and deletes messages by Discord's rules. */
export class Messages {
  fileLimit = 10 * 2 ** 20;

  constructor(
    private readonly state: State,
    /** The oldest messages go when there are more. Each person's private ones are counted apart. */
    private readonly most: number,
  ) {}

  /** The channel, if the bot's own token reaches it. */
  reach(id: string): Channel {
    const channel = this.state.channel(id);
    if (!hasBot(this.state, channel) || !botPermissions(this.state, channel).includes(PERMISSION.view))
      throw new Refused('missingAccess');
    return channel;
  }

  /** A bot that is timed out can still answer an interaction, but can't post or edit otherwise. */
  refuseIfTimedOut(channel: string): void {
    if (this.state.serverOf(this.state.channel(channel))?.botTimedOut) throw new Refused('missingPermissions');
  }

  refuseIfBlocked(channel: Channel, text: string): void {
    const words = this.state.serverOf(channel)?.blockedWords;
    if (words?.some((word) => text.toLowerCase().includes(word.toLowerCase()))) throw new Refused('filtered');
  }

  /** A message as the channel route finds it, which is never an ephemeral one. */
  find(channel: string, id: string): Message {
    this.reach(channel);
    const message = this.state.messages.get(id);
    if (message?.channel !== channel || message.onlyFor) throw new Refused('unknownMessage');
    return message;
  }

  post(id: string, draft: Draft): Message {
    const { state } = this;
    const channel = this.reach(id);
    this.refuseIfTimedOut(id);
    if (channel.thread?.locked) throw new Refused('lockedThread');
    if (!botPermissions(state, channel).includes(channel.thread ? PERMISSION.sendInThreads : PERMISSION.send))
      throw new Refused('missingPermissions');
    const { nonce, enforce_nonce: enforced } = draft.body;
    const repeated =
      enforced &&
      [...state.messages.values()].find((old) => old.nonce === nonce && state.time.now() - old.postedAt < NONCE_LIFE);
    if (nonce && repeated) return repeated;
    if (channel.thread) channel.thread.archived = false;
    return this.add(id, draft, { nonce });
  }

  add(channel: string, draft: Draft, fields: Partial<Message>): Message {
    const { state } = this;
    const { content = '', allowed_mentions: allowed } = draft.body;
    const mentioned = [...content.matchAll(/(?<!\\)<@(\d+)>|@(everyone|here)/g)].map((found) => found[1] ?? 'everyone');
    const message: Message = {
      id: state.newId(),
      channel,
      author: BOT,
      content: '',
      components: [],
      attachments: [],
      loading: false,
      notified: mentioned.filter(
        (id) => !allowed || allowed.users.includes(id) || allowed.parse.includes(id === 'everyone' ? id : 'users'),
      ),
      notifiedRoles: fields.onlyFor ? [] : this.rolesNotified(state.channel(channel), draft.body),
      postedAt: state.time.now(),
      edits: 0,
      ...fields,
    };
    if (!message.loading) this.fill(message, draft);
    state.messages.set(message.id, message);
    const most = message.onlyFor ? Math.min(this.most, MOST_PRIVATE) : this.most;
    const all = state.messages.size > most ? [...state.messages.values()] : [];
    const alike = all.filter(({ onlyFor }) => onlyFor === message.onlyFor);
    for (const old of alike.slice(0, -most)) this.delete(old);
    state.changed(message);
    return message;
  }

  edit(message: Message, draft: Draft): Message {
    if (message.author.id !== BOT.id) throw new Refused('notTheAuthor');
    if (this.state.channel(message.channel).thread?.archived) throw new Refused('archivedThread');
    this.fill(message, draft);
    message.loading = false;
    message.edits++;
    this.state.changed(message);
    return message;
  }

  delete(message: Message): void {
    for (const { id } of message.attachments) this.state.removeFile(id);
    this.state.messages.delete(message.id);
    this.state.changed();
  }

  private rolesNotified(channel: Channel, { content = '', allowed_mentions: allowed }: MessageBody): string[] {
    const mayMentionAll = appPermissions(this.state, channel).includes(PERMISSION.mentionEveryone);
    const mentioned = [...content.matchAll(/(?<!\\)<@&(\d+)>/g)].map(([, id]) => id);
    return this.state
      .rolesOf(channel.server)
      .filter(({ id, mentionable }) => mentioned.includes(id) && (mentionable || mayMentionAll))
      .map(({ id }) => id)
      .filter((id) => !allowed || allowed.roles.includes(id) || allowed.parse.includes('roles'));
  }

  /** With `attachments`, that list is final. Without it, old files stay and uploads are added. */
  private fill(message: Message, { body, uploads }: Draft): void {
    const { state } = this;
    const { content = message.content, components = message.components } = body;
    const listed = body.attachments ?? [
      ...message.attachments,
      ...[...uploads.keys()].map((id) => ({ id, description: undefined })),
    ];
    const channel = state.channel(message.channel);
    const mayAttach = appPermissions(state, channel).includes(PERMISSION.attach);
    if (uploads.size > 0 && !mayAttach) throw new Refused('missingPermissions');
    if (uploads.size > 0 && state.serverOf(channel)?.uploadsLimited) throw new Refused('uploadsLimited');
    if (message.author.id === BOT.id) this.refuseIfBlocked(channel, body.content ?? '');
    if ([...uploads.values()].some(({ data }) => data.length > this.fileLimit)) throw new Refused('tooLarge');
    if (listed.length > 10) throw new Refused('invalidBody', 'a message holds 10 files at most');
    const old = new Map(message.attachments.map((attachment) => [attachment.id, attachment]));
    if (listed.some(({ id }) => !uploads.has(id) && !old.has(id)))
      throw new Refused('invalidBody', 'attachment data not found');
    if (content.trim() === '' && components.length === 0 && listed.length === 0) throw new Refused('emptyMessage');

    message.content = content.trim();
    message.components = components;
    message.attachments = listed.flatMap(({ id, description }) => {
      const upload = uploads.get(id);
      return upload ? state.addFile(upload.name, upload.data, description, message.onlyFor) : (old.get(id) ?? []);
    });
    for (const id of old.keys()) if (!listed.some((kept) => kept.id === id)) state.removeFile(id);
  }
}
