import { hash } from 'node:crypto';
import type { Config } from '../game/config/config.js';
import type { DirectionName } from '../game/direction.js';
import { starsFor, startsAtRandom } from '../game/puzzle.js';
import type { Advice, Match } from './match.js';

// A match that is a puzzle.

export function movesOf({ journal }: Match): readonly DirectionName[] {
  return journal.moves ?? [];
}

/** Tells starting positions apart, whatever their title, colours, AIs or number of turns. */
export function boardKey(config: Config): string {
  const { map, edges = 'wrap', xdim, ydim, nzombies, nhumans, walls, supplies, exits, safestart, seed } = config;
  const chance = startsAtRandom(config) ? [xdim, ydim, nzombies, nhumans, walls, supplies, exits, safestart, seed] : [];
  return hash('sha256', JSON.stringify([map, edges, chance]), 'hex').slice(0, 12);
}

/** Whether a try's challenge was still open at its player's latest move. After that, its solution is there to copy. */
export function isInTime({ attempt, ending, activeAt }: Match): boolean {
  return (ending?.at ?? activeAt) < (attempt?.closesAt ?? Infinity);
}

export function ranks(match: Match): boolean {
  return match.ranked && isInTime(match);
}

export function isSolved(match: Match): boolean {
  return match.puzzle !== undefined && match.seats[0]?.outcome === 'won';
}

export function isFailed(match: Match): boolean {
  return match.puzzle !== undefined && match.seats[0]?.outcome === 'lost';
}

/** 0 unless it is solved. Where nobody knows par, a win earns one. */
export function starsOf(match: Match): number {
  const { par, help } = match.puzzle ?? {};
  if (!isSolved(match)) return 0;
  return par === undefined ? 1 : starsFor(movesOf(match).length, par, help !== 'none');
}

/** Whether its player can take moves back. A win stands, and so does every move of a try at a challenge. */
export function canRewind(match: Match): boolean {
  return match.puzzle !== undefined && !match.attempt && (!match.ending || isFailed(match));
}

/** The hint for the present prompt, if one was asked for. */
export function adviceFor({ puzzle, prompt, ending }: Match): Advice | undefined {
  return puzzle?.hint?.prompt === prompt && !ending ? puzzle.hint.advice : undefined;
}
