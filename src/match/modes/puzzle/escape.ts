import type { Puzzle } from '../../../game/puzzle.js';
import { PIECES, type Piece } from '../../../game/tiles.js';
import { boardKey } from '../../board-key.js';
import type { Difficulty } from '../../core.js';
import { bundledFile } from '../bundled.js';
import type { Mode, PlanContext } from '../mode.js';
import { firstLevelWith } from './campaign.js';
import { BEGINNER, bundledPuzzle, puzzlePlan, sparePuzzle } from './puzzles.js';

const ID = 'preset:escape';
/** After how many solved puzzles each piece comes in, with the first level of its chapter. */
const COMES_AFTER: Readonly<Record<Piece, number>> = { pit: BEGINNER, crate: 5, runner: 7 };

/** The puzzle to play: the same again, the one that teaches, the one of a seed, or a fresh one. */
async function choose(context: PlanContext): Promise<Puzzle & { difficulty: Difficulty }> {
  const { origin, records, puzzles, after, variant, options = {} } = context;
  if (variant && after?.kind === 'puzzle' && after.par !== undefined)
    return { config: after.config, par: after.par, difficulty: after.difficulty ?? 'normal' };
  if (options.seed !== undefined) {
    // Making a puzzle from the seed would keep the start waiting.
    const difficulty = options.difficulty ?? 'normal';
    return { ...sparePuzzle(difficulty, options.seed), difficulty };
  }
  const solved = await records.scores.solved(origin.scope, origin.host.id);
  if (
    solved === 0 &&
    !options.difficulty &&
    (await records.scores.tries(origin.scope, origin.host.id, ID)).length === 0
  )
    return { ...bundledPuzzle(bundledFile('first-escape')), difficulty: 'easy' };
  // Somebody who chose hard stays there.
  const wanted = options.difficulty ?? (after?.difficulty === 'hard' ? 'hard' : undefined);
  const due = PIECES.filter((piece) => solved >= COMES_AFTER[piece]);
  for (const piece of wanted ? [] : due) {
    const first = bundledPuzzle(firstLevelWith(piece));
    const tries = await records.scores.tries(origin.scope, origin.host.id, ID, boardKey(first.config));
    if (tries.length === 0) return { ...first, difficulty: 'easy' };
  }
  const difficulty = wanted ?? (solved < BEGINNER || Math.random() < 0.3 ? 'easy' : 'normal');
  const kinds = difficulty === 'hard' ? PIECES : [undefined, ...due];
  return { ...puzzles.take(difficulty, kinds[Math.floor(Math.random() * kinds.length)]), difficulty };
}

/** A generated puzzle. The variant is its board, so that each counts once however often it is solved. */
export const escapePuzzle: Mode = {
  id: ID,
  kind: 'puzzle',
  preset: 'escape',
  async plan(context) {
    const { options = {}, after, variant } = context;
    // Nobody escapes as a zombie, or against a clock.
    if (options.side === 'zombies' || (options.pace ?? 'untimed') !== 'untimed') return 'notForPuzzles';
    const { config, par, difficulty } = await choose(context);
    const plan = await puzzlePlan(context, { ...config, title: undefined }, { par });
    const ranked = variant && after ? after.ranked : options.seed === undefined;
    return { ...plan, mode: ID, variant: boardKey(plan.config), difficulty, ranked };
  },

  title: ({ difficulty = 'normal' }, t) => `${t.presets.escape} · ${t.difficulties[difficulty]}`,

  leaderboards: [
    {
      name: 'escape',
      title: (t) => t.presets.escape,
      period: 'season',
      ranking: (season) => ({ by: 'totalOfWins', mode: ID, season }),
    },
  ],
};
