// A scope's storage quota. It refuses new games and automatic play, and never a move that a person makes.

import { isLarge } from '../game/advance.js';
import type { Core, Refusal } from './core.js';

/** The share of the quota at which each sort of game stops, so that one member's large games leave room for the rest. */
const SHARES = { large: 0.5, automatic: 0.9, ordinary: 1 };
/** A game of this many actions takes up as much as a large one. */
const LONG_GAME = 50_000;

/** Why a match may not begin, or play itself. */
export function storageRefusal({ found: { fullness }, config, game }: Core, automatic: boolean): Refusal | undefined {
  if (fullness >= SHARES.ordinary) return 'noRoom';
  if (automatic && fullness >= SHARES.automatic) return 'noRoomForAutomatic';
  const large = isLarge(config) || (game?.world.actions ?? 0) >= LONG_GAME;
  return large && fullness >= SHARES.large ? 'noRoomForLarge' : undefined;
}
