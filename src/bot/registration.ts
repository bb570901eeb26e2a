import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  DiscordAPIError,
  InteractionContextType,
  REST,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import { type Catalogue, catalogueFor, LANGUAGES } from '../text/index.js';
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

/** A field in English, and its translations by Discord's locale names. */
function localized(field: 'name' | 'description', words: (t: Catalogue) => string): object {
  const english = words(catalogueFor('en'));
  const translated = LANGUAGES.map(catalogueFor).filter((t) => words(t) !== english);
  return {
    [field]: english,
    [`${field}_localizations`]: Object.fromEntries(translated.map((t) => [t.discordLocale, words(t)])),
  };
}

function named(entry: (t: Catalogue) => readonly [name: string, description: string]): object {
  return { ...localized('name', (t) => entry(t)[0]), ...localized('description', (t) => entry(t)[1]) };
}

function optionDefinition({ name, choices, ...rest }: CommandOption): object {
  return {
    ...rest,
    ...named((t) => t.options[name]),
    choices: choices?.map(([value, words]) => ({ value, ...localized('name', words) })),
  };
}

const DEFINITION = {
  type: ApplicationCommandType.ChatInput,
  name: 'zombies',
  ...localized('description', (t) => t.game.name),
  contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
  integration_types: [ApplicationIntegrationType.GuildInstall],
  options: COMMANDS.map(({ name, options = [] }) => ({
    type: ApplicationCommandOptionType.Subcommand,
    ...named((t) => t.commands[name]),
    options: options.map(optionDefinition),
  })),
};

const optionNames = z.object({ name: z.string(), options: z.array(z.object({ name: z.string() })).default([]) });
const commandsSchema = z.array(z.object({ name: z.string(), options: z.array(optionNames).default([]) }));
const gatewaySchema = z.object({
  shards: z.number(),
  session_start_limit: z.object({
    remaining: z.number(),
    reset_after: z.number(),
    max_concurrency: z.number().default(1),
  }),
});

export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${PERMISSIONS}`;
}

/** What Discord allows this bot's gateway connections. */
export interface Allowance {
  readonly recommendedShards: number;
  /** Using up the day's logins makes Discord reset the token. */
  readonly loginsLeft: number;
  readonly millisecondsToReset: number;
  readonly loginsAtOnce: number;
}

/** The bot's application on Discord. It needs no gateway connection. */
export class Application {
  private readonly rest: REST;

  constructor({ token, api }: Connection) {
    this.rest = new REST({ ...(api && { api }), hashSweepInterval: 0, handlerSweepInterval: 0 }).setToken(token);
  }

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
      loginsAtOnce: limit.max_concurrency,
    };
  }

  async registerCommands(applicationId: string): Promise<void> {
    await this.rest.put(Routes.applicationCommands(applicationId), { body: [DEFINITION] });
  }

  /** Whether Discord has this release's subcommands and options. */
  async commandsAreCurrent(): Promise<boolean> {
    const { id } = z.object({ id: z.string() }).parse(await this.rest.get(Routes.currentApplication()));
    const registered = commandsSchema.parse(await this.rest.get(Routes.applicationCommands(id)));
    return JSON.stringify(registered) === JSON.stringify(commandsSchema.parse([DEFINITION]));
  }
}
