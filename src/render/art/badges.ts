import type { Config } from '../../game/config/config.js';

/** Red and green are left to danger and to zombies. Each has an emoji, as a disc and as a square. */
export const TEAM_COLOURS = ['#ffe14a', '#4d9bff', '#c583ff', '#f4f6fb', '#ff9a3d', '#b98a64'] as const;
const EMOJI = [...'🟡🟦🟣⬜🟠🟫🟨🔵🟪⚪🟧🟤'];

/** What a player's agent stands on and wears, where several pick at once. */
export interface Badge {
  readonly emoji: string;
  readonly colour: string;
  readonly square: boolean;
}

export function badgeOf({ moves, nzombies, nzplayers, nhplayers }: Config, id: number): Badge | undefined {
  const players = nzplayers + nhplayers;
  if (moves !== 'atonce' || players < 2 || players > EMOJI.length || id < 0) return undefined;
  const place = id < nzplayers ? nhplayers + id : id - nzombies;
  if (id >= nzplayers && (place < 0 || place >= nhplayers)) return undefined;
  const [emoji = '', colour = ''] = [EMOJI[place], TEAM_COLOURS[place % TEAM_COLOURS.length]];
  return { emoji, colour, square: place % 2 !== Math.floor(place / TEAM_COLOURS.length) };
}
