// A level as it is typed into a form: a bare drawing, and whatever keys are not as a puzzle usually has them.

import type { Config, SizeLimits } from './config.js';
import { readEntries } from './entries.js';
import { agentCells, withPlayers } from './map.js';
import { keyFor, type Reading, readConfig } from './read.js';

/** What fits a phone's screen and one message. `turns` is how far the solver looks if the level sets no limit. */
export const LEVEL_LIMITS = { letters: 1000, side: 15, turns: 40 };
const SIZE: SizeLimits = { cells: LEVEL_LIMITS.side ** 2, agents: LEVEL_LIMITS.side ** 2 };
const USUAL = { order: 'fixed', edges: 'closed', maxturns: String(LEVEL_LIMITS.turns) };
export const SPARE_TURNS = 4;

export function readLevel(text: string): Reading & { readonly setsTurns: boolean } {
  // The heading goes on the first line, so that each line keeps its number.
  const file = /^\s*\[map\]/im.test(text) ? text : `[map]${text}`;
  const given = new Set<string | undefined>(readEntries(file).entries.map(({ key }) => keyFor(key)));
  const overrides = Object.fromEntries(Object.entries(USUAL).filter(([key]) => !given.has(key)));
  return { ...readConfig(file, { overrides, limits: SIZE }), setsTurns: given.has('maxturns') };
}

/** The text that `readLevel` takes back, if the puzzle is drawn and small enough. A limit that par gives is left out. */
export function levelText(config: Config, par: number | undefined): string | undefined {
  const { map, title, needed, edges = 'wrap', maxturns, xdim, ydim } = config;
  if (!map || agentCells(map).length === 0 || Math.max(xdim, ydim) > LEVEL_LIMITS.side) return undefined;
  const lines = [
    title && `title=${/^[\p{L}\d ]+$/u.test(title) ? title : JSON.stringify(title)}`,
    needed !== undefined && `needed=${needed}`,
    edges !== USUAL.edges && `edges=${edges}`,
    (par === undefined || maxturns !== par + SPARE_TURNS || par > LEVEL_LIMITS.turns) && `maxturns=${maxturns}`,
  ];
  return [...lines.filter(Boolean), ...withPlayers(map, config)].join('\n');
}
