import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import type { BotLimits } from '../bot/services.js';
import { type SizeLimits, TERMINAL_LIMITS } from '../game/config/config.js';
import type { Rates } from '../match/runtime/rate-limit.js';
import { isAddress, publicAddress } from '../store/postgres/address.js';
import type { Catalogue } from '../text/index.js';
import { EXIT, Failure } from './failure.js';

type Environment = Readonly<Record<string, string | undefined>>;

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

/** Adds the working directory's `.env` to the environment. What is already set wins. */
export function loadDotEnv(): void {
  if (existsSync('.env')) process.loadEnvFile('.env');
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

/** Reads variables, and collects what is wrong with them so that all can be reported at once. */
class Variables {
  private readonly problems: string[] = [];

  constructor(
    private readonly environment: Environment,
    private readonly t: Catalogue,
  ) {}

  text(name: string, valid: (value: string) => boolean = () => true, expected = ''): string | undefined {
    const value = this.environment[name]?.trim() || undefined;
    if (value !== undefined && !valid(value)) this.problems.push(this.t.cli.badSetting(name, expected));
    return value;
  }

  number(name: string, most = Number.MAX_SAFE_INTEGER): number | undefined {
    const value = this.text(
      name,
      (text) => /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most,
      this.t.cli.wholeNumber(1, most),
    );
    return value === undefined ? undefined : Number(value);
  }

  rates(name: string, person: number, server: number): Rates {
    return { person: this.number(`${name}_PER_PERSON`) ?? person, server: this.number(`${name}_PER_SERVER`) ?? server };
  }

  size({ cells, agents }: SizeLimits): SizeLimits {
    return {
      cells: this.number('ZOMBIES_MAX_CELLS', 2 ** 28) ?? cells,
      agents: this.number('ZOMBIES_MAX_AGENTS', 2 ** 22) ?? agents,
    };
  }

  checked<Value>(value: Value): Value {
    if (this.problems.length > 0) throw new Failure(this.problems.join('\n'));
    return value;
  }
}

export function terminalLimits(t: Catalogue): SizeLimits {
  const variables = new Variables(process.env, t);
  return variables.checked(variables.size(TERMINAL_LIMITS));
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
