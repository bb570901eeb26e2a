import { type Attachment, BOT, type Channel, type Message, type State, type User } from '../state.js';
import { bitfield, EVERYONE } from './permissions.js';
import type { Role } from './roles.js';

// The sandbox's things, in the shapes that Discord sends them.

export const EPHEMERAL = 64;
const LOADING = 128;
const JOINED = '2020-01-01T00:00:00.000Z';

export function wireUser({ id, name }: User): object {
  return { id, username: name.toLowerCase(), global_name: name, discriminator: '0', avatar: null, bot: id === BOT.id };
}

export function wireMember(user: User): object {
  return { user: wireUser(user), roles: [], joined_at: JOINED, flags: 0, deaf: false, mute: false };
}

export function wireRole(role: Role): object {
  const colors = { primary_color: 0, secondary_color: null, tertiary_color: null };
  return { ...role, color: 0, colors, hoist: false, managed: false, permissions: '0', position: 1, flags: 0 };
}

export function wireChannel({ id, name, server, thread, denied, allowed = [], group }: Channel): object {
  if (group) return { id, name, type: 3, icon: null };
  if (server === undefined) return { id, type: 1 };
  if (!thread)
    return {
      id,
      name,
      guild_id: server,
      type: 0,
      permission_overwrites: [{ id: BOT.id, type: 1, allow: bitfield(allowed), deny: bitfield(denied) }],
    };
  const { parent, archived, locked } = thread;
  return {
    id,
    name,
    guild_id: server,
    type: thread.private ? 12 : 11,
    parent_id: parent,
    thread_metadata: { archived, locked, auto_archive_duration: 10_080, archive_timestamp: JOINED },
  };
}

export function wireServer(state: State, id: string): object {
  const channels = [...state.channels.values()].filter(({ server }) => server === id);
  return {
    id,
    name: state.servers.get(id)?.name,
    owner_id: '1',
    joined_at: JOINED,
    unavailable: false,
    roles: [
      { id, name: '@everyone', permissions: bitfield(EVERYONE), position: 0, flags: 0 },
      ...state.rolesOf(id).map(wireRole),
    ],
    members: [wireMember(BOT)],
    channels: channels.filter(({ thread }) => !thread).map(wireChannel),
    threads: channels.filter(({ thread }) => thread && !thread.archived && !thread.private).map(wireChannel),
    emojis: [],
    stickers: [],
    features: [],
  };
}

export function attachmentPath({ id, filename }: Attachment): string {
  return `/attachments/${id}/${encodeURIComponent(filename)}`;
}

export function wireAttachment(attachment: Attachment, origin: string): object {
  const url = origin + attachmentPath(attachment);
  return { ...attachment, url, proxy_url: url };
}

export function wireMessage(message: Message, origin: string): object {
  return {
    id: message.id,
    type: 0,
    channel_id: message.channel,
    author: wireUser(message.author),
    content: message.content,
    components: message.components,
    attachments: message.attachments.map((attachment) => wireAttachment(attachment, origin)),
    embeds: [],
    mentions: [],
    mention_roles: message.notifiedRoles,
    flags: (message.onlyFor ? EPHEMERAL : 0) | (message.loading ? LOADING : 0),
    timestamp: new Date(message.postedAt).toISOString(),
  };
}
