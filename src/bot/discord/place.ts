import { ChannelType, type Interaction, InteractionContextType } from 'discord.js';
import { z } from 'zod';
import type { Place } from '../../match/match.js';
import type { Restriction } from '../restrictions.js';
import { missingAsGuest, missingInInteraction } from './permissions.js';

/** discord.js drops what an interaction says of a channel that the gateway has not told it about. */
export const rawInteractionSchema = z.object({
  id: z.string(),
  channel: z.object({ type: z.number(), parent_id: z.string().nullish() }).optional(),
});
export type RawChannel = z.infer<typeof rawInteractionSchema>['channel'];

const THREADS: readonly (number | undefined)[] = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];

/** Where an interaction came from, and what the bot can do there. */
export function placeOf(
  interaction: Interaction,
  raw: RawChannel,
): Place & { scope: string; restrictions: Restriction[] } {
  const channel = interaction.channelId ?? '';
  const shared = interaction.context === InteractionContextType.PrivateChannel;
  return {
    channel,
    parentChannel: THREADS.includes(raw?.type) ? (raw?.parent_id ?? undefined) : undefined,
    scope: interaction.guildId ?? `${shared ? 'group' : 'dm'}:${channel}`,
    restrictions: isMember(interaction, raw)
      ? missingInInteraction(interaction)
      : ['membership', ...missingAsGuest(interaction)],
  };
}

function isMember(interaction: Interaction, raw: RawChannel): boolean {
  const { guild, channel, context, authorizingIntegrationOwners: owners } = interaction;
  if (!interaction.inGuild()) return context !== InteractionContextType.PrivateChannel && owners.guildId !== null;
  if (raw?.type === ChannelType.PrivateThread) return channel?.isThread() === true && channel.joined;
  return guild !== null;
}
