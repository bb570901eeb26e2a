import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Config } from '../game/config/config.js';
import type { Entry } from '../game/config/entries.js';
import { readConfig } from '../game/config/read.js';
import type { Level, Library } from '../match/modes/plans.js';
import { LANGUAGES } from '../text/index.js';

const PACKAGE = fileURLToPath(new URL('../..', import.meta.url));

/** The INI files in one of the package's folders. */
export function bundledFiles(folder: string): string[] {
  const path = join(PACKAGE, folder);
  return readdirSync(path)
    .filter((name) => name.endsWith('.ini'))
    .sort()
    .map((name) => join(path, name));
}

function read(path: string): { config: Config; ignored: Entry[] } {
  const reading = readConfig(readFileSync(path));
  if (!reading.ok || reading.warnings.length > 0) throw new Error(`The bundled file ${path} is not valid.`);
  return reading;
}

/** A level has `title` and `story`, and each again for every other language, as in `story.pt`. */
function readLevel(path: string): Level {
  const { config, ignored } = read(path);
  const text = (key: string): string => {
    const value = key === 'title' ? config.title : ignored.find((entry) => entry.key === key)?.value;
    if (!value) throw new Error(`The level ${path} has no ${key}.`);
    return value;
  };
  const words = LANGUAGES.map((language) => {
    const suffix = language === 'en' ? '' : `.${language}`;
    return [language, { title: text(`title${suffix}`), story: text(`story${suffix}`) }] as const;
  });
  return { config, words: Object.fromEntries(words) };
}

export function loadLibrary(): Library {
  const preset = (name: keyof Library['presets']): Config => read(join(PACKAGE, 'presets', `${name}.ini`)).config;
  return {
    presets: {
      survive: preset('survive'),
      hunt: preset('hunt'),
      duel: preset('duel'),
      party: preset('party'),
      outbreak: preset('outbreak'),
      classic: preset('classic'),
      daily: preset('daily'),
    },
    campaign: bundledFiles('presets/campaign').map(readLevel),
  };
}
