import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { z } from 'zod';
import { type SizeLimits, TERMINAL_LIMITS } from '../game/config/config.js';
import type { Catalogue } from '../text/index.js';
import { Failure } from './failure.js';

export type Environment = Readonly<Record<string, string | undefined>>;

/** Adds the working directory's `.env` to the environment. What is already set wins. */
export function loadDotEnv(): void {
  if (!existsSync('.env')) return;
  const values = parseEnv(legacyHookDecode(readFileSync('.env'), 'utf-8'));
  for (const [name, value] of Object.entries(values)) process.env[name] ??= value;
}

/** A variable that is empty counts as not set. `expected` says what it takes. */
export function text(valid: (value: string) => boolean = () => true, expected = ''): z.ZodType<string | undefined> {
  return z
    .string()
    .trim()
    .refine((value) => !value || valid(value), expected)
    .transform((value) => value || undefined)
    .optional();
}

export function whole(t: Catalogue, most = Number.MAX_SAFE_INTEGER): z.ZodType<number | undefined> {
  const valid = (value: string): boolean => /^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= most;
  return text(valid, t.cli.wholeNumber({ least: 1, most }))
    .transform((value) => (value ? Number(value) : undefined))
    .optional();
}

/** Reports all that is wrong at once. */
export function readVariables<Values>(schema: z.ZodType<Values>, environment: unknown, t: Catalogue): Values {
  const { data, error } = schema.safeParse(environment);
  if (error)
    throw new Failure(
      error.issues
        .map(({ path, message }) => t.cli.badSetting({ name: String(path.at(-1)), expected: message }))
        .join('\n'),
    );
  return data;
}

export function sizeLimits(usual: SizeLimits, t: Catalogue): z.ZodType<SizeLimits> {
  return z.object({ ZOMBIES_MAX_CELLS: whole(t, 2 ** 28), ZOMBIES_MAX_AGENTS: whole(t, 2 ** 22) }).transform((set) => ({
    cells: set.ZOMBIES_MAX_CELLS ?? usual.cells,
    agents: set.ZOMBIES_MAX_AGENTS ?? usual.agents,
  }));
}

export function terminalLimits(t: Catalogue): SizeLimits {
  return readVariables(sizeLimits(TERMINAL_LIMITS, t), process.env, t);
}
