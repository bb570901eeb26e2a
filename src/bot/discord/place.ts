import { ChannelType, type Interaction, InteractionContextType } from 'discord.js';
import { z } from 'zod';
import type { Place } from '../../match/core.js';
import type { Restriction } from '../../match/restrictions.js';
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

export function scopeOf({ guildId, context, channelId }: Interaction): string {
  return guildId ?? `${context === InteractionContextType.PrivateChannel ? 'group' : 'dm'}:${channelId ?? ''}`;
}

/** Where an interaction came from, and what the bot can do there. */
export function placeOf(
  interaction: Interaction,
  raw: RawChannel,
): Place & { scope: string; restrictions: Restriction[] } {
  const channel = interaction.channelId ?? '';
  return {
    channel,
    parentChannel: THREADS.includes(raw?.type) ? (raw?.parent_id ?? undefined) : undefined,
    scope: scopeOf(interaction),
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
