import type { Interaction } from 'discord.js';
import type { Match, Person } from '../match/match.js';
import type { MatchRef } from '../match/runtime/matches.js';
import type { RateLimit } from '../match/runtime/rate-limit.js';
import type { Origin } from '../match/runtime/starter.js';
import { catalogueFor, languageOf } from '../text/index.js';
import type { Api } from './discord/api.js';
import { isModerator, lacksInInteraction } from './discord/permissions.js';
import type { Responder } from './discord/responder.js';
import type { BoardView } from './features/board/view.js';
import type { Forecaster } from './features/odds/forecaster.js';
import type { Viewer } from './features/panel/view.js';
import { shorten } from './messages/message.js';
import type { BoardPublisher } from './publishing/publisher.js';
import type { Services } from './services.js';

export const NAME_LENGTH = 20;

/** The running bot, as its handlers see it. */
export interface BotServices extends Services {
  readonly api: Api;
  readonly publisher: BoardPublisher;
  readonly forecaster: Forecaster;
  readonly exportRate: RateLimit;
  boardOf(match: Match): BoardView;
}

/** Who an interaction came from, and where. `t` is their own language. */
export interface Caller extends Viewer {
  readonly scope: string;
  /** Their name without a nickname. */
  readonly discordName: string;
  /** A game that they started here would have these. */
  readonly origin: Origin;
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

export function callerOf(interaction: Interaction, { settings }: Services): Caller {
  const { user, member, channel } = interaction;
  const channelId = interaction.channelId ?? '';
  const scope = interaction.guildId ?? `dm:${channelId}`;
  const preferences = settings.preferences(scope, user.id);
  const server = settings.server(scope);
  const serverName = member && ('nickname' in member ? member.nickname : member.nick);
  const discordName = tidyName(serverName ?? user.displayName);
  const person: Person = { id: user.id, name: preferences.nickname ?? discordName };
  const language = server.language ?? languageOf(interaction.guildLocale ?? interaction.locale) ?? 'en';
  const lacks = lacksInInteraction(interaction);
  const places = [channelId, channel?.isThread() ? channel.parentId : null];
  return {
    scope,
    person,
    discordName,
    preferences,
    moderator: isModerator(interaction),
    t: catalogueFor(languageOf(interaction.locale) ?? language),
    origin: { scope, channel: channelId, host: person, language, textOnly: preferences.textOnly, lacks },
    allowedHere: server.channels.length === 0 || server.channels.some((allowed) => places.includes(allowed)),
    ref: (id) => ({ id: id.trim().toLowerCase(), scope }),
  };
}

/** Whether private replies to someone may have pictures. */
export function getsPictures({ preferences, origin }: Caller): boolean {
  return !preferences.textOnly && !origin.lacks.includes('attach');
}
