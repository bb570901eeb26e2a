import type { Config } from './config.js';
import { withPlayers } from './map.js';
import { ALL_KEYS } from './read.js';

/** An INI file that `readConfig` reads back as the same config, with the map's capitals made to agree with the counts. */
export function writeConfig(config: Config): string {
  const keys = ALL_KEYS.flatMap((key) => {
    const value = config[key];
    if (value === undefined) return [];
    // Free text is quoted, so that nothing in it passes for a comment.
    return `${key}=${key === 'title' ? JSON.stringify(value) : value}\n`;
  });
  return keys.join('') + writeMap(config);
}

/** Rows are quoted, as other programs take `#` for a comment. A bad map is written so that it reads back as bad. */
function writeMap(config: Config): string {
  const { map } = config;
  if (map === undefined) return '';
  const rows = Array.isArray(map) && map.length > 0 ? Array.from(map, String) : [''];
  const lines = withPlayers(rows, config).map(
    (row, y) => `row${y + 1}="${row.replace(/[^!#-~]|[;,]/gu, (other) => (other === ' ' ? '␣' : '\ufffd'))}"\n`,
  );
  return `[map]\n${lines.join('')}`;
}
