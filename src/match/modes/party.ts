import type { Config } from '../../game/config/config.js';
import type { Mode } from './mode.js';
import { bestScoresOf, presetMode } from './preset.js';

export const PARTY = { people: 12, places: { humans: 12, zombies: 6 } } as const;

/** By humans and then zombies: the turn by which the humans have fallen in half of the simulated games. */
const FAIR_TURNS = [
  [22, 22, 14, 19, 18, 17, 19],
  [23, 24, 15, 20, 18, 18, 20],
  [24, 23, 16, 20, 19, 18, 21],
  [23, 23, 16, 21, 19, 18, 21],
  [22, 24, 16, 21, 20, 19, 21],
  [16, 17, 16, 19, 19, 19, 21],
  [20, 20, 19, 19, 19, 20, 21],
  [20, 21, 19, 20, 19, 20],
  [21, 21, 19, 20, 19],
  [21, 21, 20, 21],
  [20, 20, 19],
  [20, 20],
  [22],
];

/**
 * A board on which these numbers of equal players each win about half the time, as `npm run balance`
 * measures. A zombie that picks in advance often bites at air, so the AI always has one of its own.
 */
export function fitParty(preset: Config, humans: number, zombies: number): Config {
  const nhumans = Math.max(4, humans, 2 * zombies);
  const nzombies = Math.max(zombies + 1, 3 + Math.floor(zombies / 2) + Math.floor(humans / 5));
  const side = Math.max(12, 8 + nzombies + Math.floor(nhumans / 6));
  const maxturns = FAIR_TURNS[humans]?.[zombies] ?? preset.maxturns;
  return { ...preset, maxturns, xdim: side, ydim: side, nzombies, nhumans, nzplayers: zombies, nhplayers: humans };
}

export const party: Mode = presetMode({
  name: 'party',
  bySide: undefined,
  seating: { mostPeople: PARTY.people, places: (_, side) => PARTY.places[side], fit: fitParty },
  // A cleverer AI is on both sides, and makes nothing harder.
  scoresByDifficulty: false,
  leaderboards: [bestScoresOf('party')],
});
