import type { Puzzle } from '../../../game/puzzle.js';
import { boardKey } from '../../board-key.js';
import type { Difficulty } from '../../core.js';
import { bundledFile } from '../bundled.js';

import { type Mode, type PlanContext, unlessChallenged } from '../mode.js';
import { BEGINNER, bundledPuzzle, puzzlePlan, sparePuzzle } from './puzzles.js';

const ID = 'preset:escape';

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
  const difficulty = wanted ?? (solved < BEGINNER || Math.random() < 0.3 ? 'easy' : 'normal');
  const puzzle = puzzles.take(difficulty);
  // A spare may be today's daily puzzle too.
  const taken = await records.challenges.secretUntil(
    { scope: origin.scope, mode: ID, variant: '' },
    boardKey(puzzle.config),
  );
  return { ...(taken > context.now ? puzzles.take(difficulty) : puzzle), difficulty };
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
    const textOnly = options.textOnly ?? (after?.host.id === context.origin.host.id ? after.textOnly : undefined);
    return unlessChallenged(context, {
      ...plan,
      mode: ID,
      variant: boardKey(plan.config),
      difficulty,
      ranked,
      textOnly,
    });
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
