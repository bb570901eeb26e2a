import { DAY } from './durations.js';

/** What is believed of a person's skill. */
export interface Skill {
  readonly mu: number;
  readonly sigma: number;
  readonly games: number;
}

export const NEW_SKILL: Skill = { mu: 25, sigma: 25 / 3, games: 0 };
/** A rating is provisional until it rests on this many games. */
export const SETTLED_AFTER = 5;
/** How long a win over somebody makes the next count for less, and by how much. */
export const REPEATS = { within: 30 * DAY, factor: 0.6 };

/** A new player has 1,000. */
export function ratingOf({ mu }: Skill): number {
  return Math.round(1000 + 40 * (mu - NEW_SKILL.mu));
}

/** The spread of one game's play about a person's skill, and how much less sure that skill becomes before each game. */
const BETA = 25 / 6;
const TAU = 25 / 300;

/**
 * Both skills after a duel, by Weng and Lin's update for the Plackett-Luce model. `repeats` is how often the winner
 * has lately beaten the loser.
 */
export function skillsAfter(winner: Skill, loser: Skill, repeats: number): [Skill, Skill] {
  const variance = ({ sigma }: Skill): number => sigma ** 2 + TAU ** 2;
  const spread = Math.sqrt(variance(winner) + variance(loser) + 2 * BETA ** 2);
  const surprise = 1 / (1 + Math.exp((winner.mu - loser.mu) / spread));
  const share = REPEATS.factor ** repeats;
  const after = (old: Skill, sign: number): Skill => {
    const unsure = Math.sqrt(variance(old));
    const sigma = unsure * Math.sqrt(1 - (unsure / spread) ** 3 * surprise * (1 - surprise));
    return {
      mu: old.mu + (share * sign * surprise * variance(old)) / spread,
      sigma: old.sigma + share * (sigma - old.sigma),
      games: old.games + 1,
    };
  };
  return [after(winner, 1), after(loser, -1)];
}
