import {
  ChannelType,
  type Client,
  type Interaction,
  PermissionFlagsBits,
  type PermissionsBitField,
  type RoleSelectMenuInteraction,
} from 'discord.js';
import type { Restriction } from '../../match/restrictions.js';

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
): Restriction[] {
  const missing: Restriction[] = [];
  const maySend = permissions.has(thread ? SendMessagesInThreads : SendMessages);
  if (!permissions.has(ViewChannel)) missing.push('view');
  if (!maySend) missing.push(thread ? 'sendInThreads' : 'send');
  // Without the right to send, the right to attach is void too.
  if (!maySend || !permissions.has(AttachFiles)) missing.push('attach');
  if (thread?.locked) missing.push('unlocked');
  return missing;
}

export function missingInInteraction(interaction: Interaction): Restriction[] {
  const { channel } = interaction;
  return interaction.inGuild()
    ? missingFrom(interaction.appPermissions, channel?.isThread() ? channel : undefined)
    : [];
}

/** Where the bot is not a member, its replies need no permission but the one to attach. */
export function missingAsGuest(interaction: Interaction): Restriction[] {
  return interaction.inGuild() && !interaction.appPermissions.has(AttachFiles) ? ['attach'] : [];
}

/** What the bot is missing in a channel by the gateway's account, if that knows the channel. */
export function missingInChannel(client: Client, id: string): Restriction[] | undefined {
  const channel = client.channels.cache.get(id);
  if (!channel || channel.isDMBased() || !channel.guild.members.me) return undefined;
  if (channel.type === ChannelType.PrivateThread && !channel.joined) return undefined;
  const permissions: Readonly<PermissionsBitField> | null = channel.permissionsFor(channel.guild.members.me);
  return permissions ? missingFrom(permissions, channel.isThread() ? channel : undefined) : undefined;
}

export function isModerator({ memberPermissions }: Interaction): boolean {
  return memberPermissions?.any([ManageMessages, ManageGuild]) ?? false;
}

/** Anybody may mention a role that is set so, and any other only with Mention Everyone. */
export function whoMayMention({ roles, memberPermissions, appPermissions }: RoleSelectMenuInteraction): {
  byPerson: boolean;
  byBot: boolean;
} {
  const open = roles.every(({ mentionable }) => mentionable);
  const { MentionEveryone } = PermissionFlagsBits;
  return {
    byPerson: open || memberPermissions?.has(MentionEveryone) === true,
    byBot: open || appPermissions.has(MentionEveryone),
  };
}
