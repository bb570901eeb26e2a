import { hash } from 'node:crypto';
import type { Config } from '../game/config/config.js';
import { startsAtRandom } from '../game/puzzle.js';

/** Tells starting positions apart, whatever their title, colours, AIs or number of turns. Keys are stored. */
export function boardKey(config: Config): string {
  const { map, edges = 'wrap', xdim, ydim, nzombies, nhumans, walls, supplies, exits, safestart, seed } = config;
  const chance = startsAtRandom(config) ? [xdim, ydim, nzombies, nhumans, walls, supplies, exits, safestart, seed] : [];
  return hash('sha256', JSON.stringify([map, edges, chance]), 'hex').slice(0, 12);
}
