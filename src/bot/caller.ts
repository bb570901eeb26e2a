import type { Interaction } from 'discord.js';
import type { Person } from '../match/core.js';
import type { Origin } from '../match/modes/mode.js';
import type { MatchRef } from '../match/ports.js';
import { blocksPictures, type Restriction } from '../match/restrictions.js';
import { type Catalogue, catalogueFor } from '../text/index.js';
import { languageOf } from '../text/language.js';
import type { Link } from './discord/api.js';
import { isModerator } from './discord/permissions.js';
import { placeOf, type RawChannel } from './discord/place.js';
import { currentPerson, tidyName } from './names.js';
import type { Preferences, ServerSettings } from './ports.js';
import type { Owner, Services } from './services.js';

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

export async function callerOf(
  interaction: Interaction,
  raw: RawChannel,
  { store: { settings, names }, link }: Services & { readonly link: Link },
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
    restrictions: link.uploads.restrict(scope, restrictions),
    limitLapsed: stored.channels.length > 0 && server.channels.length === 0,
    allowedHere:
      server.channels.length === 0 || server.channels.some((id) => id === place.channel || id === place.parentChannel),
    ref: (id) => ({ id: id.replace(/[\s\p{Cc}]/gu, '').toLowerCase(), scope }),
  };
}

/** Whether private replies to someone may have pictures. */
export function getsPictures({ preferences, restrictions }: Caller): boolean {
  return !preferences.textOnly && !blocksPictures(restrictions);
}

export function ownerOf({ scope, person }: Caller): Owner {
  return { scope, user: person.id };
}
