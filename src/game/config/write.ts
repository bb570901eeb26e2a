import type { Config } from './config.js';
import { ALL_KEYS } from './read.js';

/** An INI file that `readConfig` reads back as the same config. */
export function writeConfig(config: Config): string {
  return ALL_KEYS.flatMap((key) => {
    const value = config[key];
    if (value === undefined) return [];
    // Free text is quoted, so that nothing in it passes for a comment.
    return `${key}=${key === 'title' ? JSON.stringify(value) : value}\n`;
  }).join('');
}
