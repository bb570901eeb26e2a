import type { Interaction } from 'discord.js';
import type { Person } from '../match/match.js';
import type { Origin } from '../match/modes/mode.js';
import type { MatchRef } from '../match/runtime/matches.js';
import type { RateLimit } from '../match/runtime/rate-limit.js';
import { type Catalogue, catalogueFor, languageOf } from '../text/index.js';
import type { Api } from './discord/api.js';
import { isModerator, missingInInteraction } from './discord/permissions.js';
import type { Responder } from './discord/responder.js';
import type { Forecaster } from './features/odds/forecaster.js';
import { shorten } from './messages/message.js';
import type { MissingPermission, Preferences, ServerSettings, SettingsStore } from './ports.js';
import type { Boards } from './publishing/boards.js';
import type { Services } from './services.js';

export const NAME_LENGTH = 20;

/** The running bot, as its handlers see it. */
export interface BotServices extends Services {
  readonly api: Api;
  readonly boards: Boards;
  readonly forecaster: Forecaster;
  readonly exportRate: RateLimit;
}

/** Who an interaction came from, and where. */
export interface Caller {
  readonly person: Person;
  /** Their name without a nickname. */
  readonly discordName: string;
  readonly moderator: boolean;
  readonly preferences: Preferences;
  /** Their own language. */
  readonly t: Catalogue;
  readonly scope: string;
  readonly server: ServerSettings;
  /** A game that they started here would have these. */
  readonly origin: Origin;
  /** What the bot may not do in this channel. */
  readonly missingPermissions: readonly MissingPermission[];
  /** Moderators have not kept the bot out of this channel. */
  readonly allowedHere: boolean;
  ref(id: string): MatchRef;
}

/** One interaction being handled. */
export interface Context extends Caller {
  readonly services: BotServices;
  readonly responder: Responder;
}

/** A name on one line, short enough for a board. */
export function tidyName(name: string): string {
  return shorten(name.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim(), NAME_LENGTH);
}

export async function callerOf(interaction: Interaction, settings: SettingsStore): Promise<Caller> {
  const { user, member, channel } = interaction;
  const channelId = interaction.channelId ?? '';
  const scope = interaction.guildId ?? `dm:${channelId}`;
  const preferences = await settings.preferences(scope, user.id);
  const server = await settings.server(scope);
  const serverName = member && ('nickname' in member ? member.nickname : member.nick);
  const discordName = tidyName(serverName ?? user.displayName);
  const person: Person = { id: user.id, name: preferences.nickname ?? discordName };
  const language = server.language ?? languageOf(interaction.guildLocale ?? interaction.locale) ?? 'en';
  const channels = [channelId, channel?.isThread() ? channel.parentId : null];
  return {
    person,
    discordName,
    moderator: isModerator(interaction),
    preferences,
    t: catalogueFor(languageOf(interaction.locale) ?? language),
    scope,
    server,
    origin: { scope, channel: channelId, host: person, language, textOnly: preferences.textOnly },
    missingPermissions: missingInInteraction(interaction),
    allowedHere: server.channels.length === 0 || server.channels.some((allowed) => channels.includes(allowed)),
    ref: (id) => ({ id: id.trim().toLowerCase(), scope }),
  };
}

/** Whether private replies to someone may have pictures. */
export function getsPictures({ preferences, missingPermissions }: Caller): boolean {
  return !preferences.textOnly && !missingPermissions.includes('attach');
}
