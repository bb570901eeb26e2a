import type { Interaction } from 'discord.js';
import type { Person } from '../match/match.js';
import type { Origin } from '../match/modes/mode.js';
import type { MatchRef } from '../match/runtime/matches.js';
import type { RateLimit } from '../match/runtime/rate-limit.js';
import { type Catalogue, catalogueFor, languageOf } from '../text/index.js';
import type { Api } from './discord/api.js';
import { isModerator } from './discord/permissions.js';
import { placeOf, type RawChannel } from './discord/place.js';
import type { Responder } from './discord/responder.js';
import type { Forecaster } from './features/odds/forecaster.js';
import type { Timetables } from './features/schedule/timetables.js';
import { currentPerson, tidyName } from './names.js';
import type { Preferences, ServerSettings, Stores } from './ports.js';
import type { Boards } from './publishing/boards.js';
import type { Followers } from './publishing/followers.js';
import type { Posts } from './publishing/posts.js';
import { blocksPictures, type Restriction } from './restrictions.js';
import type { Owner, Services } from './services.js';

/** The running bot, as its handlers see it. */
export interface BotServices extends Services {
  readonly api: Api;
  readonly boards: Boards;
  readonly followers: Followers;
  readonly forecaster: Forecaster;
  readonly rates: Readonly<Record<'solves' | 'exports', RateLimit>>;
  readonly posts: Posts;
  readonly timetables: Timetables;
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
  readonly restrictions: readonly Restriction[];
  /** All the channels to which moderators kept the bot have been deleted. */
  readonly limitLapsed: boolean;
  /** Moderators have not kept the bot out of this channel. */
  readonly allowedHere: boolean;
  ref(id: string): MatchRef;
}

/** One interaction being handled. */
export interface Context extends Caller {
  readonly services: BotServices;
  readonly responder: Responder;
  /** It is the second half of a double tap, so a refusal needs no explaining. */
  readonly repeated: boolean;
}

export async function callerOf(
  interaction: Interaction,
  raw: RawChannel,
  { settings, names }: Stores,
): Promise<Caller> {
  const { user, member, guild } = interaction;
  const { scope, restrictions, ...place } = placeOf(interaction, raw);
  const { preferences, server: stored, name } = await settings.lookUp(scope, user.id);
  const server = {
    ...stored,
    channels: stored.channels.filter((id) => !guild?.available || guild.channels.cache.has(id)),
  };
  const serverName = member && ('nickname' in member ? member.nickname : member.nick);
  const discordName =
    [serverName ?? '', user.displayName, user.username].map(tidyName).find(Boolean) ?? user.id.slice(-4);
  const person = await currentPerson(
    names,
    scope,
    { id: user.id, name },
    tidyName(preferences.nickname ?? '') || discordName,
  );
  const language = server.language ?? languageOf(interaction.guildLocale ?? interaction.locale) ?? 'en';
  return {
    person,
    discordName,
    moderator: isModerator(interaction),
    preferences,
    t: catalogueFor(languageOf(interaction.locale) ?? language),
    scope,
    server,
    origin: { ...place, scope, host: person, language, textOnly: preferences.textOnly },
    restrictions,
    limitLapsed: stored.channels.length > 0 && server.channels.length === 0,
    allowedHere:
      server.channels.length === 0 || server.channels.some((id) => id === place.channel || id === place.parentChannel),
    ref: (id) => ({ id: id.trim().toLowerCase(), scope }),
  };
}

/** Whether private replies to someone may have pictures. */
export function getsPictures({ preferences, restrictions }: Caller): boolean {
  return !preferences.textOnly && !blocksPictures(restrictions);
}

export function ownerOf({ scope, person }: Caller): Owner {
  return { scope, user: person.id };
}
