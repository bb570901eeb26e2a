import type { CrowdMatch } from './kinds/crowd/crowd.js';
import type { PuzzleMatch } from './kinds/puzzle/puzzle.js';
import type { TableMatch } from './kinds/table/table.js';

/** A game with people. Only `kinds/index.ts` and each kind's own folders ask which of these it is. */
export type Match = TableMatch | PuzzleMatch | CrowdMatch;
