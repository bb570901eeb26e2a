import { readdirSync, readFileSync } from 'node:fs';
import type { Config } from '../../game/config/config.js';
import type { Entry } from '../../game/config/entries.js';
import { readConfig } from '../../game/config/read.js';

const PRESETS = new URL('../../../presets/', import.meta.url);

/** An INI file of the package. Keys that the reader does not know are in `ignored`. */
export interface BundledFile {
  readonly config: Config;
  readonly ignored: readonly Entry[];
}

const files = new Map<string, BundledFile>();
const folders = new Map<string, BundledFile[]>();

/** The file `presets/NAME.ini`, which is read once. */
export function bundledFile(name: string): BundledFile {
  const known = files.get(name);
  if (known) return known;
  const reading = readConfig(readFileSync(new URL(`${name}.ini`, PRESETS)));
  if (!reading.ok || reading.warnings.length > 0) throw new Error(`The bundled file ${name}.ini is not valid.`);
  files.set(name, reading);
  return reading;
}

/** The files in a folder of `presets`, by name. */
export function bundledFolder(name: string): BundledFile[] {
  const found =
    folders.get(name) ??
    readdirSync(new URL(name, PRESETS))
      .filter((file) => file.endsWith('.ini'))
      .sort()
      .map((file) => bundledFile(`${name}/${file.slice(0, -'.ini'.length)}`));
  folders.set(name, found);
  return found;
}
