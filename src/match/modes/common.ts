// Parts that several modes are made of. Each mode names the ones that it takes.

import { otherSide } from '../../game/world.js';
import type { Catalogue } from '../../text/index.js';
import { type Match, newSeat, type Seat } from '../match.js';
import type { Offer, Seating } from './mode.js';

/** A seat for each player's agent in the settings. A side that nobody joins is left to the AI. */
export const SEATS_FROM_SETTINGS: Seating = {
  // More names than this would not fit in a message.
  mostPeople: 24,
  places: (config, side) => (side === 'humans' ? config.nhplayers : config.nzplayers),
  fit: (config, humans, zombies) => ({
    ...config,
    nhplayers: humans && config.nhplayers,
    nzplayers: zombies && config.nzplayers,
  }),
};

/** For a story, or a cost of stopping, that a mode does not have. */
export function nothingToSay(): undefined {
  return undefined;
}

export async function noClosingLines(): Promise<string[]> {
  return [];
}

/** The people who stayed to the end, for a rematch. */
export function rematchSeats({ seats }: Match, swap: boolean): Seat[] {
  return seats
    .filter(({ person, presence }) => person.id && presence !== 'left')
    .map(({ person, side }) => newSeat(person, swap ? otherSide(side) : side));
}

export function rematchOffers({ rematch, seats }: Match, t: Catalogue): Offer[] {
  if (rematch) return [];
  const again: Offer = { action: 'rematch', label: t.buttons.rematch };
  return seats.length > 0 ? [again, { action: 'rematch', detail: 'swap', label: t.buttons.swap }] : [again];
}
