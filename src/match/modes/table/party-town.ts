import type { Config } from '../../../game/config/config.js';

export const PARTY = { people: 12, places: { humans: 12, zombies: 6 } } as const;

const WALLED_SHARE = 0.16;
const SPARE_SUPPLIES = 3;

/**
 * A town for so many people on each side, fitted with `npm run balance -- party`. It is wider than it is tall, so that
 * a phone shows it together with the clock and the pad.
 */
export function fitParty(preset: Config, humans: number, zombies: number): Config {
  const people = humans + zombies;
  const [xdim, ydim] = people <= 4 ? [13, 9] : people <= 7 ? [14, 10] : [15, 11];
  // With no people among the humans, the AI has to play for the exits.
  const fleeing = humans || 2 * zombies;
  const needed = Math.round(1.4 * fleeing) + 1;
  return {
    ...preset,
    ...{ xdim, ydim, walls: Math.round(WALLED_SHARE * xdim * ydim) },
    ...{ nzombies: Math.max(3, zombies + (zombies < 3 ? 2 : 1)), nzplayers: zombies },
    ...{ nhumans: fleeing + 1, nhplayers: humans },
    // There are too many exits to camp on.
    ...{ needed, supplies: needed + SPARE_SUPPLIES, exits: 3 + (zombies >> 1) },
    ...(humans === 0 && { humanai: 'smart' }),
  };
}
