import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { z } from 'zod';
import type { BotLimits } from '../bot/services.js';
import type { Rates } from '../match/runtime/rate-limit.js';
import { isAddress, publicAddress } from '../store/postgres/address.js';
import type { Catalogue } from '../text/index.js';
import { EXIT, Failure } from './failure.js';
import { type Environment, readVariables, sizeLimits, text, whole } from './variables.js';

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
  if (!name) throw new Failure(t.cli.host.badAddress({ expected: t.cli.aDatabase }), EXIT.usage);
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
  const named = z.object({
    DISCORD_TOKEN: text((token) => /^(Bot )?[\x21-\x7e]+$/.test(token), t.cli.aToken),
    DISCORD_API_URL: text((url) => /^https?:\/\//.test(url) && URL.canParse(url), t.cli.aUrl),
    ZOMBIES_DB: text((name) => !isAddress(name) || !!publicAddress(name), t.cli.aDatabase),
    ZOMBIES_LOG_LEVEL: text((level) => LOG_LEVELS.includes(level), LOG_LEVELS.join(', ')),
    ZOMBIES_METRICS_PORT: whole(t, 65_535),
    ZOMBIES_METRICS_HOST: text(),
    ZOMBIES_MAX_FILE_BYTES: whole(t),
    ZOMBIES_MAX_ACTIONS: whole(t, 2 ** 31 - 1),
    ZOMBIES_MAX_STORAGE_MB: whole(t),
    ZOMBIES_KEEP_DAYS: whole(t),
  });
  const perMinute = z.looseRecord(
    z.string().regex(/^ZOMBIES_(OPEN_GAMES|STARTS|SOLVES|EXPORTS)_PER_(PERSON|SERVER)$/),
    whole(t),
  );
  const schema = z.tuple([named, sizeLimits({ cells: 512 * 512, agents: 12_000 }, t), perMinute]);
  const [set, size, counts] = readVariables(schema, Array(3).fill({ ...environment }), t);
  const rates = (name: string, person: number, server: number): Rates => ({
    person: counts[`ZOMBIES_${name}_PER_PERSON`] ?? person,
    server: counts[`ZOMBIES_${name}_PER_SERVER`] ?? server,
  });
  return {
    token: set.DISCORD_TOKEN?.replace(/^Bot /, ''),
    api: set.DISCORD_API_URL?.replace(/\/+$/, ''),
    database: set.ZOMBIES_DB,
    logLevel: set.ZOMBIES_LOG_LEVEL,
    metrics: { port: set.ZOMBIES_METRICS_PORT, host: set.ZOMBIES_METRICS_HOST ?? '127.0.0.1' },
    limits: {
      ...size,
      fileBytes: set.ZOMBIES_MAX_FILE_BYTES ?? 128 * 1024,
      actions: set.ZOMBIES_MAX_ACTIONS ?? 10_000_000,
      storageBytes: (set.ZOMBIES_MAX_STORAGE_MB ?? 1024) * 2 ** 20,
      openGames: rates('OPEN_GAMES', 20, 500),
      starts: rates('STARTS', 20, 300),
      solves: rates('SOLVES', 60, 300),
      exports: rates('EXPORTS', 6, 30),
      keepDays: set.ZOMBIES_KEEP_DAYS ?? 30,
    },
  };
}
