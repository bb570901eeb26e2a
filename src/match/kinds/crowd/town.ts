import type { Config } from '../../../game/config/config.js';

/** AI humans fill a smaller crowd up to this many. */
const LEAST_HUMANS = 30;
const PEOPLE_PER_FIRST_ZOMBIE = 25;
const LEAST_EXITS = 5;
const WALLED_SHARE = 0.2;

/**
 * A town for so many people, of whom a few are the first zombies. The AI's zombies are there for latecomers.
 * Everything grows in step with the humans, so every part of a large town plays like a small one, and as long.
 * The numbers were fitted with `npm run balance -- crowd`.
 */
export function fitCrowd(preset: Config, people: number): Config {
  const nzplayers = people < 3 ? 0 : Math.ceil(people / PEOPLE_PER_FIRST_ZOMBIE);
  const nhplayers = people - nzplayers;
  const nhumans = Math.max(LEAST_HUMANS, nhplayers);
  const grown = (base: number, perHuman: number): number => Math.round(base + perHuman * nhumans);
  const side = Math.round(Math.sqrt(grown(220, 15.3)));
  return {
    ...preset,
    ...{ xdim: side, ydim: side, walls: Math.round(WALLED_SHARE * side * side) },
    ...{ nzombies: grown(2.4, 1 / 6), nhumans, nzplayers, nhplayers },
    ...{ needed: grown(1, 1.1), supplies: grown(5, 1.45), exits: Math.max(LEAST_EXITS, grown(1.2, 1 / 13)) },
  };
}
