import { z } from 'zod';
import { DIRECTIONS, type DirectionName } from '../../../game/direction.js';
import { starsFor } from '../../../game/puzzle.js';
import { type Advice, CRUXES, MOVES_IN_VAIN } from '../../../game/puzzle-help.js';
import type { Core } from '../../core.js';

const count = z.number().int().nonnegative();
export const directionSchema = z.enum(DIRECTIONS.map(({ name }) => name));
const adviceSchema: z.ZodType<Advice> = z.union([
  z.object({ kind: z.literal('idea'), name: z.enum(CRUXES), cell: count }),
  z.object({ kind: z.literal('move'), direction: directionSchema, movesLeft: count }),
  z.object({ kind: z.literal('goBack'), moves: count }),
]);

/** What a puzzle stores beside its core. Its moves are in the journal. */
export const puzzleSchema = z.object({
  kind: z.literal('puzzle'),
  /** `null` if the solver could not tell. */
  winnable: z.boolean().nullable(),
  par: count.optional(),
  /** Its player has had a hint or an undo since the start. */
  helped: z.boolean(),
  /** The latest idea that a hint gave. */
  idea: z.enum(CRUXES).optional(),
  /** The move after which no win was left, once the solver has found that. */
  lostAt: count.optional(),
  /** Its author is trying it out, so nobody else sees it. */
  draft: z.boolean().optional(),
  /** The latest hint, and the prompt that it is for. */
  hint: z.object({ prompt: count, advice: adviceSchema }).optional(),
  /** Its player is new to puzzles, so the board shows how zombies move. */
  teaches: z.boolean(),
  /** For a try at a challenge: its number from 1, and the challenge's close as that stands now. */
  attempt: z.object({ number: count, closesAt: z.number() }).optional(),
  /** Its player has posted the result. */
  shared: z.boolean().default(false),
});

export type PuzzleFields = z.infer<typeof puzzleSchema>;

/** One person's game with no luck in it. It has help and undo, and no clock. */
export type PuzzleMatch = Core & PuzzleFields;

export function movesOf({ journal }: Core): readonly DirectionName[] {
  return journal.moves ?? [];
}

/** Whether a try's challenge was still open at its player's latest move. After that, its solution is there to copy. */
export function isInTime({ attempt, ending, activeAt }: PuzzleMatch): boolean {
  return (ending?.at ?? activeAt) < (attempt?.closesAt ?? Infinity);
}

export function ranks(match: PuzzleMatch): boolean {
  return match.ranked && isInTime(match);
}

export function isSolved({ seats }: PuzzleMatch): boolean {
  return seats[0]?.outcome === 'won';
}

export function isFailed({ seats }: PuzzleMatch): boolean {
  return seats[0]?.outcome === 'lost';
}

/** 0 unless it is solved. Where nobody knows par, a win earns one. */
export function starsOf(match: PuzzleMatch): number {
  if (!isSolved(match)) return 0;
  return match.par === undefined ? 1 : starsFor(movesOf(match).length, match.par, match.helped);
}

/** Whether its player can take moves back. A win stands, and so does every move of a try at a challenge. */
export function canRewind(match: PuzzleMatch): boolean {
  return !match.attempt && (!match.ending || isFailed(match));
}

/** The way back once its player has gone on in vain, or else the hint for the present prompt, if one was asked for. */
export function adviceFor(match: PuzzleMatch): Advice | undefined {
  const { hint, prompt, ending, lostAt = Infinity } = match;
  const since = movesOf(match).length - lostAt;
  if (ending) return undefined;
  return since >= MOVES_IN_VAIN
    ? { kind: 'goBack', moves: since + 1 }
    : hint?.prompt === prompt
      ? hint.advice
      : undefined;
}

/** Whether it is time to look if a win is left. Every few moves is soon enough. */
export function isWorthChecking(match: PuzzleMatch): boolean {
  const { length } = movesOf(match);
  const open = !match.ending && canRewind(match) && match.winnable === true && match.lostAt === undefined;
  return open && length > 0 && length % MOVES_IN_VAIN === 0;
}
