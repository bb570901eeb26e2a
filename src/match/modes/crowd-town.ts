import type { Config } from '../../game/config/config.js';

export const CROWD = { people: 500 } as const;

/** AI humans fill a smaller crowd up to this many. */
const LEAST_HUMANS = 30;
const CELLS_PER_HUMAN = 14;
const WALLED_SHARE = 0.2;

/** A town for so many people, of whom a few are the first zombies. The AI's zombies are there for latecomers. */
export function fitCrowd(preset: Config, people: number): Config {
  const nzplayers = people < 3 ? 0 : Math.ceil(people / 25);
  const nhplayers = people - nzplayers;
  const nhumans = Math.max(LEAST_HUMANS, nhplayers);
  const nzombies = Math.max(nzplayers + 2, Math.round(nhumans / 12) + 2);
  const side = Math.round(Math.sqrt(250 + CELLS_PER_HUMAN * nhumans));
  const needed = Math.round(0.6 * nhumans);
  return {
    ...preset,
    ...{ xdim: side, ydim: side, walls: Math.round(WALLED_SHARE * side * side) },
    ...{ nzombies, nhumans, nzplayers, nhplayers },
    ...{ needed, supplies: Math.round(1.3 * needed), exits: Math.round(side / 4) },
  };
}
