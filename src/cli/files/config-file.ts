import type { Config } from '../../game/config/config.js';
import type { Problem } from '../../game/config/problem.js';
import { type Reading, readConfig } from '../../game/config/read.js';
import type { Catalogue } from '../../text/index.js';
import { describeProblem } from '../../text/problems.js';
import { Failure, onFile } from '../failure.js';
import { warn } from '../output.js';
import { terminalLimits } from '../variables.js';
import { readStart } from './file-start.js';

const LARGEST_FILE = 2 ** 20;

/** Where a game's settings come from: a file, flags, or a file with flags over it. */
export interface Source {
  readonly file: string | undefined;
  readonly overrides: Readonly<Record<string, string>>;
  /** Once the file has been read, its bytes. A pipe can be read only once. */
  bytes?: Uint8Array;
}

function readCapped(file: string, t: Catalogue): Uint8Array {
  const bytes = readStart(file, LARGEST_FILE + 1);
  if (bytes.length <= LARGEST_FILE) return bytes;
  throw new Failure(t.problems.tooBig({ name: file, kilobytes: LARGEST_FILE / 1024 }));
}

export function readSource(source: Source, t: Catalogue, extra: Source['overrides'] = {}): Reading {
  const { file } = source;
  source.bytes ??= file === undefined ? new Uint8Array() : onFile(file, t, () => readCapped(file, t));
  return readConfig(source.bytes, { overrides: { ...source.overrides, ...extra }, limits: terminalLimits(t) });
}

/** All that the user is warned of. */
export function doubtsOf(reading: Reading): Problem[] {
  return reading.ok ? [...reading.warnings, ...reading.advice] : reading.warnings;
}

/** The config, after its warnings are printed. Fails with every error. */
export function configOf(reading: Reading, { file }: Source, t: Catalogue): Config {
  const prefix = file === undefined ? '' : `${file}: `;
  for (const warning of doubtsOf(reading)) warn(`${prefix}${t.cli.warning}: ${describeProblem(warning, t)}`);
  if (!reading.ok) throw new Failure(reading.errors.map((error) => prefix + describeProblem(error, t)).join('\n'));
  return reading.config;
}
