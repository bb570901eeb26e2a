import { hash } from 'node:crypto';
import { type Config, piecesIn } from '../game/config/config.js';
import { startsAtRandom } from '../game/puzzle.js';

/** Tells starting positions apart, whatever their title, colours, AIs or number of turns. Keys are stored. */
export function boardKey(config: Config): string {
  const { map, edges = 'wrap', xdim, ydim, nzombies, nhumans, walls, supplies, exits, safestart, seed } = config;
  const chance = startsAtRandom(config) ? [xdim, ydim, nzombies, nhumans, walls, supplies, exits, safestart, seed] : [];
  const pieces = piecesIn(config).length > 0 ? [config.pits, config.crates, config.runners] : [];
  return hash('sha256', JSON.stringify([map, edges, chance, ...pieces]), 'hex').slice(0, 12);
}
