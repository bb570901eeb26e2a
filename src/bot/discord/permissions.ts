import { type Client, type Interaction, PermissionFlagsBits, type PermissionsBitField } from 'discord.js';
import type { MissingPermission } from '../ports.js';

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

function missingFrom(
  permissions: Readonly<PermissionsBitField>,
  thread: { locked: boolean | null } | undefined,
): MissingPermission[] {
  const missing: MissingPermission[] = [];
  const maySend = permissions.has(thread ? SendMessagesInThreads : SendMessages);
  if (!permissions.has(ViewChannel)) missing.push('view');
  if (!maySend) missing.push(thread ? 'sendInThreads' : 'send');
  // Without the right to send, the right to attach is void too.
  if (!maySend || !permissions.has(AttachFiles)) missing.push('attach');
  if (thread?.locked) missing.push('unlocked');
  return missing;
}

export function missingInInteraction(interaction: Interaction): MissingPermission[] {
  const { channel } = interaction;
  return interaction.inGuild()
    ? missingFrom(interaction.appPermissions, channel?.isThread() ? channel : undefined)
    : [];
}

/** What the bot is missing in a channel by the gateway's account, if that knows the channel. */
export function missingInChannel(client: Client, id: string): MissingPermission[] | undefined {
  const channel = client.channels.cache.get(id);
  if (!channel || channel.isDMBased() || !channel.guild.members.me) return undefined;
  const permissions: Readonly<PermissionsBitField> | null = channel.permissionsFor(channel.guild.members.me);
  return permissions ? missingFrom(permissions, channel.isThread() ? channel : undefined) : undefined;
}

/** Without Attach Files a game goes on in words. Without any other permission, its board can't be kept up. */
export function blocksPlay(missing: readonly MissingPermission[]): boolean {
  return missing.some((permission) => permission !== 'attach');
}

export function isModerator({ memberPermissions }: Interaction): boolean {
  return memberPermissions?.any([ManageMessages, ManageGuild]) ?? false;
}
