import { type Direction, towards } from '../direction.js';
import type { Ai, DirectionAi } from '../world.js';

const AN_OFFSET = 'an offset such as { dx: 1, dy: 0 }';
const LONGEST_QUOTE = 30;

/** What each place that takes a move from somebody's own code expects of it. */
export const CONTRACTS = {
  ai: `An AI must be a function (world, id) that returns ${AN_OFFSET} at once, and so can't be async. STAY is the offset that stays`,
  view: `A view's choose must return ${AN_OFFSET}, a promise of one, or undefined to let the AI move`,
  choice: `game.choose takes an agent's id and ${AN_OFFSET}, or no offset to let the AI move`,
  risk: `game.risk takes an agent's id and ${AN_OFFSET}`,
} as const;

function describe(value: unknown): string {
  if (value instanceof Promise) return 'a promise';
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'string') return JSON.stringify(value.slice(0, LONGEST_QUOTE));
  if (Array.isArray(value)) return 'an array';
  if (typeof value !== 'object' || value === null) return String(value);
  const fields = Object.entries(value).slice(0, 4);
  return `{ ${fields.map(([key, field]) => `${key}: ${field && typeof field === 'object' ? '…' : describe(field)}`).join(', ')} }`;
}

function isNumber(value: unknown): value is number {
  return typeof value === 'number' && !Number.isNaN(value);
}

/** The direction of an offset's signs. Anything but an offset would pass for staying, so it throws. */
export function directionOf(answer: unknown, id: number, contract: string): Direction {
  if (typeof answer === 'object' && answer !== null && 'dx' in answer && 'dy' in answer) {
    const { dx, dy } = answer;
    if (isNumber(dx) && isNumber(dy)) return towards(dx, dy);
  }
  throw new TypeError(`The move of agent ${id} was ${describe(answer)}. ${contract}.`);
}

/** Somebody's own AI may answer with any offset. Only its signs count. */
export function asDirections(ai: Ai): DirectionAi {
  if (typeof ai !== 'function')
    throw new TypeError(`The AI is ${describe(ai)}. ${CONTRACTS.ai}. The built-in AIs are in AIS.`);
  return (world, id) => directionOf(ai(world, id), id, CONTRACTS.ai);
}
