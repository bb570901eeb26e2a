import { isDeepStrictEqual } from 'node:util';
import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  DiscordAPIError,
  InteractionContextType,
  Locale,
  PermissionsBitField,
  REST,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import { type Catalogue, catalogueFor, readCatalogue } from '../text/index.js';
import { languageOf } from '../text/language.js';
import { PERMISSIONS } from './discord/permissions.js';
import type { CommandOption } from './features/feature.js';
import { COMMANDS } from './features/index.js';

/** How to reach Discord. */
export interface Connection {
  readonly token: string;
  /** In place of Discord's own address. */
  readonly api: string | undefined;
}

export class BadToken extends Error {
  override readonly name = 'BadToken';
}

/** The catalogues by Discord's locales, which has two for Spanish and none for some languages. */
type Translations = readonly (readonly [locale: string, t: Catalogue])[];

/** A field in English, and its translations. */
function localized(translations: Translations, field: 'name' | 'description', words: (t: Catalogue) => string): object {
  const english = words(catalogueFor('en'));
  const translated = translations.map(([locale, t]) => [locale, words(t)]).filter(([, text]) => text !== english);
  return { [field]: english, [`${field}_localizations`]: Object.fromEntries(translated) };
}

function named(translations: Translations, entry: (t: Catalogue) => Record<'name' | 'description', string>): object {
  return {
    ...localized(translations, 'name', (t) => entry(t).name),
    ...localized(translations, 'description', (t) => entry(t).description),
  };
}

function optionDefinition(translations: Translations, { name, choices, ...rest }: CommandOption): object {
  return {
    ...rest,
    ...named(translations, (t) => t.options[name]),
    choices: choices?.map(([value, words]) => ({ value, ...localized(translations, 'name', words) })),
  };
}

const { GuildInstall, UserInstall } = ApplicationIntegrationType;

/** The command, for every place that the app's settings allow. Discord refuses it if it names any other. */
function definitionFor({ serverInstalls, userInstalls }: InstallSettings): object {
  // They are read for this alone, and not kept.
  const translations = Object.values(Locale).flatMap((locale): Translations => {
    const language = languageOf(locale);
    return language && language !== 'en' ? [[locale, readCatalogue(language)]] : [];
  });
  const { Guild, BotDM, PrivateChannel } = InteractionContextType;
  return {
    type: ApplicationCommandType.ChatInput,
    name: 'zombies',
    ...localized(translations, 'description', (t) => t.game.name),
    options: COMMANDS.map(({ name, options = [] }) => ({
      type: ApplicationCommandOptionType.Subcommand,
      ...named(translations, (t) => t.commands[name]),
      options: options.map((option) => optionDefinition(translations, option)),
    })),
    contexts: userInstalls ? [Guild, BotDM, PrivateChannel] : [Guild, BotDM],
    integration_types: [...(serverInstalls ? [GuildInstall] : []), ...(userInstalls ? [UserInstall] : [])],
  };
}

const optionNames = z.object({ name: z.string(), options: z.array(z.object({ name: z.string() })).default([]) });
const places = z
  .array(z.number())
  .nullish()
  .transform((list) => list?.toSorted());
const commandSchema = z.object({
  type: z.number().default(ApplicationCommandType.ChatInput),
  name: z.string(),
  contexts: places,
  integration_types: places,
  options: z.array(optionNames).default([]),
});
const linkSchema = z.object({ scopes: z.array(z.string()), permissions: z.coerce.bigint() }).nullish();
const applicationSchema = z.object({
  id: z.string(),
  integration_types_config: z.record(z.string(), z.object({ oauth2_install_params: linkSchema }).nullable()).nullish(),
  install_params: linkSchema,
  custom_install_url: z.string().nullish(),
  privacy_policy_url: z.string().nullish(),
  interactions_endpoint_url: z.string().nullish(),
});
const gatewaySchema = z.object({
  shards: z.number(),
  session_start_limit: z.object({
    remaining: z.number(),
    reset_after: z.number(),
  }),
});

export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${PERMISSIONS}`;
}

/** Adds the app to a person's account, so that they can play where the bot is not a member. */
export function userInstallLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&integration_type=${UserInstall}&scope=applications.commands`;
}

/** The permissions that the bot needs beyond those granted, by discord.js's names. */
export function lackingPermissions(granted: bigint): string[] {
  return new PermissionsBitField(granted).missing(PERMISSIONS);
}

/** A client for requests with no gateway connection. It keeps no timers, so it never has to be closed. */
export function restFor({ token, api }: Connection): REST {
  return new REST({ ...(api && { api }), hashSweepInterval: 0, handlerSweepInterval: 0 }).setToken(token);
}

/** The app's settings in the Developer Portal. */
export interface InstallSettings {
  readonly id: string;
  readonly serverInstalls: boolean;
  readonly userInstalls: boolean;
  /** What the portal's own link asks of a server, if it offers one. */
  readonly defaultLink: { readonly scopes: readonly string[]; readonly permissions: bigint } | undefined;
  readonly customLink: string | undefined;
  readonly privacyPolicy: string | undefined;
  /** An address that gets the interactions in place of the gateway. */
  readonly endpoint: string | undefined;
}

/** What Discord allows this bot's gateway connections. */
export interface Allowance {
  readonly recommendedShards: number;
  /** Using up the day's logins makes Discord reset the token. */
  readonly loginsLeft: number;
  readonly millisecondsToReset: number;
}

/** The bot's application on Discord. It needs no gateway connection. */
export class Application {
  constructor(
    connection: Connection,
    private readonly rest: REST = restFor(connection),
  ) {}

  /** Throws `BadToken` if Discord does not know the token. */
  async allowance(): Promise<Allowance> {
    const answer = await this.rest.get(Routes.gatewayBot()).catch((error: unknown) => {
      throw error instanceof DiscordAPIError && error.status === 401 ? new BadToken() : error;
    });
    const { shards, session_start_limit: limit } = gatewaySchema.parse(answer);
    return {
      recommendedShards: shards,
      loginsLeft: limit.remaining,
      millisecondsToReset: limit.reset_after,
    };
  }

  async installSettings(): Promise<InstallSettings> {
    const app = applicationSchema.parse(await this.rest.get(Routes.currentApplication()));
    const installs = app.integration_types_config ?? {};
    const userInstalls = UserInstall in installs;
    return {
      id: app.id,
      // An app from before user installs lists neither kind.
      serverInstalls: GuildInstall in installs || !userInstalls,
      userInstalls,
      defaultLink: installs[GuildInstall]?.oauth2_install_params ?? app.install_params ?? undefined,
      customLink: app.custom_install_url || undefined,
      privacyPolicy: app.privacy_policy_url || undefined,
      endpoint: app.interactions_endpoint_url || undefined,
    };
  }

  /** Replaces only our command. Overwriting them all would erase the app's others, and fails if it has Activities. */
  async registerCommands(applicationId: string): Promise<void> {
    const body = definitionFor(await this.installSettings());
    await this.rest.post(Routes.applicationCommands(applicationId), { body });
  }

  /** Whether Discord has this release's subcommands and options, for the places that the app now allows. */
  async commandsAreCurrent(): Promise<boolean> {
    const settings = await this.installSettings();
    const wanted = commandSchema.parse(definitionFor(settings));
    const registered = z.array(commandSchema).parse(await this.rest.get(Routes.applicationCommands(settings.id)));
    return registered.some((command) => isDeepStrictEqual(command, wanted));
  }
}
