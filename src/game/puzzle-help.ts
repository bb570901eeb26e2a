// Undo, hints and reviews, as both Discord and the terminal give them.
import type { DirectionName } from './direction.js';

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
  | { readonly kind: 'stillWinnable'; readonly rest: readonly DirectionName[] }
  | { readonly kind: 'unknown' };

/** What a position is worth to its player, as a hint tells it. */
export type Advice =
  | { readonly kind: 'move'; readonly direction: DirectionName; readonly movesLeft: number }
  /** No moves win any more, but they did this many moves ago. */
  | { readonly kind: 'goBack'; readonly moves: number };

/** Starting again makes up for an undo, but not for having been told a move. */
export const HELPS = ['none', 'undo', 'told'] as const;
export type Help = (typeof HELPS)[number];

/** The hint that follows from the review of so many moves, or why there is none. */
export function adviceFrom(review: Review, moves: number): Advice | Exclude<Review['kind'], 'mistake'> {
  if (review.kind === 'mistake') return { kind: 'goBack', moves: moves - review.move + 1 };
  const [direction, ...later] = review.kind === 'stillWinnable' ? review.rest : [];
  return direction ? { kind: 'move', direction, movesLeft: later.length + 1 } : review.kind;
}

/** What is left after taking back all moves, or the last, or as many as a hint has just advised. */
export function takeBack(
  to: 'lastMove' | 'start',
  moves: readonly DirectionName[],
  help: Help,
  advice: Advice | undefined,
): { moves: DirectionName[]; help: Help } {
  const kept = to === 'start' ? [] : moves.slice(0, advice?.kind === 'goBack' ? -advice.moves : -1);
  return { moves: kept, help: help === 'told' ? help : kept.length > 0 ? 'undo' : 'none' };
}
