// A scope's storage quota. It refuses new games and automatic play, and never a move that a person makes.

import { isLarge } from '../game/advance.js';
import type { Match, Refusal } from './match.js';

/** The share of the quota at which each kind of game stops, so that one member's large games leave room for the rest. */
const SHARES = { large: 0.5, automatic: 0.9, ordinary: 1 };
/** A game of this many actions takes up as much as a large one. */
const LONG_GAME = 50_000;

/** Why a match may not begin, or play itself, in a scope that has used this share of its quota. */
export function storageRefusal(match: Match, automatic: boolean, used: number): Refusal | undefined {
  if (used >= SHARES.ordinary) return 'noRoom';
  if (automatic && used >= SHARES.automatic) return 'noRoomForAutomatic';
  // A crowd is large because of how many take part.
  const large = !match.crowd && (isLarge(match.config) || (match.game?.world.actions ?? 0) >= LONG_GAME);
  return large && used >= SHARES.large ? 'noRoomForLarge' : undefined;
}
