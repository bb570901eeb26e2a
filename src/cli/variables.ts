import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { type SizeLimits, TERMINAL_LIMITS } from '../game/config/config.js';
import type { Rates } from '../match/runtime/rate-limit.js';
import type { FileWords } from '../text/language.js';
import { Failure } from './failure.js';

export type Environment = Readonly<Record<string, string | undefined>>;

/** Adds the working directory's `.env` to the environment. What is already set wins. */
export function loadDotEnv(): void {
  if (!existsSync('.env')) return;
  const values = parseEnv(legacyHookDecode(readFileSync('.env'), 'utf-8'));
  for (const [name, value] of Object.entries(values)) process.env[name] ??= value;
}

/** Reads variables, and collects what is wrong with them so that all can be reported at once. */
export class Variables {
  private readonly problems: string[] = [];

  constructor(
    private readonly environment: Environment,
    private readonly t: FileWords,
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

export function terminalLimits(t: FileWords): SizeLimits {
  const variables = new Variables(process.env, t);
  return variables.checked(variables.size(TERMINAL_LIMITS));
}
