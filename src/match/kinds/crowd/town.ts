import type { Config } from '../../../game/config/config.js';

/** Bystanders fill a smaller crowd up to this many. */
const LEAST_HUMANS = 10;
const PEOPLE_PER_FIRST_ZOMBIE = 25;
/** About as many as a close-up shows. */
const CELLS_PER_EXIT = 70;
const WALLED_SHARE = 0.18;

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
  const side = Math.round(Math.sqrt(grown(190, 12)));
  return {
    ...preset,
    ...{ xdim: side, ydim: side, walls: Math.round(WALLED_SHARE * side * side) },
    ...{ nzombies: grown(2.4, 1 / 6), nhumans, nzplayers, nhplayers },
    ...{
      needed: Math.round(3 + 1.15 * nhplayers),
      supplies: grown(5, 1.7),
      exits: Math.round(side ** 2 / CELLS_PER_EXIT),
    },
  };
}
