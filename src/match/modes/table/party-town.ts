import type { Config } from '../../../game/config/config.js';

export const PARTY = { people: 12, places: { humans: 12, zombies: 6 } } as const;

/**
 * By humans and then zombies: the number of supplies at which somebody escapes in half of the simulated games.
 * Where one more is too hard, a half stands for one more with another spare.
 */
const FAIR_SUPPLIES = [
  [1, 13, 14.5, 14, 13, 14, 15],
  [2, 2, 1.5, 1, 1, 1, 1],
  [3, 2.5, 2.5, 2, 1.5, 2, 2],
  [4.5, 4, 4, 3, 3, 2.5, 2.5],
  [6, 5.5, 5, 4.5, 4, 3, 3.5],
  [6, 5, 5, 5, 5, 3.5, 4],
  [7, 6, 6, 5, 5, 4.5, 5],
  [8, 7, 6, 6, 6, 5],
  [8.5, 6, 7.5, 7.5, 6],
  [8, 7, 6, 7.5],
  [10, 8, 8],
  [9.5, 8],
  [9.5],
];
const SPARE_SUPPLIES = 2;
const WALLED_SHARE = 0.21;
const LARGEST_SIDE = 15;

/**
 * A town in which these numbers of equal players each win about half the time, as `npm run balance` measures.
 * Bystanders, who only flee, give every zombie somebody to bite and leave the supplies to the people.
 */
export function fitParty(preset: Config, humans: number, zombies: number): Config {
  const nzombies = Math.max(zombies, humans > 0 ? 1 + Math.floor((humans + 1) / 3) : 2);
  const crowd =
    nzombies + Math.ceil(1.5 * zombies) + Math.floor(humans / 3) + (humans >= 8 || humans * zombies >= 30 ? 2 : 0);
  const bystanders = zombies > 0 ? crowd : 2;
  const nhumans = humans > 0 ? humans + bystanders : 3 * nzombies + 1;
  const side = Math.min(LARGEST_SIDE, 11 + Math.floor((nzombies + nhumans) / 6));
  const fair = FAIR_SUPPLIES[humans]?.[zombies] ?? 1;
  const needed = Math.ceil(fair);
  // There are more exits than zombies to camp on them. The AI's many humans need as many spare supplies too.
  const spare = (humans > 0 ? SPARE_SUPPLIES : nzombies + 1) + Number(fair < needed);
  return {
    ...preset,
    ...{ xdim: side, ydim: side, walls: Math.round(WALLED_SHARE * side * side) },
    ...{ nzombies, nhumans, nzplayers: zombies, nhplayers: humans },
    ...{
      needed,
      supplies: needed + spare,
      exits: nzombies + 2,
    },
    // With no people among the humans, the AI has to play for the exits, and it leaves the hunting to the people.
    ...(humans === 0 && { humanai: 'smart', zombieai: 'classic' }),
  };
}
