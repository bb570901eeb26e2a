import { type Client, type Interaction, PermissionFlagsBits, type PermissionsBitField } from 'discord.js';
import type { Lack } from '../../match/match.js';

const {
  ViewChannel,
  SendMessages,
  SendMessagesInThreads,
  AttachFiles,
  CreatePublicThreads,
  ManageMessages,
  ManageGuild,
} = PermissionFlagsBits;

/** The least that the bot needs. */
export const PERMISSIONS = ViewChannel | SendMessages | SendMessagesInThreads | AttachFiles | CreatePublicThreads;

function lacksOf(permissions: Readonly<PermissionsBitField>, thread: { locked: boolean | null } | undefined): Lack[] {
  const lacks: Lack[] = [];
  const maySend = permissions.has(thread ? SendMessagesInThreads : SendMessages);
  if (!permissions.has(ViewChannel)) lacks.push('view');
  if (!maySend) lacks.push(thread ? 'sendInThreads' : 'send');
  // Without the right to send, the right to attach is void too.
  if (!maySend || !permissions.has(AttachFiles)) lacks.push('attach');
  if (thread?.locked) lacks.push('unlocked');
  return lacks;
}

export function lacksInInteraction(interaction: Interaction): Lack[] {
  const { channel } = interaction;
  return interaction.inGuild() ? lacksOf(interaction.appPermissions, channel?.isThread() ? channel : undefined) : [];
}

/** What the bot lacks in a channel by the gateway's account, if that knows the channel. */
export function lacksInChannel(client: Client, id: string): Lack[] | undefined {
  const channel = client.channels.cache.get(id);
  if (!channel || channel.isDMBased() || !channel.guild.members.me) return undefined;
  const permissions: Readonly<PermissionsBitField> | null = channel.permissionsFor(channel.guild.members.me);
  return permissions ? lacksOf(permissions, channel.isThread() ? channel : undefined) : undefined;
}

export function isModerator({ memberPermissions }: Interaction): boolean {
  return memberPermissions?.any([ManageMessages, ManageGuild]) ?? false;
}
