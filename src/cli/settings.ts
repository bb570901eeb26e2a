import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import type { BotLimits } from '../bot/services.js';
import type { Rates } from '../match/runtime/rate-limit.js';
import { isAddress, publicAddress } from '../store/postgres/address.js';
import type { Catalogue } from '../text/index.js';
import { EXIT, Failure } from './failure.js';
import { type Environment, Variables } from './variables.js';

export interface Limits extends BotLimits {
  readonly actions: number;
  readonly storageBytes: number;
  readonly openGames: Rates;
  readonly starts: Rates;
}

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];

export interface Settings {
  readonly token: string | undefined;
  readonly api: string | undefined;
  /** `ZOMBIES_DB`, if it is set. */
  readonly database: string | undefined;
  readonly logLevel: string | undefined;
  readonly metrics: { readonly port: number | undefined; readonly host: string };
  readonly limits: Limits;
}

/** Where a database is. */
export interface Location {
  /** A SQLite file's path, or a server's address without its password. It is safe to show. */
  readonly name: string;
  /** Set for PostgreSQL. It may hold a password. */
  readonly url?: string;
}

export function locate(text: string, t: Catalogue): Location {
  if (!isAddress(text)) return { name: text };
  const name = publicAddress(text);
  if (!name) throw new Failure(t.cli.host.badAddress(t.cli.aDatabase), EXIT.usage);
  return { name, url: text };
}

export function inDataFolder(name: string): string {
  return join(envPaths('zombies-vs-humans', { suffix: '' }).data, name);
}

/** The database that is set, or a file in the user's data folder. */
export function databaseOf({ database }: Settings, t: Catalogue, file = 'zombies.db'): Location {
  const location = database === undefined ? { name: inDataFolder(file) } : locate(database, t);
  return location.url ? location : { name: resolve(location.name) };
}

export function readSettings(t: Catalogue, environment: Environment = process.env): Settings {
  const variables = new Variables(environment, t);
  const isUrl = (value: string): boolean => /^https?:\/\//.test(value) && URL.canParse(value);
  return variables.checked({
    token: variables
      .text('DISCORD_TOKEN', (token) => /^(Bot )?[\x21-\x7e]+$/.test(token), t.cli.aToken)
      ?.replace(/^Bot /, ''),
    api: variables.text('DISCORD_API_URL', isUrl, t.cli.aUrl)?.replace(/\/+$/, ''),
    database: variables.text('ZOMBIES_DB', (text) => !isAddress(text) || !!publicAddress(text), t.cli.aDatabase),
    logLevel: variables.text('ZOMBIES_LOG_LEVEL', (level) => LOG_LEVELS.includes(level), LOG_LEVELS.join(', ')),
    metrics: {
      port: variables.number('ZOMBIES_METRICS_PORT', 65_535),
      host: variables.text('ZOMBIES_METRICS_HOST') ?? '127.0.0.1',
    },
    limits: {
      ...variables.size({ cells: 512 * 512, agents: 12_000 }),
      fileBytes: variables.number('ZOMBIES_MAX_FILE_BYTES') ?? 128 * 1024,
      actions: variables.number('ZOMBIES_MAX_ACTIONS', 2 ** 31 - 1) ?? 10_000_000,
      storageBytes: (variables.number('ZOMBIES_MAX_STORAGE_MB') ?? 1024) * 2 ** 20,
      openGames: variables.rates('ZOMBIES_OPEN_GAMES', 20, 500),
      starts: variables.rates('ZOMBIES_STARTS', 20, 300),
      odds: variables.rates('ZOMBIES_ODDS', 20, 60),
      solves: variables.rates('ZOMBIES_SOLVES', 60, 300),
      exports: variables.rates('ZOMBIES_EXPORTS', 6, 30),
      keepDays: variables.number('ZOMBIES_KEEP_DAYS') ?? 30,
    },
  });
}
