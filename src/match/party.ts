import type { Config } from '../game/config/config.js';

export const PARTY = { people: 12, places: { humans: 12, zombies: 6 } } as const;

/** Boards on which equal players win about half their games, as `npm run balance` measures. */
export const PARTY_BOARDS = [
  { nzombies: 2, nhumans: 4, side: 12, maxturns: 15 },
  { nzombies: 3, nhumans: 6, side: 14, maxturns: 15 },
  { nzombies: 4, nhumans: 8, side: 16, maxturns: 15 },
  { nzombies: 6, nhumans: 12, side: 18, maxturns: 15 },
] as const;

/** The smallest board with an agent for everyone. The AI plays the rest, so any split of people is fair. */
export function fitParty(preset: Config, humans: number, zombies: number): Config {
  const { side, ...board } =
    PARTY_BOARDS.find(({ nhumans, nzombies }) => nhumans >= humans && nzombies >= zombies) ?? PARTY_BOARDS[3];
  return { ...preset, ...board, xdim: side, ydim: side, nhplayers: humans, nzplayers: zombies };
}
