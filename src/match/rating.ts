import { rate, rating } from 'openskill';
import { DAY } from './durations.js';
import type { Participation } from './ports.js';

/** What is believed of a person's skill. */
export interface Skill {
  readonly mu: number;
  readonly sigma: number;
  readonly games: number;
}

export const NEW_SKILL: Skill = { ...rating(), games: 0 };
/** A rating is provisional until it rests on this many games. */
export const SETTLED_AFTER = 5;
/** How long a win over somebody makes the next count for less, and by how much. */
export const REPEATS = { within: 30 * DAY, factor: 0.6 };

/** A new player has 1,000. */
export function ratingOf({ mu }: Skill): number {
  return Math.round(1000 + 40 * (mu - NEW_SKILL.mu));
}

/** One person's win over another, and how many such wins came shortly before it. */
export interface Win {
  readonly winner: string;
  readonly loser: string;
  readonly repeats: number;
}

/** Each winner has beaten each loser of the other side. */
export function winsIn(parts: readonly Participation[]): Omit<Win, 'repeats'>[] {
  const rated = parts.filter(({ ratedAs }) => ratedAs);
  return rated.flatMap((won) =>
    rated.flatMap((lost) =>
      won.result === 'won' && lost.result === 'lost' && won.ratedAs !== lost.ratedAs
        ? { winner: won.user, loser: lost.user }
        : [],
    ),
  );
}

/** The skills after a game. Each person moves by the average of their pairings, so a party weighs as much as a duel. */
export function skillsAfter(before: ReadonlyMap<string, Skill>, wins: readonly Win[]): Map<string, Skill> {
  const skillOf = (user: string): Skill => before.get(user) ?? NEW_SKILL;
  const after = new Map<string, Skill>();
  for (const { winner, loser, repeats } of wins) {
    const rated = rate([[skillOf(winner)], [skillOf(loser)]]).flat();
    for (const [index, user] of [winner, loser].entries()) {
      const old = skillOf(user);
      const { mu, sigma } = rated[index] ?? old;
      const share = REPEATS.factor ** repeats / wins.filter((win) => win.winner === user || win.loser === user).length;
      const sofar = after.get(user) ?? old;
      after.set(user, {
        mu: sofar.mu + share * (mu - old.mu),
        sigma: sofar.sigma + share * (sigma - old.sigma),
        games: old.games + 1,
      });
    }
  }
  return after;
}
