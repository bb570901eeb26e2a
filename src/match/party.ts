import type { Config } from '../game/config/config.js';

export const PARTY = { people: 12, places: { humans: 12, zombies: 6 } } as const;

/**
 * A board on which these numbers of equal players each win about half the time, as `npm run balance`
 * measures. A zombie that picks in advance often bites at air, so the AI always has one of its own.
 */
export function fitParty(preset: Config, humans: number, zombies: number): Config {
  const nhumans = Math.max(4, humans, 2 * zombies);
  const nzombies = Math.max(zombies + 1, 3 + Math.floor(zombies / 2) + Math.floor(humans / 5));
  const side = Math.max(12, 8 + nzombies + Math.floor(nhumans / 6));
  return { ...preset, xdim: side, ydim: side, nzombies, nhumans, nzplayers: zombies, nhplayers: humans };
}
