// Undo, hints and reviews, as both Discord and the terminal give them.
import type { DirectionName } from './direction.js';

export const CRUXES = ['pit', 'crate', 'decoy', 'wall', 'supply', 'prey', 'exit'] as const;

/** What a win turns on, and where that is now. */
export interface Crux {
  readonly name: (typeof CRUXES)[number];
  readonly cell: number;
}

/** Where a puzzle was lost. */
export type Review =
  | {
      readonly kind: 'mistake';
      /** The move after which no win was left, counted from 1. */
      readonly move: number;
      readonly played: DirectionName;
      readonly better: DirectionName;
      /** A whole winning game, which follows the player up to that move. */
      readonly line: readonly DirectionName[];
    }
  | { readonly kind: 'hopeless' }
  /** `rest` is a shortest way on to a win. */
  | { readonly kind: 'stillWinnable'; readonly rest: readonly DirectionName[]; readonly crux: Crux | undefined }
  | { readonly kind: 'unknown' };

/** What a position is worth to its player, as a hint tells it. */
export type Advice =
  | ({ readonly kind: 'idea' } & Crux)
  | { readonly kind: 'move'; readonly direction: DirectionName; readonly movesLeft: number }
  /** No moves win any more, but they did this many moves ago. */
  | { readonly kind: 'goBack'; readonly moves: number };

/** What a move did to the shortest win. */
export type Grade = 'kept' | 'wasted' | 'lost';

/** A player is told that no win is left after so many more moves. */
export const MOVES_IN_VAIN = 3;

/** The hint that follows from the review of so many moves, or why there is none. An idea is `told` only once. */
export function adviceFrom(
  review: Review,
  moves: number,
  told: Crux['name'] | undefined,
): Advice | Exclude<Review['kind'], 'mistake'> {
  if (review.kind === 'mistake') return { kind: 'goBack', moves: moves - review.move + 1 };
  if (review.kind !== 'stillWinnable') return review.kind;
  const { crux, rest } = review;
  if (crux && crux.name !== told) return { kind: 'idea', ...crux };
  return rest[0] ? { kind: 'move', direction: rest[0], movesLeft: rest.length } : review.kind;
}

/** How many moves Undo takes back. */
export function movesToUndo(advice: Advice | undefined): number {
  return advice?.kind === 'goBack' ? advice.moves : 1;
}

/** What is left after taking back so many moves, or all. Help counts until a fresh start. */
export function takeBack(
  count: number | 'all',
  moves: readonly DirectionName[],
): { moves: DirectionName[]; helped: boolean } {
  const kept = count === 'all' ? [] : moves.slice(0, -count);
  return { moves: kept, helped: kept.length > 0 };
}
